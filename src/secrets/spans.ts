import type { Span } from '../model/document.js';
import type { Secret } from '../model/secret.js';
import { firstIndexWhere } from '../text/collections.js';

/** A credential, located in the text that was searched. */
export type Hit = Omit<Secret, 'node' | 'value'>;

export function spanOf(match: RegExpExecArray, offset = 0): Span {
  const start = offset + match.index;
  return { start, end: start + match[0].length };
}

/** The part of a match that its last group covers; that group must end where the match does. */
export function tailOf(match: RegExpExecArray, offset = 0): Span {
  const { end } = spanOf(match, offset);
  return { start: end - (match.at(-1) ?? '').length, end };
}

/** What a sticky pattern matches at an offset; empty when it doesn't. */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : '';
}

/** Like `matchAll`, which would copy the pattern on every call. The pattern must not match the empty string. */
export function* matchesOf(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  for (let offset = 0; ;) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (!match) return;
    offset = pattern.lastIndex;
    yield match;
  }
}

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

export function trimmed(text: string, { start, end }: Span, leading = ' \t\r\n', trailing = leading): Span {
  while (start < end && leading.includes(text.charAt(start))) start++;
  while (start < end && trailing.includes(text.charAt(end - 1))) end--;
  return { start, end };
}
