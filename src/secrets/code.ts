// In inline code, `name=value` is a statement that the reviewer must read, and not a setting to hide.
import type { Span } from '../model/document.js';
import { INTERPRETER, programName } from '../text/programs.js';
import { isCredential } from './judge.js';
import { isNamed } from './names.js';
import type { Slot } from './slots.js';
import { matchAt, matchesOf } from './spans.js';
import { isQuote } from './values.js';

const OTHER_CODE_RUNNER = /^(?:nodejs|tsx|ts-node|lua|rscript|pwsh|powershell)$/;
const CODE_FLAG = /(?:-[a-zA-Z]{0,3}[ceEpr]|--eval|--print|-[Cc]ommand|eval)/;
const WHOLE_CODE_FLAG = new RegExp(`^${CODE_FLAG.source}$`);
const FLAG_BEFORE_QUOTE = new RegExp(` ${CODE_FLAG.source} (?=["'])`, 'g');
/** How many words may stand between an interpreter and its code. */
const MOST_OPTIONS = 6;
const LOOKBEHIND = 200;

/** A call, a member, a constructor, a function, a list or an object. */
const EXPRESSION = /\$?[A-Za-z_][\w.:-]{0,80}[([]|(?:process|os|sys|env|this|self)\.\w|(?:await|new|async) |[[{(]/y;
/** The rest of an expression up to a string that is its default, as in `getenv('NAME', '` and `env.NAME || '`. */
const BEFORE_DEFAULT = /[^;\n,|?]{1,120}?(?:\|\||\?\?| or|,) ?(?=["'])/y;
const STRING = /"[^"\n]{0,500}"|'[^'\n]{0,500}'/y;
const VARIABLE_NAME = /(?:^|\.)[A-Z][A-Z\d_]{2,}$/;

function isInterpreterCall(words: string[]): boolean {
  const program = words.findLast((word) => !word.startsWith('-')) ?? '';
  const name = programName(program.replace(/^["'(]+|["']$/g, ''));
  return INTERPRETER.test(name) || OTHER_CODE_RUNNER.test(name);
}

/** Whether the word at this index of a command line is code, as after `node -e` and `python -c`. */
export function isCodeAt(words: string[], index: number): boolean {
  if (!WHOLE_CODE_FLAG.test(words[index - 1] ?? '')) return false;
  // In `docker run --name node -e name=value`, the flag is not the interpreter's.
  const isOneAssignment = /^\w+=[^\s(;]*$/.test(words[index] ?? '');
  return !isOneAssignment && isInterpreterCall(words.slice(Math.max(0, index - MOST_OPTIONS), index - 1));
}

function closingQuoteOf(text: string, opening: number): number {
  const quote = text.charAt(opening);
  let end = opening + 1;
  while (end < text.length && text[end] !== quote) end += quote === '"' && text[end] === '\\' ? 2 : 1;
  return Math.min(end, text.length);
}

/** The quoted code that shell text gives to interpreters, in order. */
export function codeSpansIn(text: string): Span[] {
  const spans: Span[] = [];
  if (!/["']/.test(text)) return spans;
  let readUntil = 0;
  for (const { 0: flag, index } of matchesOf(FLAG_BEFORE_QUOTE, text)) {
    const isWithinCode = index < (spans.at(-1)?.end ?? 0);
    if (isWithinCode) continue;
    const words = text.slice(Math.max(readUntil, index - LOOKBEHIND), index).split(/[\s(|;&]+/);
    readUntil = index;
    const opening = index + flag.length;
    if (isInterpreterCall(words)) spans.push({ start: opening + 1, end: closingQuoteOf(text, opening) });
  }
  return spans;
}

function defaultOf(text: string, expressionStart: number): Span | undefined {
  const lead = matchAt(BEFORE_DEFAULT, text, expressionStart);
  const start = expressionStart + lead.length;
  const literal = lead && matchAt(STRING, text, start);
  return literal ? { start: start + 1, end: start + literal.length - 1 } : undefined;
}

/** The part of a slot in code that may be a credential: a literal, but no expression. */
export function literalInCode(text: string, slot: Slot): Span | undefined {
  const isString = isQuote(text, slot.start - 1);
  if (!isString && matchAt(EXPRESSION, text, slot.start))
    return isNamed(slot.role) ? defaultOf(text, slot.start) : undefined;
  if (slot.role || slot.isHeader || VARIABLE_NAME.test(slot.name ?? '')) return slot;
  const value = text.slice(slot.start, slot.end);
  return isString && !/\s/.test(value) && isCredential(value, 'password') ? slot : undefined;
}
