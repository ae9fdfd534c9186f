import { isLocation } from '../classify/lookalikes.js';
import { expectationOf } from '../classify/names.js';
import { type Expectation, isFromName, type Purpose } from '../classify/purpose.js';
import { wordSet } from '../word-set.js';
import {
  flagsOfProgram,
  HTTP_CLIENT,
  PASSWORD_AFTER_LOWER_P,
  type ProgramFlags,
  SEARCH_TOOL,
} from './password-flags.js';

export interface ArgumentPurpose extends Purpose {
  /** Where the value starts within the word, when it is attached to its flag. */
  offset?: number;
}

const LONGEST_FLAG = 100;
const FLAG = /^--?[A-Za-z][\w.-]*$/;
/** Generated values may begin with a dash too, so only these count as the next flag. */
const PLAIN_FLAG = /^--?(?:[A-Za-z][A-Za-z-]*\d?|[a-z\d.-]*)(?:=|$)/;
/** Words between a name and its value. */
const CONNECTIVES = wordSet('is = -> => <<< by BY %s');
/** Words that often, though not always, come before a credential. */
const VAGUE_WORDS = new Map<string, Expectation>([
  ['-k', 'hinted'],
  ['-t', 'unnamed'],
  ['-s', 'unnamed'],
  ['-a', 'unnamed'],
  ['-p', 'unnamed'],
  ['--body', 'unnamed'],
  ['was', 'unnamed'],
  ['password', 'possible'],
  ['PASSWORD', 'possible'],
  ['identified', 'possible'],
  ['IDENTIFIED', 'password'],
  ['ConvertTo-SecureString', 'password'],
]);
const HEADER_FLAGS = wordSet('-H --header --headers');
const LOGIN_FLAGS = new Map<string, 'user' | 'host'>([
  ['-u', 'user'],
  ['-U', 'user'],
  ['--user', 'user'],
  ['--username', 'user'],
  ['-h', 'host'],
  ['--host', 'host'],
]);
/** These mean a password only beside a user or a host; alone they are a port, a package or a project. */
const SHORT_PASSWORD_FLAGS = wordSet('-p -P -W');
/** A flag for the user, with at most two other options before it. */
const USER_FOLLOWS = /^["']?(?: -\w \S+){0,2} (?:-[uU]|--user|--username) /;
const PORTS = /^[\d.:-]+(?:\/\w+)?$/;
const PRINTERS = wordSet('echo printf');
const COMMAND_SEPARATORS = wordSet('| && || ssh');

/** What printed text is, by the command that it is piped into. */
const RECEIVERS: readonly (readonly [RegExp, Expectation | undefined])[] = [
  [/^[^|]*\| ?(?:sudo (?:-\w )?-k?S|[^|]*--password-stdin)/, 'password'],
  [/^[^|]*\| ?base64 (?:-d|-D|--decode)/, undefined],
  [/^[^|]*\| ?(?:(?:sudo )?chpasswd|base64)/, 'login'],
  [/^[^|]*\|[^|]*(?:secrets? (?:put|set|create)|--with-token)/, 'possible'],
];
/** Several of curl's short flags in one word, such as `-sSu`. */
const FLAGS_ENDING_IN_USER = /^-[fksSLiv]+u$/;
const ATTACHED_USER = /^(?:-u(?=.)|--user=)/;
const ATTACHED_PASSWORD = /^-p[^\s-]{6}/;

function purposeAfterWord(word: string): Purpose | undefined {
  // As in `config set api_key VALUE` or "the old token VALUE".
  const name = word.slice(word.lastIndexOf(':') + 1);
  const expectation = expectationOf(name);
  if (!expectation || !/^[\w.-]*\w$/.test(name) || isLocation(name)) return undefined;
  if (expectation === 'password' && /\w[:.]\w/.test(word)) return { name, expectation: 'possible' };
  return { name, expectation: expectation === 'unnamed' ? expectation : 'hinted' };
}

/** Whether the word may stand between a name and its value, as in "the password was VALUE" and `echo -n VALUE`. */
function isSkipped(word: string, previous: string): boolean {
  if (word === 'was') return expectationOf(previous) !== undefined;
  if (word === '-n') return PRINTERS.has(previous);
  return CONNECTIVES.has(word);
}

/** What `echo` or `printf` prints, going by the rest of the command line. */
function expectationOfPrinted(ahead: string): Expectation | undefined {
  for (const [pattern, expectation] of RECEIVERS) {
    if (pattern.test(ahead)) return expectation;
  }
  return 'unnamed';
}

/** Follows a command line word by word, whether the words are the items of an array or come from shell text. */
export class CommandReader {
  private program: ProgramFlags | undefined;
  private previous = '';
  /** What the flags have named since the last word that was no flag's value. */
  private readonly login = new Set<'user' | 'host'>();

  /** `ahead` gives some of the text after the word that is being read. */
  constructor(private readonly ahead: () => string) {}

  /** What the words so far make of the next one. */
  read(word: string): ArgumentPurpose | undefined {
    const { previous } = this;
    if (isSkipped(word, previous)) return undefined;
    // A rule's first word has its tool's name before it.
    this.previous = word.length > LONGEST_FLAG ? '' : word.slice(word.indexOf('(') + 1);
    if (word.startsWith('-')) {
      return this.attachedIn(word) ?? (PLAIN_FLAG.test(word) ? undefined : this.purposeOf(word, previous));
    }

    const purpose = this.purposeOf(word, previous);
    const part = LOGIN_FLAGS.get(previous);
    if (part) this.login.add(part);
    else if (this.login.size && !previous.startsWith('-')) this.login.clear();
    if (!isFromName(purpose?.expectation)) this.noteProgram(this.previous);
    else if (this.program === PASSWORD_AFTER_LOWER_P) this.program = undefined;
    return purpose;
  }

  /** A quote right after a flag opens the flag's value. */
  private attachedIn(flag: string): ArgumentPurpose | undefined {
    const attached = this.program?.attached;
    if (attached && flag.startsWith(attached) && (flag.length > 2 || /^["']/.test(this.ahead()))) {
      return { name: attached, expectation: 'password', offset: 2 };
    }
    if (!this.program && this.login.size > 1 && ATTACHED_PASSWORD.test(flag)) {
      return { name: '-p', expectation: 'possible', kind: 'password', offset: 2 };
    }
    if (this.program !== HTTP_CLIENT || !ATTACHED_USER.test(flag)) return undefined;
    return { name: '--user', expectation: 'login', offset: flag.startsWith('--') ? '--user='.length : 2 };
  }

  private purposeOf(word: string, previous: string): Purpose | undefined {
    if (HEADER_FLAGS.has(previous)) return { isHeader: true };
    if (previous === '-e' || previous === '--env') return { isAssignment: true };
    if (PRINTERS.has(previous)) return { expectation: expectationOfPrinted(this.ahead()) };
    const afterFlag = previous.startsWith('-') ? this.expectationOfFlag(previous, word) : undefined;
    if (afterFlag) {
      return {
        name: previous,
        expectation: afterFlag,
        kind: SHORT_PASSWORD_FLAGS.has(previous) ? 'password' : undefined,
      };
    }
    const vague = VAGUE_WORDS.get(previous);
    // SQL and mysqladmin put a password in single quotes.
    const isQuoted = vague === 'possible' && this.program !== SEARCH_TOOL && this.ahead().startsWith("'");
    if (vague) return { expectation: isQuoted ? 'password' : vague };
    return previous.startsWith('-') ? undefined : purposeAfterWord(previous);
  }

  private expectationOfFlag(flag: string, value: string): Expectation | undefined {
    const { program } = this;
    if (program === HTTP_CLIENT && FLAGS_ENDING_IN_USER.test(flag)) return 'login';
    if (!program && SHORT_PASSWORD_FLAGS.has(flag)) return this.expectationOfShortPasswordFlag(value);
    const knownToProgram = program?.flags[flag];
    if (knownToProgram) return knownToProgram;
    const byName = expectationOf(flag);
    return byName && FLAG.test(flag) ? byName : undefined;
  }

  private expectationOfShortPasswordFlag(value: string): Expectation | undefined {
    if (PORTS.test(value)) return undefined;
    const isUserStillToCome = !this.login.has('user') && USER_FOLLOWS.test(this.ahead());
    const loginParts = this.login.size + (isUserStillToCome ? 1 : 0);
    if (loginParts > 1) return 'password';
    return loginParts === 1 ? 'possible' : undefined;
  }

  private noteProgram(word: string): void {
    if (COMMAND_SEPARATORS.has(word) || word.endsWith(';')) this.program = undefined;
    else this.program = flagsOfProgram(word) ?? this.program;
  }
}
