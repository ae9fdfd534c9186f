// Finds text that anything at all may replace: a client, a shell or a template engine. Such text is no literal value.
// For the narrower question of which variables a client expands, see references.ts.
import { matchAt, matchesOf, type Offsets, spanOfMatch } from './matches.js';
import { ENVIRONMENT_SCOPES } from './references.js';

/** Text that a client or a shell replaces with a value from elsewhere. */
export interface Substitution extends Offsets {
  /** The variable's name in `${NAME}`, `${env:NAME}` and `{env:NAME}`. */
  name?: Offsets;
  /** The literal in `${NAME:-fallback}`. */
  fallback?: Offsets;
}

/** Matches `${{ a }}`, `{{a}}`, `${a}`, `{env:a}`, `{file:a}`, `$(a)`, `%(a)s` and a command in backticks. */
const ENCLOSED =
  /\$?\{\{[^{}\n]*\}\}|\$\{[^{}\n]*\}|\{(?:env|file):[^{}\n]*\}|\$\([^()\n]*\)|%\(\w{1,60}\)s|`[a-z][\w-]* [^`\n]*`/;
/** A `$` or `%` in the middle of a password starts no reference, so these must stand apart. */
const BARE = /(?<![^\s:/\\=_@"'(,;&-])(?:\$(?:env:)?[A-Za-z_]\w*|%[A-Za-z_]\w{2,60}%)(?![^\s:/\\@"'.,;&)|-])/;

const SUBSTITUTION = new RegExp(`${ENCLOSED.source}|${BARE.source}`, 'g');
const ENCLOSED_HERE = new RegExp(`${ENCLOSED.source}|<[\\w -]{1,60}>`, 'y');
const STARTS_BARE = /^[$%]\w/;
const MARKS_AROUND_BARE_NAME = /^\$env:|[$%]/g;

/** What comes before the default in `${a:-b}`, `${a:=b}`, `${NAME-b}` and `${env:a:b}`. */
const DEFAULT_OPERATOR = /:[-=]|(?<=\{[A-Z_]{3}[A-Z\d_]{0,60})-|(?<=[eE]nv:\w{1,99}):/;
const BRACED_VARIABLE = new RegExp(
  String.raw`^(?<opening>\$?\{(?:(?:${ENVIRONMENT_SCOPES}):)?)(?<name>[^:}]*?)(?:(?<operator>${DEFAULT_OPERATOR.source})[^]*)?\}$`,
);

function withNameAndFallback(written: string, { start, end }: Offsets): Substitution {
  const { opening, name, operator } = BRACED_VARIABLE.exec(written)?.groups ?? {};
  if (opening === undefined || !name) return { start, end };
  const nameStart = start + opening.length;
  const nameEnd = nameStart + name.length;
  const fallback = operator ? { start: nameEnd + operator.length, end: end - 1 } : undefined;
  return { start, end, name: { start: nameStart, end: nameEnd }, fallback };
}

/**
 * The substitutions within a span of the text, in any client's or shell's syntax.
 * Syntax alone can't tell `$name` or `%name%` from a password, so `isVariableName` decides about those.
 */
export function substitutionsIn(
  text: string,
  { start, end }: Offsets,
  isVariableName: (name: string) => boolean,
): Substitution[] {
  const part = text.slice(start, end);
  const substitutions: Substitution[] = [];
  if (!/[${%`]/.test(part)) return substitutions;
  for (const match of matchesOf(SUBSTITUTION, part)) {
    const written = match[0];
    const span = spanOfMatch(match, start);
    if (!STARTS_BARE.test(written)) substitutions.push(withNameAndFallback(written, span));
    else if (isVariableName(written.replace(MARKS_AROUND_BARE_NAME, ''))) substitutions.push(span);
  }
  return substitutions;
}

/** The length of the bracketed substitution or `<place holder>` at an offset, which is one word despite its spaces. */
export function enclosedLengthAt(text: string, offset: number): number {
  return matchAt(ENCLOSED_HERE, text, offset).length;
}
