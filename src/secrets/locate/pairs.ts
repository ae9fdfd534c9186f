import type { Span } from '../../model/document.js';
import { matchAt, matchesOf } from '../../text/matches.js';
import { expectationOf } from '../classify/names.js';
import type { Expectation } from '../classify/purpose.js';
import { type Slot, slotOf } from './slots.js';
import { type Extent, isQuote, valueAt } from './value-extent.js';

/** A name, the quote that may close it, and an operator with the spaces around it. The value is not a part of it. */
const PAIR =
  /(?<![\w.-])([\w.-]+)(\\{0,7}["'\u201c\u201d\u2018\u2019]\]?)?\]?([ \t]{0,40})(=>|:=|=|:)([ \t]{0,40}(?:\r?\n[ \t]{0,80}(?=["']))?)/g;

const MORE_PROSE = /[.,]? [A-Za-z(]/y;

/** In a query, these hold a credential in some services and an id in others. */
const VAGUE_PARAMETERS = /^(?:code|ak|[kst])$/;

/** Pairs that other rules quote, and that hold no credential. */
const READABLE_NAMES = /^(?:-|(?:scopes?|type|source|src|target|dst|destination|subdirectory|egg)$)/;

/** Values hold pairs of their own. Reading only so deep keeps the time linear. */
const DEEPEST_NESTING = 3;

interface Pair {
  name: string;
  nameStart: number;
  /** The character before the name, or nothing at the start of the text. */
  before: string;
  isNameQuoted: boolean;
  hasSpaceBefore: boolean;
  operator: string;
  hasSpaceAfter: boolean;
  /** Where the value starts, with its opening quote if it has one. */
  valueStart: number;
}

/** The groups are numbered, because named ones cost an object more for each of a file's many pairs. */
function pairOf(text: string, match: RegExpExecArray): Pair {
  return {
    name: match[1] ?? '',
    nameStart: match.index,
    before: text.charAt(match.index - 1),
    isNameQuoted: Boolean(match[2]),
    hasSpaceBefore: Boolean(match[3]),
    operator: match[4] ?? '',
    hasSpaceAfter: Boolean(match[5]),
    valueStart: match.index + match[0].length,
  };
}

function isQueryParameter({ before }: Pair): boolean {
  return before === '?' || before === '&';
}

function expectationOfPair(pair: Pair): Expectation | undefined {
  const byName = expectationOf(pair.name);
  if (byName) return byName;
  return isQueryParameter(pair) && VAGUE_PARAMETERS.test(pair.name) ? 'unnamed' : undefined;
}

function extentOf(text: string, pair: Pair, expectation: Expectation | undefined, isAssignment: boolean): Extent {
  if (expectation === 'cookie') return 'line';
  if (isQueryParameter(pair)) return 'parameter';
  if (pair.nameStart > 0) return pair.before === ';' ? 'field' : 'word';
  const isOneVariable = isAssignment && /^[A-Z][A-Z\d_]*=/.test(text);
  const isOneFlag = text.startsWith('--') && !text.includes(' -');
  return isOneVariable || isOneFlag || !/\s/.test(text) ? 'argument' : 'word';
}

/** A colon also stands in prose, image tags and resource names, where a name before it promises less. */
function isLooseColon(text: string, pair: Pair, value: Span): boolean {
  const { name } = pair;
  const isValueQuoted = value.start > pair.valueStart;
  if (pair.operator !== ':' || pair.isNameQuoted || isValueQuoted || /authorization$/i.test(name)) return false;
  if (pair.hasSpaceAfter) return name === 'PASS' || matchAt(MORE_PROSE, text, value.end) !== '';
  return !/^x-|pass/i.test(name);
}

/** Whether the pair may be a part of a path or of prose, so that its name says little about its value. */
function isDoubtful(text: string, pair: Pair, value: Span): boolean {
  return (pair.before === '/' && pair.operator === '=') || isLooseColon(text, pair, value);
}

/** The replacement in sed's `s/old/NAME=value/g` ends with the mark that it began with. */
function withoutDelimiter(text: string, { start, end }: Span, mark: string): Span {
  if (mark !== '/' && mark !== '|') return { start, end };
  const ending = [mark, `${mark}g`].find((ending) => text.endsWith(ending, end)) ?? '';
  return { start, end: Math.max(start, end - ending.length) };
}

/** Tells a pair from a reference, an address and a comparison. */
function givesValue(text: string, pair: Pair): boolean {
  const { name, nameStart, before, operator, hasSpaceAfter, valueStart } = pair;
  const next = text[valueStart];
  const operatorGoesOn = next === '=' || (operator === ':' && next === ':') || text.startsWith('~ ', valueStart);
  if (operatorGoesOn) return false;
  if (pair.isNameQuoted) return before !== '$';

  const twoBefore = text[nameStart - 2];
  const isReference = before === '{' && (twoBefore === '$' || twoBefore === '{' || name === 'env' || name === 'file');
  if (isReference) return false;
  const isWindowsFlag = before === '/' && (nameStart === 1 || twoBefore === ' ');
  if (isWindowsFlag) return true;
  // What sed is to look for is no value.
  if (before === '/' && twoBefore === 's' && isQuote(text, nameStart - 3)) return false;
  if (operator === ':') {
    const followsPartOfAddress = before === '/' || before === '@' || (before === ':' && !hasSpaceAfter);
    return !followsPartOfAddress && !text.startsWith('//', valueStart);
  }
  // In a shell, `NAME= command` gives the variable no value.
  return !hasSpaceAfter || pair.hasSpaceBefore || isQuote(text, valueStart);
}

/** Whether a pair is a setting, whose value is hidden although its name suggests no credential. */
function isSetting(text: string, { name, operator, isNameQuoted, valueStart }: Pair): boolean {
  if (READABLE_NAMES.test(name)) return false;
  if (!isNameQuoted) return operator === '=';
  const opensListOrObject = /[[{]/.test(text.charAt(valueStart));
  return !opensListOrObject;
}

/** `NAME=value`, `--flag=value`, `Name: value` and `"name": "value"`. */
export function addPairSlots(text: string, slots: Slot[], isAssignment: boolean): void {
  let enclosingEnds: number[] = [];
  let hiddenUntil = 0;
  for (const match of matchesOf(PAIR, text)) {
    const pair = pairOf(text, match);
    if (!givesValue(text, pair)) continue;
    const { name, nameStart, valueStart } = pair;
    const expectation = expectationOfPair(pair);
    const isHeader = name === '--header';
    if (expectation || isHeader) {
      enclosingEnds = enclosingEnds.filter((end) => end > nameStart);
      if (enclosingEnds.length >= DEEPEST_NESTING) continue;
      const extent = isHeader ? 'line' : extentOf(text, pair, expectation, isAssignment);
      const value = withoutDelimiter(text, valueAt(text, valueStart, extent), pair.before);
      enclosingEnds.push(value.end);
      const isWeakened = (expectation === 'token' || expectation === 'password') && isDoubtful(text, pair, value);
      slots.push(slotOf(value, { name, expectation: isWeakened ? 'possible' : expectation, isHeader }));
    } else if (nameStart >= hiddenUntil && isSetting(text, pair)) {
      const value = valueAt(text, valueStart, extentOf(text, pair, expectation, isAssignment));
      hiddenUntil = value.end;
      slots.push(slotOf(value, { name }));
    }
  }
}
