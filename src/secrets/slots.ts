import type { Span } from '../model/document.js';
import { CommandReader, type Purpose } from './commands.js';
import { type Role, roleOf } from './names.js';
import { matchAt, matchesOf } from './spans.js';
import { type Extent, isQuote, valueAt } from './values.js';

/** A place in a text where a value is given to something. Detection judges the value; masking just hides it. */
export interface Slot extends Span, Purpose {}

const PAIR = /(?<![\w.-])([\w.-]+)(\\{0,7}["'\u201c\u201d\u2018\u2019]\]?)?([ \t]{0,40})(=>|:=|=|:)([ \t]{0,40})/g;
const WORD = /[^\s"'\u201c\u201d\u2018\u2019]+/g;
const SCHEME_WORD = /\b(?:[Bb]earer|BEARER|Basic) (?=\S)/g;
const MORE_PROSE = /[.,]? [A-Za-z(]/y;

/** Pairs that other rules quote, and that hold no credential. */
const READABLE_NAMES = /^(?:-|(?:scopes?|type|source|src|target|dst|destination|subdirectory|egg)$)/;

/** Values hold pairs of their own. Reading only so deep keeps the time linear. */
const DEEPEST_NESTING = 3;

function extentOf(text: string, nameStart: number, role: Role | undefined, isOneWord: boolean): Extent {
  if (role === 'cookie') return 'line';
  if (text[nameStart - 1] === '?' || text[nameStart - 1] === '&') return 'parameter';
  return nameStart === 0 && isOneWord ? 'argument' : 'word';
}

/** A colon also stands in prose, image tags and resource names, where a name before it promises less. */
function isLooseColon(text: string, pair: RegExpExecArray, value: Span): boolean {
  const [whole, name = '', quote, , operator, spaceAfter] = pair;
  if (operator !== ':' || quote || value.start > pair.index + whole.length || /authorization$/i.test(name))
    return false;
  if (spaceAfter) return matchAt(MORE_PROSE, text, value.end) !== '';
  return !/^x-|pass/i.test(name);
}

/** `NAME=value`, `--flag=value`, `Name: value` and `"name": "value"`. */
function addPairs(text: string, slots: Slot[]): void {
  const isOneWord = !/\s/.test(text);
  let enclosingEnds: number[] = [];
  let hiddenUntil = 0;
  for (const pair of matchesOf(PAIR, text)) {
    const { 0: whole, 1: name = '', 2: quote, 3: spaceBefore, 4: operator, 5: spaceAfter, index } = pair;
    const start = index + whole.length;
    const before = text.charAt(index - 1);
    const isReference = before === '{' && !quote && (text[index - 2] === '$' || name === 'env' || name === 'file');
    const isAddress =
      operator === ':' &&
      !quote &&
      (/[/@]/.test(before) || (before === ':' && !spaceAfter) || text.startsWith('//', start));
    // In a shell, `NAME= command` gives the variable no value.
    const isEmpty = operator === '=' && spaceAfter && !spaceBefore && !isQuote(text, start);
    if (isReference || isAddress || isEmpty || text[start] === '=' || text.startsWith('~ ', start)) continue;

    const role = roleOf(name) ?? (before === '?' && name === 'code' ? 'hinted' : undefined);
    const isHeader = name === '--header';
    if (role || isHeader) {
      enclosingEnds = enclosingEnds.filter((end) => end > index);
      if (enclosingEnds.length >= DEEPEST_NESTING) continue;
      const value = valueAt(text, start, isHeader ? 'line' : extentOf(text, index, role, isOneWord));
      enclosingEnds.push(value.end);
      const isWeakened = (role === 'token' || role === 'password') && isLooseColon(text, pair, value);
      slots.push({ ...value, name, role: isWeakened ? 'possible' : role, isHeader });
    } else if (index >= hiddenUntil && (operator === '=' || quote) && !READABLE_NAMES.test(name)) {
      if (/[[{]/.test(text.charAt(start)) && quote) continue;
      const value = valueAt(text, start, extentOf(text, index, role, isOneWord));
      hiddenUntil = value.end;
      slots.push({ ...value, name });
    }
  }
}

/** Values that follow a flag. Quotes are ignored between words, so a command inside a quoted one is read too. */
function addArguments(text: string, slots: Slot[]): void {
  const reader = new CommandReader();
  let readUntil = 0;
  for (const { 0: word, index } of matchesOf(WORD, text)) {
    if (word === ',' || word === '\\') continue;
    const argument = reader.read(word.endsWith('\\') ? word.slice(0, -1) : word, isQuote(text, index + word.length));
    if (!argument || index < readUntil) continue;
    const { offset, ...purpose } = argument;
    const isQuoted = offset === undefined && isQuote(text, index - 1);
    const value = valueAt(text, isQuoted ? index - 1 : index + (offset ?? 0), 'word');
    readUntil = value.end;
    slots.push({ ...value, ...purpose });
  }
}

function addSchemes(text: string, slots: Slot[]): void {
  for (const { index } of matchesOf(SCHEME_WORD, text)) {
    slots.push({ ...valueAt(text, index, 'word'), role: 'possible', kind: 'token' });
  }
}

/** The slots in a command line, a connection string, a URL's query, JSON, or text that may be any of these. */
export function slotsIn(text: string): Slot[] {
  const slots: Slot[] = [];
  if (text.includes('=') || text.includes(':')) addPairs(text, slots);
  if (/[\s,]/.test(text)) {
    addArguments(text, slots);
    addSchemes(text, slots);
  }
  return slots;
}
