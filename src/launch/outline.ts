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
/** A string with the escapes of C, such as `$'a\tb'`. */
const C_STRING = /\$'(?:\\[^]|[^\\'])*'/y;
/** `<<EOF`, `<<-EOF` or `<<'EOF'`. */
const HERE_DOCUMENT = /<<-?[ \t]*(?<quote>['"\\]?)(?<delimiter>[A-Za-z_][\w-]*)['"]?/y;
/** A redirection of another stream than standard output, such as `2>` or `2>&`. */
const OTHER_STREAM = /[2-9]>[>&]?/y;
const EMPTY_PARENTHESES = /\(\)/y;
/** `$name = ` or `$env:NAME = `. */
const POWERSHELL_ASSIGNMENT = /\$(?<environment>env:)?(?<name>\w+) *= */iy;

/** A substitution or a group whose end has not been reached yet. */
interface OpenNesting {
  kind: Nested['kind'];
  start: number;
  closer: string;
  /** The quote that it stands in, which applies again after it. */
  outerQuote: string;
}

class Outliner implements Outline {
  flat = '';
  readonly nested: Nested[] = [];
  private at = 0;
  /** The quote that is open, if there is one. */
  private quote = '';
  private readonly open: OpenNesting[] = [];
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
    if (!this.quote && this.readUnquotedPhrase()) return;
    this.readCharacter(this.takeCharacter());
  }

  private readCharacter(character: string): void {
    if (character === this.quote) {
      this.quote = '';
      return this.emit(character);
    }
    if (this.quote === "'") return this.emit(character);
    if (this.isEscape(character)) return this.readEscaped();
    if (character === this.open.at(-1)?.closer && !this.quote) return this.close();
    if (character === '$' && this.script[this.at] === '(') return this.startAfterParenthesis();
    if (character === '`' && this.dialect === 'posix') return this.start('substitution', '`');
    if (character === '$' || character === '\\') return this.emit(`\\${character}`);
    if (this.quote) return this.emit(character);
    this.readUnquoted(character);
  }

  private isEscape(character: string): boolean {
    if (character !== ESCAPES[this.dialect]) return false;
    // Inside quotes, cmd takes a caret literally.
    return !(this.quote && this.dialect === 'cmd');
  }

  private readUnquoted(character: string): void {
    if (character === '"' || (character === "'" && this.dialect !== 'cmd')) {
      this.quote = character;
      this.emit(character);
    } else if ('<>'.includes(character) && this.script[this.at] === '(') {
      this.startAfterParenthesis();
    } else if (character === '(') {
      // `iex(…)` is a command and its argument.
      if (/\w/.test(this.script.charAt(this.at - 2))) this.emit(' ');
      this.start('group', ')');
    } else {
      // A quote or a comment sign that gets this far is plain text, which the library must be told.
      this.emit("'#".includes(character) ? `\\${character}` : character);
    }
  }

  /** Reads what takes more than one character to recognise, and says whether there was any. */
  private readUnquotedPhrase(): boolean {
    const before = this.script.charAt(this.at - 1);
    const startsWord = before === '' || ' \t\n;&|({'.includes(before);
    if (this.take(LINE_END)) {
      this.endLine();
      return true;
    }
    if (startsWord && this.dialect !== 'cmd' && this.replaceNext(COMMENT, ' ')) return true;
    // Where errors go has no bearing on what runs, and `>&` is read and ignored.
    if (startsWord && this.replaceNext(OTHER_STREAM, '>&')) return true;
    if (this.dialect === 'posix') return this.readPosixPhrase(before);
    return this.dialect === 'powershell' && this.readPowershellAssignment();
  }

  private readPowershellAssignment(): boolean {
    const assignment = this.take(POWERSHELL_ASSIGNMENT)?.groups;
    if (!assignment) return false;
    const { environment, name } = assignment;
    this.emit(environment ? `${name}=` : `${name}= `);
    return true;
  }

  private readPosixPhrase(before: string): boolean {
    // In `((…))`, `<<` is a shift.
    const isArithmetic = this.script[(this.open.at(-1)?.start ?? 0) - 2] === '(';
    if (before !== '<' && !isArithmetic && this.readHereDocumentStart()) return true;
    // The parentheses of a function's definition end its name.
    if (this.replaceNext(EMPTY_PARENTHESES, ';')) return true;
    const cString = this.take(C_STRING);
    if (cString) this.emit(cString[0]);
    return cString !== null;
  }

  private readHereDocumentStart(): boolean {
    const opening = this.take(HERE_DOCUMENT)?.groups;
    if (!opening?.delimiter) return false;
    const body: Nested = { kind: 'document', text: '', isLiteral: opening.quote !== '' };
    this.awaited.push({ delimiter: opening.delimiter, body });
    this.emit('<<<');
    this.mark(body);
    return true;
  }

  private readEscaped(): void {
    const joinsLines = this.take(LINE_END) !== null;
    if (!joinsLines && this.at < this.script.length) this.emit(`\\${this.takeCharacter()}`);
  }

  private endLine(): void {
    this.emit(' ; ');
    for (const { delimiter, body } of this.awaited) {
      let line = this.takeLine();
      while (line && line.trim() !== delimiter) {
        body.text += line;
        line = this.takeLine();
      }
    }
    this.awaited = [];
  }

  /** Starts `$(…)`, `<(…)` or `>(…)`, whose first character has been read. */
  private startAfterParenthesis(): void {
    this.at++;
    this.start('substitution', ')');
  }

  private start(kind: Nested['kind'], closer: string): void {
    this.open.push({ kind, start: this.at, closer, outerQuote: this.quote });
    this.quote = '';
  }

  private close(): void {
    const innermost = this.open.pop();
    if (!innermost) return;
    const { kind, start, closer, outerQuote } = innermost;
    const end = this.script[this.at - 1] === closer ? this.at - 1 : this.at;
    this.quote = outerQuote;
    this.mark({ kind, text: this.script.slice(start, end) });
  }

  /** Only the outermost level is kept: the levels inside a nested text are found when that is read. */
  private mark(nested: Nested): void {
    if (this.open.length > 0) return;
    this.emit(`${MARK}${this.nested.length}${MARK}`);
    this.nested.push(nested);
  }

  private emit(text: string): void {
    if (this.open.length === 0) this.flat += text;
  }

  /** Emits the replacement if the pattern comes next, and says whether it did. */
  private replaceNext(pattern: RegExp, replacement: string): boolean {
    if (!this.take(pattern)) return false;
    this.emit(replacement);
    return true;
  }

  private takeCharacter(): string {
    const character = this.script.charAt(this.at);
    this.at++;
    return character;
  }

  private takeLine(): string {
    return this.take(LINE)?.[0] ?? '';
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
