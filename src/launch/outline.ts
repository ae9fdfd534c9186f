// shell-quote reads words and operators, but only of flat POSIX text: it knows no nesting, line ends, here-documents
// or Windows shells. One pass over a script takes those out.
import type { Launch } from '../model/launch.js';

export type Dialect = NonNullable<Launch['shell']>;

/** Text that was taken out: `$(…)`, `<(…)` or backticks; a group in parentheses; or a here-document. */
export interface Nested {
  kind: 'substitution' | 'group' | 'document';
  text: string;
  /** A here-document with a quoted delimiter, in which nothing is substituted. */
  isLiteral?: boolean;
}

export interface Outline {
  /** Each nested text is replaced by its index between two `MARK`s. */
  flat: string;
  nested: Nested[];
}

export const MARK = '\0';

const ESCAPES: Record<Dialect, string> = { posix: '\\', cmd: '^', powershell: '`' };
const PLAIN_RUN = /[a-zA-Z_./:=@-][\w./:=@-]*/y;
const LINE_END = /\r?\n/y;
const LINE = /[^\n]*\n?/y;
const COMMENT = /#[^\n]*/y;
const C_STRING = /\$'(?:\\[^]|[^\\'])*'/y;
const HERE_DOCUMENT = /<<-?[ \t]*(['"\\]?)([A-Za-z_][\w-]*)['"]?/y;
const OTHER_STREAM = /[2-9]>[>&]?/y;
const POWERSHELL_ASSIGNMENT = /\$(env:)?(\w+) *= */iy;

class Outliner implements Outline {
  flat = '';
  readonly nested: Nested[] = [];
  private at = 0;
  private quote = '';
  private readonly open: { closer: string; quote: string; start: number; kind: Nested['kind'] }[] = [];
  /** Here-documents whose bodies start on the next line. */
  private awaited: { delimiter: string; body: Nested }[] = [];

  constructor(
    private readonly script: string,
    private readonly dialect: Dialect,
  ) {
    while (this.at < script.length) this.advance();
    while (this.open.length > 0) this.close();
    this.emit(this.quote);
  }

  private advance(): void {
    const plain = this.take(PLAIN_RUN);
    if (plain) return this.emit(plain[0]);
    if (!this.quote && this.unquotedPhrase()) return;
    const character = this.script.charAt(this.at++);
    if (character === this.quote) {
      this.quote = '';
      this.emit(character);
    } else if (this.quote === "'") this.emit(character);
    else if (character === ESCAPES[this.dialect] && !(this.quote && this.dialect === 'cmd')) this.escaped();
    else if (character === this.open.at(-1)?.closer && !this.quote) this.close();
    else if (character === '$' && this.script[this.at] === '(') this.start('substitution', ')', 1);
    else if (character === '`' && this.dialect === 'posix') this.start('substitution', '`');
    else if (character === '$' || character === '\\') this.emit(`\\${character}`);
    else if (this.quote) this.emit(character);
    else this.unquoted(character);
  }

  private unquoted(character: string): void {
    if (character === '"' || (character === "'" && this.dialect !== 'cmd')) this.emit((this.quote = character));
    else if ('<>'.includes(character) && this.script[this.at] === '(') this.start('substitution', ')', 1);
    else if (character === '(') {
      // `iex(…)` is a command and its argument.
      if (/\w/.test(this.script.charAt(this.at - 2))) this.emit(' ');
      this.start('group', ')');
    } else this.emit("'#".includes(character) ? `\\${character}` : character);
  }

  /** Reads what takes more than one character to recognise, and says whether there was any. */
  private unquotedPhrase(): boolean {
    const before = this.script.charAt(this.at - 1);
    const startsWord = before === '' || ' \t\n;&|({'.includes(before);
    if (this.take(LINE_END)) this.endLine();
    else if (startsWord && this.dialect !== 'cmd' && this.take(COMMENT)) this.emit(' ');
    // Where errors go has no bearing on what runs, and `>&` is read and ignored.
    else if (startsWord && this.take(OTHER_STREAM)) this.emit('>&');
    else if (this.dialect === 'posix') return this.posixPhrase(before);
    else {
      const [, isEnvironment, name] = (this.dialect === 'powershell' && this.take(POWERSHELL_ASSIGNMENT)) || [];
      if (name) this.emit(isEnvironment ? `${name}=` : `${name}= `);
      return name !== undefined;
    }
    return true;
  }

  private posixPhrase(before: string): boolean {
    // In `((…))`, `<<` is a shift.
    const isArithmetic = this.script[(this.open.at(-1)?.start ?? 0) - 2] === '(';
    const [, quote, delimiter] = (before !== '<' && !isArithmetic && this.take(HERE_DOCUMENT)) || [];
    if (delimiter) {
      const body: Nested = { kind: 'document', text: '', isLiteral: quote !== '' };
      this.awaited.push({ delimiter, body });
      this.emit('<<<');
      this.mark(body);
      return true;
    }
    // The parentheses of a function's definition end its name.
    const phrase = this.take(/\(\)/y) ? ';' : this.take(C_STRING)?.[0];
    if (phrase) this.emit(phrase);
    return phrase !== undefined;
  }

  private escaped(): void {
    if (!this.take(LINE_END) && this.at < this.script.length) this.emit(`\\${this.script.charAt(this.at++)}`);
  }

  private endLine(): void {
    this.emit(' ; ');
    for (const { delimiter, body } of this.awaited) {
      for (let line; (line = this.take(LINE)?.[0]) && line.trim() !== delimiter;) body.text += line;
    }
    this.awaited = [];
  }

  private start(kind: Nested['kind'], closer: string, skipped = 0): void {
    this.at += skipped;
    this.open.push({ closer, quote: this.quote, start: this.at, kind });
    this.quote = '';
  }

  private close(): void {
    const { closer, quote = '', start, kind = 'group' } = this.open.pop() ?? {};
    const end = this.script[this.at - 1] === closer ? this.at - 1 : this.at;
    this.quote = quote;
    this.mark({ kind, text: this.script.slice(start, end) });
  }

  /** Only the outermost level is kept: the levels inside a nested text are found when that is read. */
  private mark(nested: Nested): void {
    if (this.open.length === 0) this.emit(`${MARK}${this.nested.push(nested) - 1}${MARK}`);
  }

  private emit(text: string): void {
    if (this.open.length === 0) this.flat += text;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.script);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}

/** The script as one line of POSIX text in which every quote is closed and no variable expands. */
export function outline(script: string, dialect: Dialect): Outline {
  return new Outliner(script.replaceAll(MARK, ''), dialect);
}
