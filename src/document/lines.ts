import type { Document, Span } from '../model/document.js';
import { cached, firstIndexWhere } from '../text/collections.js';

const lineStarts = new WeakMap<Document, number[]>();

function startsOf(document: Document): number[] {
  return cached(lineStarts, document, () => [
    0,
    ...Array.from(document.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
  ]);
}

export interface Line extends Span {
  /** From 1. */
  number: number;
}

/** The line that holds the offset, without its line end. */
export function lineAt(document: Document, offset: number): Line {
  const starts = startsOf(document);
  const number = firstIndexWhere(starts, (start) => start > offset);
  const next = starts[number];
  const end =
    next === undefined ? document.text.length : next - (document.text.startsWith('\r\n', next - 2) && next > 1 ? 2 : 1);
  return { number, start: starts[number - 1] ?? 0, end };
}
