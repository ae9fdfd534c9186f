import { isNamed, type Role, roleOf } from './names.js';

/** What a value is given to. */
export interface Purpose {
  name?: string;
  role?: Role;
  /** Overrides the kind that follows from the name and role. */
  kind?: string;
  /** The value is a whole `Name: value` header. */
  isHeader?: boolean;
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
const LDAP: Program = { flags: { '-w': 'password' } };

const PROGRAMS = new Map<string, Program>();
for (const [names, program] of [
  ['curl http https xh', HTTP_CLIENT],
  ['mysql mysqldump mysqladmin mysqlsh mariadb mariadb-dump 7z', MYSQL],
  // "login" is the subcommand of docker, podman, helm, az, oc and others.
  ['sshpass mongo mongosh mongodump mongorestore cqlsh cypher-shell login', LOWER_P],
  ['sqlcmd bcp mosquitto_pub mosquitto_sub unzip zip', UPPER_P],
  ['redis-cli valkey-cli', REDIS],
  ['ldapsearch ldapmodify ldapadd', LDAP],
] as const) {
  for (const name of names.split(' ')) PROGRAMS.set(name, program);
}

const LONGEST_FLAG = 100;
const FLAG = /^--?[A-Za-z][\w.-]*$/;
/** Generated values may begin with a dash too, so only these count as the next flag. */
const PLAIN_FLAG = /^--?(?:[A-Za-z][A-Za-z-]*\d?|[a-z\d.-]*)(?:=|$)/;
const CONNECTIVES = new Set(['is', '=', '->', '=>']);
/** Words that often, though not always, come before a credential. */
const VAGUE_WORDS = new Map<string, Role>([
  ['-k', 'hinted'],
  ['-t', 'unnamed'],
  ['--body', 'unnamed'],
  ['echo', 'unnamed'],
  ['was', 'unnamed'],
  ['password', 'possible'],
  ['PASSWORD', 'possible'],
]);

function purposeAfter(previous: string, program: Program | undefined): Purpose | undefined {
  if (previous === '-H' || previous === '--header' || previous === '--headers') return { isHeader: true };
  const vague = VAGUE_WORDS.get(previous.slice(previous.lastIndexOf('(') + 1));
  if (vague) return { role: vague };
  if (previous.startsWith('-')) {
    const role = FLAG.test(previous) ? (program?.flags[previous] ?? roleOf(previous)) : undefined;
    return role && { name: previous, role };
  }
  // As in `config set api_key VALUE` or "the old token VALUE".
  const role = roleOf(previous);
  return role && /^[\w.-]*\w$/.test(previous)
    ? { name: previous, role: role === 'unnamed' ? role : 'hinted' }
    : undefined;
}

/** Follows a command line word by word, whether the words are the items of an array or come from shell text. */
export class CommandReader {
  private program: Program | undefined;
  private previous = '';

  /** What the words so far make of the next one. A quote right after a flag opens the flag's value. */
  read(word: string, isBeforeQuote = false): Argument | undefined {
    const { previous, program } = this;
    if (CONNECTIVES.has(word) || (word === 'was' && roleOf(previous))) return undefined;
    this.previous = word.length <= LONGEST_FLAG ? word : '';
    if (!word.startsWith('-')) {
      const purpose = purposeAfter(previous, program);
      if (!isNamed(purpose?.role)) this.noteProgram(this.previous);
      else if (program === LOWER_P) this.program = undefined;
      return purpose;
    }
    const attached = program?.attached;
    if (attached && (word.length > 2 || isBeforeQuote) && word.startsWith(attached))
      return { name: attached, role: 'password', offset: 2 };
    if (program === HTTP_CLIENT && /^(?:-u(?=.)|--user=)/.test(word)) {
      return { name: '--user', role: 'login', offset: word.startsWith('--') ? '--user='.length : 2 };
    }
    return PLAIN_FLAG.test(word) ? undefined : purposeAfter(previous, program);
  }

  private noteProgram(word: string): void {
    if (word === '|' || word === '&&' || word === '||' || word === 'ssh' || word.endsWith(';'))
      this.program = undefined;
    else {
      const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\'), word.lastIndexOf('(')) + 1);
      this.program = PROGRAMS.get(name.endsWith('.exe') ? name.slice(0, -4) : name) ?? this.program;
    }
  }
}
