import { spend } from '../../src/limits/effort.js';
import type { Node } from '../../src/model/document.js';

export interface Loosening {
  /** What was added, or, in the base, what is gone. */
  node: Node;
  /** Completes "This change …". */
  what: string;
  /** The node is a list entry, which the message quotes. */
  isEntry?: boolean;
  /** Other text, already masked, that the message quotes. */
  quotation?: string;
  /** Completes "This change …" for several of its kind in one file, which then share a finding. */
  whatOfSeveral?: string;
  /** As in a report. */
  yieldsTo?: Node;
}

/** The items whose key none of the others has. */
export function missingFrom<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  // Each of many projects can compare the same long lists.
  spend(5 * (items.length + others.length));
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
