import { matchesOf } from '../../text/matches.js';
import { type ArgumentPurpose, CommandReader } from './command-reader.js';
import { addLoginSlots } from './logins.js';
import { addPairSlots } from './pairs.js';
import { type Slot, slotOf } from './slots.js';
import { addUrlSlots } from './url-slots.js';
import { isQuote, valueAt } from './value-extent.js';

const WORD = /[^\s"'\u201c\u201d\u2018\u2019]+/g;
const SCHEME_WORD = /\b(?:[Bb]earer|BEARER|Basic) (?=\S)/g;
/** What separates the items of a list that is quoted, commented out or continued on the next line. */
const BETWEEN_ARGUMENTS = new Set([',', '\\', '//', '#']);
const LOOKAHEAD = 120;

/** Values that follow a flag. Quotes are ignored between words, so a command inside a quoted one is read too. */
function addArguments(text: string, slots: Slot[]): void {
  let wordEnd = 0;
  const reader = new CommandReader(() => text.slice(wordEnd, wordEnd + LOOKAHEAD));
  let readUntil = 0;
  for (const match of matchesOf(WORD, text)) {
    const word = match[0];
    const { index } = match;
    if (BETWEEN_ARGUMENTS.has(word)) continue;
    wordEnd = index + word.length;
    const argument = reader.read(word.endsWith('\\') ? word.slice(0, -1) : word);
    if (!(argument?.expectation || argument?.isHeader) || index < readUntil) continue;
    const { offset } = argument;
    const isQuoted = offset === undefined && isQuote(text, index - 1);
    const valueStart = isQuoted ? index - 1 : index + (offset ?? 0);
    const value = valueAt(text, valueStart, 'word');
    readUntil = value.end;
    slots.push(slotOf(value, argument));
  }
}

function addSchemes(text: string, slots: Slot[]): void {
  for (const { index } of matchesOf(SCHEME_WORD, text)) {
    slots.push(slotOf(valueAt(text, index, 'word'), { expectation: 'possible', kind: 'token' }));
  }
}

/**
 * Every slot in a command line, a connection string, a URL or JSON.
 * The text itself comes first, if its document gives it a purpose.
 */
export function slotsIn(text: string, purpose: ArgumentPurpose = {}): Slot[] {
  const isSlot = purpose.expectation || purpose.isHeader;
  const slots = isSlot ? [slotOf({ start: purpose.offset ?? 0, end: text.length }, purpose)] : [];
  if (text.includes('=') || text.includes(':')) addPairSlots(text, slots, purpose.isAssignment ?? false);
  if (/[\s,]/.test(text)) {
    addArguments(text, slots);
    addSchemes(text, slots);
  }
  addUrlSlots(text, slots);
  addLoginSlots(text, slots);
  return slots;
}
