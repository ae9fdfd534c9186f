import { spend, spendOnText } from '../limits/effort.js';

export type Matcher = (text: string) => boolean;

/** Matches text in which only `*` is special. Each piece is placed leftmost once, so nothing backtracks. */
export function wildcard(pattern: string, star = '*'): Matcher {
  const [first = '', ...middle] = pattern.split(star);
  const last = middle.pop();
  const pieces = middle.filter(Boolean);
  return (text) => {
    spend(1);
    if (last === undefined) return text === first;
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    if (pieces.length > 0) spendOnText(text);
    let position = first.length;
    for (const piece of pieces) {
      const found = text.indexOf(piece, position);
      if (found < 0) return false;
      position = found + piece.length;
    }
    return position <= text.length - last.length;
  };
}

export function anyWildcard(patterns: readonly string[]): Matcher {
  const matchers = patterns.map((pattern) => wildcard(pattern));
  return (text) => matchers.some((matches) => matches(text));
}
