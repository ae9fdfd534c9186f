import { programName } from '../text/programs.js';
import { isLocation } from './lookalikes.js';
import { memoized } from './memo.js';
import { isNamed, type Role, roleOf, wordSet } from './names.js';

/** What a value is given to. */
export interface Purpose {
  name?: string;
  role?: Role;
  /** Overrides the kind that follows from the name and role. */
  kind?: string;
  /** The value is a whole `Name: value` header. */
  isHeader?: boolean;
  /** The value is a whole `NAME=value` pair, spaces and all. */
  isAssignment?: boolean;
}

export interface Argument extends Purpose {
  /** Where the value starts within the word, when it is attached to its flag. */
  offset?: number;
}

interface Program {
  /** Flags whose meaning only the program tells. */
  flags: Record<string, Role>;
  /** A flag that takes a password with no space between. */
  attached?: string;
}

const HTTP_CLIENT: Program = {
  flags: { '-u': 'login', '-U': 'login', '--user': 'login', '--proxy-user': 'login', '-a': 'login', '-b': 'cookie' },
};
const MYSQL: Program = { flags: {}, attached: '-p' };
const LOWER_P: Program = { flags: { '-p': 'password' }, attached: '-p' };
const UPPER_P: Program = { flags: { '-P': 'password' }, attached: '-P' };
const REDIS: Program = { flags: { '-a': 'password' } };
const LOWER_W: Program = { flags: { '-w': 'password' } };
const FILE_CLIENT: Program = { flags: { '-u': 'login', '-U': 'login' } };
const SECRET_STORE: Program = { flags: { '-b': 'possible', '--body': 'possible', '--value': 'possible' } };

/** Its short flags take no password, though they stand beside a user and a host. */
const POSTGRES: Program = { flags: {} };
/** Its words are what to look for. */
const SEARCH: Program = { flags: {} };

const PROGRAMS = new Map<string, Program>();
for (const [names, program] of [
  ['curl http https xh', HTTP_CLIENT],
  ['mysql mysqldump mysqladmin mysqlsh mariadb mariadb-dump 7z', MYSQL],
  // "login" is the subcommand of docker, podman, helm, az, oc and others.
  ['sshpass mongo mongosh mongodump mongorestore cqlsh cypher-shell login', LOWER_P],
  ['sqlcmd bcp mosquitto_pub mosquitto_sub unzip zip', UPPER_P],
  ['redis-cli valkey-cli', REDIS],
  ['ldapsearch ldapmodify ldapadd add-generic-password add-internet-password', LOWER_W],
  ['smbclient rpcclient lftp', FILE_CLIENT],
  ['psql pg_dump pg_restore', POSTGRES],
  ['grep rg', SEARCH],
  // The subcommand of gh, az and others.
  ['secret', SECRET_STORE],
] as const) {
  for (const name of names.split(' ')) PROGRAMS.set(name, program);
}

const programNamed = memoized((path): Program | undefined => PROGRAMS.get(programName(path)));

const LONGEST_FLAG = 100;
const FLAG = /^--?[A-Za-z][\w.-]*$/;
/** Generated values may begin with a dash too, so only these count as the next flag. */
const PLAIN_FLAG = /^--?(?:[A-Za-z][A-Za-z-]*\d?|[a-z\d.-]*)(?:=|$)/;
/** Words between a name and its value. */
const CONNECTIVES = wordSet('is = -> => <<< by BY %s');
/** Words that often, though not always, come before a credential. */
const VAGUE_WORDS = new Map<string, Role>([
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
const USER_FOLLOWS = /^["']?(?: -\w \S+){0,2} (?:-[uU]|--user|--username) /;
const PORTS = /^[\d.:-]+(?:\/\w+)?$/;
const PRINTERS = wordSet('echo printf');
const SEPARATORS = wordSet('| && || ssh');

/** What printed text is, by the command that it is piped into. */
const RECEIVERS: readonly (readonly [RegExp, Role | undefined])[] = [
  [/^[^|]*\| ?(?:sudo (?:-\w )?-k?S|[^|]*--password-stdin)/, 'password'],
  [/^[^|]*\| ?base64 (?:-d|-D|--decode)/, undefined],
  [/^[^|]*\| ?(?:(?:sudo )?chpasswd|base64)/, 'login'],
  [/^[^|]*\|[^|]*(?:secrets? (?:put|set|create)|--with-token)/, 'possible'],
];

function purposeAfterWord(word: string): Purpose | undefined {
  // As in `config set api_key VALUE` or "the old token VALUE".
  const name = word.slice(word.lastIndexOf(':') + 1);
  const role = roleOf(name);
  if (!role || !/^[\w.-]*\w$/.test(name) || isLocation(name)) return undefined;
  if (role === 'password' && /\w[:.]\w/.test(word)) return { name, role: 'possible' };
  return { name, role: role === 'unnamed' ? role : 'hinted' };
}

/** Follows a command line word by word, whether the words are the items of an array or come from shell text. */
export class CommandReader {
  private program: Program | undefined;
  private previous = '';
  /** What the flags have named since the last word that was no flag's value. */
  private readonly login = new Set<'user' | 'host'>();

  /** `ahead` gives some of the text after the word that is being read. */
  constructor(private readonly ahead: () => string) {}

  /** What the words so far make of the next one. */
  read(word: string): Argument | undefined {
    const { previous } = this;
    const isSkipped =
      word === 'was' ? roleOf(previous) : word === '-n' ? PRINTERS.has(previous) : CONNECTIVES.has(word);
    if (isSkipped) return undefined;
    // A rule's first word has its tool's name before it.
    this.previous = word.length > LONGEST_FLAG ? '' : word.slice(word.indexOf('(') + 1);
    if (word.startsWith('-'))
      return this.attachedIn(word) ?? (PLAIN_FLAG.test(word) ? undefined : this.purposeOf(word, previous));

    const purpose = this.purposeOf(word, previous);
    const part = LOGIN_FLAGS.get(previous);
    if (part) this.login.add(part);
    else if (this.login.size && !previous.startsWith('-')) this.login.clear();
    if (!isNamed(purpose?.role)) this.noteProgram(this.previous);
    else if (this.program === LOWER_P) this.program = undefined;
    return purpose;
  }

  /** A quote right after a flag opens the flag's value. */
  private attachedIn(flag: string): Argument | undefined {
    const attached = this.program?.attached;
    if (attached && flag.startsWith(attached) && (flag.length > 2 || /^["']/.test(this.ahead())))
      return { name: attached, role: 'password', offset: 2 };
    if (!this.program && this.login.size > 1 && /^-p[^\s-]{6}/.test(flag))
      return { name: '-p', role: 'possible', kind: 'password', offset: 2 };
    if (this.program !== HTTP_CLIENT || !/^(?:-u(?=.)|--user=)/.test(flag)) return undefined;
    return { name: '--user', role: 'login', offset: flag.startsWith('--') ? '--user='.length : 2 };
  }

  private purposeOf(word: string, previous: string): Purpose | undefined {
    if (HEADER_FLAGS.has(previous)) return { isHeader: true };
    if (previous === '-e' || previous === '--env') return { isAssignment: true };
    if (PRINTERS.has(previous)) {
      const ahead = this.ahead();
      const receiver = RECEIVERS.find(([pattern]) => pattern.test(ahead));
      return { role: receiver ? receiver[1] : 'unnamed' };
    }
    const flagRole = previous.startsWith('-') ? this.roleOfFlag(previous, word) : undefined;
    if (flagRole)
      return { name: previous, role: flagRole, kind: SHORT_PASSWORD_FLAGS.has(previous) ? 'password' : undefined };
    const vague = VAGUE_WORDS.get(previous);
    // SQL and mysqladmin put a password in single quotes.
    const isQuoted = vague === 'possible' && this.program !== SEARCH && this.ahead().startsWith("'");
    if (vague) return { role: isQuoted ? 'password' : vague };
    return previous.startsWith('-') ? undefined : purposeAfterWord(previous);
  }

  private roleOfFlag(flag: string, value: string): Role | undefined {
    const { program } = this;
    if (program === HTTP_CLIENT && /^-[fksSLiv]+u$/.test(flag)) return 'login';
    if (program || !SHORT_PASSWORD_FLAGS.has(flag))
      return program?.flags[flag] ?? (roleOf(flag) && FLAG.test(flag) ? roleOf(flag) : undefined);
    if (PORTS.test(value)) return undefined;
    const parts = this.login.size + Number(!this.login.has('user') && USER_FOLLOWS.test(this.ahead()));
    return parts > 1 ? 'password' : parts ? 'possible' : undefined;
  }

  private noteProgram(word: string): void {
    if (SEPARATORS.has(word) || word.endsWith(';')) this.program = undefined;
    else this.program = programNamed(word) ?? this.program;
  }
}
