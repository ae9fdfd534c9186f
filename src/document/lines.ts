import type { Document, Span } from '../model/document.js';
import { cached, firstIndexWhere } from '../text/collections.js';

const lineStarts = new WeakMap<Document, number[]>();

function lineStartsOf(document: Document): number[] {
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
  const starts = lineStartsOf(document);
  const number = firstIndexWhere(starts, (start) => start > offset);
  const start = starts[number - 1] ?? 0;
  const nextStart = starts[number];
  if (nextStart === undefined) return { number, start, end: document.text.length };
  const endsInCrLf = nextStart > 1 && document.text.startsWith('\r\n', nextStart - 2);
  return { number, start, end: nextStart - (endsInCrLf ? 2 : 1) };
}
