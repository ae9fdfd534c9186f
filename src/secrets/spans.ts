import type { Span } from '../model/document.js';
import type { Secret } from '../model/secret.js';
import { firstIndexWhere } from '../text/collections.js';

/** A credential, located in the text that was searched. */
export type Hit = Omit<Secret, 'node' | 'value'>;

/** File order, and the longer first of two that start together. */
export function byPosition(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/** Sorts the spans and lets `settle` make one of any two that overlap. */
export function withoutOverlaps<Item extends Span>(spans: Item[], settle: (first: Item, second: Item) => Item): Item[] {
  const kept: Item[] = [];
  for (const span of spans.sort(byPosition)) {
    const last = kept.at(-1);
    if (last && span.start < last.end) kept[kept.length - 1] = settle(last, span);
    else kept.push(span);
  }
  return kept;
}

/** The parts of `whole` that no span covers. The spans are sorted by their start. */
export function gapsBetween(spans: Iterable<Span>, whole: Span): Span[] {
  const gaps: Span[] = [];
  let start = whole.start;
  for (const span of spans) {
    if (span.start >= whole.end) break;
    if (span.start > start) gaps.push({ start, end: span.start });
    start = Math.max(start, span.end);
  }
  if (start < whole.end) gaps.push({ start, end: whole.end });
  return gaps;
}

/** The one of the sorted, disjoint spans that holds `inner`. */
export function spanAround<Item extends Span>(spans: readonly Item[], inner: Span): Item | undefined {
  const found = spans[firstIndexWhere(spans, ({ start }) => start > inner.start) - 1];
  return found && found.end >= inner.end ? found : undefined;
}

/** The span without any of the `leading` characters at its start, or of the `trailing` ones at its end. */
export function trimmed(text: string, { start, end }: Span, leading = ' \t\r\n', trailing = leading): Span {
  while (start < end && leading.includes(text.charAt(start))) start++;
  while (start < end && trailing.includes(text.charAt(end - 1))) end--;
  return { start, end };
}
