import type { Span } from '../../model/document.js';
import type { Purpose } from '../classify/purpose.js';

/** A place in a text where a value is given to something. Detection judges the value; masking just hides it. */
export interface Slot extends Span, Purpose {}

/** Spelled out, because spreading objects is many times slower and a file may have a million slots. */
export function slotOf({ start, end }: Span, { name, expectation, kind, isHeader }: Purpose): Slot {
  return { start, end, name, expectation, kind, isHeader };
}
