// Finds the code that a command line gives to an interpreter.
import type { Span } from '../../model/document.js';
import { matchesOf } from '../../text/matches.js';
import { INTERPRETER, programName } from '../../text/programs.js';

const OTHER_CODE_RUNNER = /^(?:nodejs|tsx|ts-node|lua|rscript|pwsh|powershell)$/;
const CODE_FLAG = /(?:-[a-zA-Z]{0,3}[ceEpr]|--eval|--print|-[Cc]ommand|eval)/;
const WHOLE_CODE_FLAG = new RegExp(`^${CODE_FLAG.source}$`);
const FLAG_BEFORE_QUOTE = new RegExp(` ${CODE_FLAG.source} (?=["'])`, 'g');
/** How many words may stand between an interpreter and its code. */
const MOST_OPTIONS = 6;
const LOOKBEHIND = 200;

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
  while (end < text.length && text[end] !== quote) {
    const isEscape = quote === '"' && text[end] === '\\';
    end += isEscape ? 2 : 1;
  }
  return Math.min(end, text.length);
}

/** The quoted code that shell text gives to interpreters, in order. */
export function codeSpansIn(text: string): Span[] {
  const spans: Span[] = [];
  if (!/["']/.test(text)) return spans;
  let readUntil = 0;
  for (const flag of matchesOf(FLAG_BEFORE_QUOTE, text)) {
    const { index } = flag;
    const isWithinCode = index < (spans.at(-1)?.end ?? 0);
    if (isWithinCode) continue;
    const words = text.slice(Math.max(readUntil, index - LOOKBEHIND), index).split(/[\s(|;&]+/);
    readUntil = index;
    const opening = index + flag[0].length;
    if (isInterpreterCall(words)) spans.push({ start: opening + 1, end: closingQuoteOf(text, opening) });
  }
  return spans;
}
