import type { Span } from '../model/document.js';
import { IRREGULAR, isOpaque, randomnessOf } from './randomness.js';
import { matchAt, matchesOf, spanOf } from './spans.js';

/** Text that a client or a shell replaces with a value from elsewhere. */
export interface Reference extends Span {
  /** Of the variable, in `${NAME}`, `${env:NAME}` and `{env:NAME}`. */
  name?: Span;
  /** The literal in `${NAME:-fallback}`. */
  fallback?: Span;
}

const ENCLOSED =
  /\$?\{\{[^{}\n]*\}\}|\$\{[^{}\n]*\}|\{(?:env|file):[^{}\n]*\}|\$\([^()\n]*\)|%\(\w{1,60}\)s|`[a-z][\w-]* [^`\n]*`/;
/** A `$` or `%` in the middle of a password starts no reference, so these must stand apart. */
const BARE = /(?<![^\s:/\\=_@"'(,;&-])(?:\$(?:env:)?[A-Za-z_]\w*|%[A-Za-z_]\w{2,60}%)(?![^\s:/\\@"'.,;&)|-])/;

const REFERENCE = new RegExp(`${ENCLOSED.source}|${BARE.source}`, 'g');
const ENCLOSED_HERE = new RegExp(`${ENCLOSED.source}|<[\\w -]{1,60}>`, 'y');
const VARIABLE =
  /^(\$?\{(?:(?:env|localEnv|containerEnv):)?)([^:}]*?)(?:(:[-=]|(?<=\{[A-Z_]{3}[A-Z\d_]{0,60})-|(?<=[eE]nv:\w{1,99}):)[^]*)?\}$/;

/** Tells `$TOKEN` and `$api_key` from passwords such as `$ummer2024` and `$K7QX2ZP9`. */
function isBareVariable(text: string): boolean {
  const name = text.replace(/^\$env:|[$%]/g, '');
  if (/^[A-Z]+\d?$|^[A-Z_]+$|^[A-Z\d]+_[A-Z\d_]+$|^[a-z]+_[a-z\d_]+$/.test(name)) return true;
  return !/\d/.test(name) && randomnessOf(name) < IRREGULAR;
}

function partsOf(reference: string, { start, end }: Span): Reference {
  const [, opening, name, operator] = VARIABLE.exec(reference) ?? [];
  if (opening === undefined || !name) return { start, end };
  const nameEnd = start + opening.length + name.length;
  const fallback = operator ? { start: nameEnd + operator.length, end: end - 1 } : undefined;
  return { start, end, name: { start: start + opening.length, end: nameEnd }, fallback };
}

/** The references within a span of the text, in any client's or shell's syntax. */
export function referencesIn(text: string, { start, end }: Span = { start: 0, end: text.length }): Reference[] {
  const part = text.slice(start, end);
  const references: Reference[] = [];
  if (!/[${%`]/.test(part)) return references;
  for (const match of matchesOf(REFERENCE, part)) {
    const [reference] = match;
    if (!/^[$%]\w/.test(reference)) references.push(partsOf(reference, spanOf(match, start)));
    else if (isBareVariable(reference)) references.push(spanOf(match, start));
  }
  return references;
}

/** The length of the bracketed reference or `<place holder>` at an offset, which is one word despite its spaces. */
export function enclosedLengthAt(text: string, offset: number): number {
  return matchAt(ENCLOSED_HERE, text, offset).length;
}

/** Whether the value itself was pasted where its variable's name belongs. */
export function isValueAsName(name: string): boolean {
  return /^[\w+/=.~-]+$/.test(name) && name.split(/[_.]/).some(isOpaque);
}
