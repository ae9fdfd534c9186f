import type { Span } from '../../model/document.js';
import { applySplices, type Splice } from '../../model/splices.js';
import { matchesOf } from '../../text/matches.js';
import { MASK } from '../../text/wording.js';
import { byPosition } from '../spans.js';

/** A span to hide. If it is a detected secret, its vendor's prefix may be shown. */
export type HiddenSpan = Span & { prefix?: string };

const LINE_CONTENT = /\S(?:[^\r\n]*\S)?/g;

/** Joins spans that overlap or touch. */
function joinTouching(hidden: HiddenSpan[]): HiddenSpan[] {
  const joined: HiddenSpan[] = [];
  for (const { start, end, prefix } of hidden.sort(byPosition)) {
    const last = joined.at(-1);
    if (!last || start > last.end) {
      joined.push({ start, end, prefix });
    } else {
      last.end = Math.max(last.end, end);
      if (start === last.start) last.prefix ||= prefix;
    }
  }
  return joined;
}

/** The masks that replace what is hidden. None crosses a line break, so lines keep their numbers. */
export function redactionsFor(text: string, hidden: HiddenSpan[]): Splice[] {
  const redactions: Splice[] = [];
  for (const { start, end, prefix = '' } of joinTouching(hidden)) {
    for (const line of matchesOf(LINE_CONTENT, text.slice(start, end))) {
      const lineStart = start + line.index;
      const mask = line.index === 0 ? prefix + MASK : MASK;
      redactions.push({ start: lineStart, end: lineStart + line[0].length, text: mask });
    }
  }
  return redactions;
}

export function redact(text: string, hidden: HiddenSpan[]): string {
  return hidden.length ? applySplices(text, redactionsFor(text, hidden)) : text;
}
