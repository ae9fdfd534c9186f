/** The same shape as the model's `Span`, which this folder may not import. */
export interface Offsets {
  start: number;
  end: number;
}

/** Where a match stands. `offset` is where the searched part begins in the whole text. */
export function spanOfMatch(match: RegExpExecArray, offset = 0): Offsets {
  const start = offset + match.index;
  return { start, end: start + match[0].length };
}

/** The part of a match that its last group covers; that group must end where the match does. */
export function spanOfLastGroup(match: RegExpExecArray, offset = 0): Offsets {
  const { end } = spanOfMatch(match, offset);
  return { start: end - (match.at(-1) ?? '').length, end };
}

/** What a sticky pattern matches at an offset; empty when it doesn't. */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : '';
}

/** Like `matchAll`, which would copy the pattern on every call. The pattern must not match the empty string. */
export function* matchesOf(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  let offset = 0;
  while (true) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (!match) return;
    offset = pattern.lastIndex;
    yield match;
  }
}
