import type { Span } from '../model/document.js';
import { type Argument, CommandReader, type Purpose } from './commands.js';
import { type Role, roleOf } from './names.js';
import { matchAt, matchesOf } from './spans.js';
import { type Extent, isQuote, valueAt } from './values.js';

/** A place in a text where a value is given to something. Detection judges the value; masking just hides it. */
export interface Slot extends Span, Purpose {}

const PAIR =
  /(?<![\w.-])([\w.-]+)(\\{0,7}["'\u201c\u201d\u2018\u2019]\]?)?\]?([ \t]{0,40})(=>|:=|=|:)([ \t]{0,40}(?:\r?\n[ \t]{0,80}(?=["']))?)/g;
const WORD = /[^\s"'\u201c\u201d\u2018\u2019]+/g;
const SCHEME_WORD = /\b(?:[Bb]earer|BEARER|Basic) (?=\S)/g;
const MORE_PROSE = /[.,]? [A-Za-z(]/y;

/** What separates the items of a list that is quoted, commented out or continued on the next line. */
const BETWEEN_ARGUMENTS = new Set([',', '\\', '//', '#']);
const VAGUE_PARAMETERS = /^(?:code|ak|[kst])$/;

/** Pairs that other rules quote, and that hold no credential. */
const READABLE_NAMES = /^(?:-|(?:scopes?|type|source|src|target|dst|destination|subdirectory|egg)$)/;

/** Values hold pairs of their own. Reading only so deep keeps the time linear. */
const DEEPEST_NESTING = 3;
const LOOKAHEAD = 120;

/** Spelled out, because spreading objects is many times slower and a file may have a million slots. */
export function slotOf({ start, end }: Span, { name, role, kind, isHeader }: Purpose): Slot {
  return { start, end, name, role, kind, isHeader };
}

function extentOf(text: string, nameStart: number, role: Role | undefined, isAssignment: boolean): Extent {
  if (role === 'cookie') return 'line';
  const before = text[nameStart - 1];
  if (before === '?' || before === '&') return 'parameter';
  if (nameStart) return before === ';' ? 'field' : 'word';
  const isWhole = isAssignment && /^[A-Z][A-Z\d_]*=/.test(text);
  return isWhole || !/\s/.test(text) || (text.startsWith('--') && !text.includes(' -')) ? 'argument' : 'word';
}

/** A colon also stands in prose, image tags and resource names, where a name before it promises less. */
function isLooseColon(text: string, pair: RegExpExecArray, value: Span): boolean {
  const [whole, name = '', quote, , operator, spaceAfter] = pair;
  if (operator !== ':' || quote || value.start > pair.index + whole.length || /authorization$/i.test(name))
    return false;
  if (spaceAfter) return name === 'PASS' || matchAt(MORE_PROSE, text, value.end) !== '';
  return !/^x-|pass/i.test(name);
}

/** The replacement in sed's `s/old/NAME=value/g` ends with the mark that it began with. */
function withoutDelimiter(text: string, { start, end }: Span, mark: string): Span {
  if (mark !== '/' && mark !== '|') return { start, end };
  const ending = [mark, `${mark}g`].find((ending) => text.endsWith(ending, end)) ?? '';
  return { start, end: Math.max(start, end - ending.length) };
}

/** Tells a pair from a reference, an address and a comparison. */
function givesValue(text: string, pair: RegExpExecArray): boolean {
  const { 0: whole, 1: name, 2: quote, 3: spaceBefore, 4: operator, 5: spaceAfter, index } = pair;
  const start = index + whole.length;
  const before = text.charAt(index - 1);
  if (text[start] === '=' || (operator === ':' && text[start] === ':') || text.startsWith('~ ', start)) return false;
  if (quote) return before !== '$';
  if (before === '{' && (text[index - 2] === '$' || text[index - 2] === '{' || name === 'env' || name === 'file'))
    return false;
  if (before === '/' && (index === 1 || text[index - 2] === ' ')) return true;
  // What sed is to look for is no value.
  if (before === '/' && text[index - 2] === 's' && isQuote(text, index - 3)) return false;
  if (operator === ':')
    return before !== '/' && before !== '@' && !(before === ':' && !spaceAfter) && !text.startsWith('//', start);
  // In a shell, `NAME= command` gives the variable no value.
  return !spaceAfter || Boolean(spaceBefore) || isQuote(text, start);
}

/** `NAME=value`, `--flag=value`, `Name: value` and `"name": "value"`. */
function addPairs(text: string, slots: Slot[], isAssignment: boolean): void {
  let enclosingEnds: number[] = [];
  let hiddenUntil = 0;
  for (const pair of matchesOf(PAIR, text)) {
    const { 0: whole, 1: name = '', 2: quote, 4: operator, index } = pair;
    const start = index + whole.length;
    if (!givesValue(text, pair)) continue;
    const before = text.charAt(index - 1);
    const role =
      roleOf(name) ?? ((before === '?' || before === '&') && VAGUE_PARAMETERS.test(name) ? 'unnamed' : undefined);
    const isHeader = name === '--header';
    if (role || isHeader) {
      enclosingEnds = enclosingEnds.filter((end) => end > index);
      if (enclosingEnds.length >= DEEPEST_NESTING) continue;
      const value = withoutDelimiter(
        text,
        valueAt(text, start, isHeader ? 'line' : extentOf(text, index, role, isAssignment)),
        before,
      );
      enclosingEnds.push(value.end);
      const isWeakened =
        (role === 'token' || role === 'password') &&
        ((before === '/' && operator === '=') || isLooseColon(text, pair, value));
      slots.push(slotOf(value, { name, role: isWeakened ? 'possible' : role, isHeader }));
    } else if (index >= hiddenUntil && (operator === '=' || quote) && !READABLE_NAMES.test(name)) {
      if (/[[{]/.test(text.charAt(start)) && quote) continue;
      const value = valueAt(text, start, extentOf(text, index, role, isAssignment));
      hiddenUntil = value.end;
      slots.push(slotOf(value, { name }));
    }
  }
}

/** Values that follow a flag. Quotes are ignored between words, so a command inside a quoted one is read too. */
function addArguments(text: string, slots: Slot[]): void {
  let wordEnd = 0;
  const reader = new CommandReader(() => text.slice(wordEnd, wordEnd + LOOKAHEAD));
  let readUntil = 0;
  for (const { 0: word, index } of matchesOf(WORD, text)) {
    if (BETWEEN_ARGUMENTS.has(word)) continue;
    wordEnd = index + word.length;
    const argument = reader.read(word.endsWith('\\') ? word.slice(0, -1) : word);
    if (!(argument?.role || argument?.isHeader) || index < readUntil) continue;
    const { offset } = argument;
    const isQuoted = offset === undefined && isQuote(text, index - 1);
    const value = valueAt(text, isQuoted ? index - 1 : index + (offset ?? 0), 'word');
    readUntil = value.end;
    slots.push(slotOf(value, argument));
  }
}

function addSchemes(text: string, slots: Slot[]): void {
  for (const { index } of matchesOf(SCHEME_WORD, text)) {
    slots.push(slotOf(valueAt(text, index, 'word'), { role: 'possible', kind: 'token' }));
  }
}

/** The slots in a command line, a connection string, a query or JSON; first the text itself, if it has a purpose. */
export function slotsIn(text: string, purpose: Argument = {}): Slot[] {
  const isSlot = purpose.role || purpose.isHeader;
  const slots = isSlot ? [slotOf({ start: purpose.offset ?? 0, end: text.length }, purpose)] : [];
  if (text.includes('=') || text.includes(':')) addPairs(text, slots, purpose.isAssignment ?? false);
  if (/[\s,]/.test(text)) {
    addArguments(text, slots);
    addSchemes(text, slots);
  }
  return slots;
}
