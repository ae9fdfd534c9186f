import { distance } from 'fastest-levenshtein';

/** The candidate that the word is most likely a misspelling of. Letter case, `-` and `_` don't count. */
export function closest(
  word: string,
  candidates: Iterable<string>,
  maxEdits = Math.max(2, word.length / 3),
): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const typed = plain(word);
  let best: string | undefined;
  for (const candidate of candidates) {
    const target = plain(candidate);
    if (Math.abs(target.length - typed.length) > maxEdits || target.length > 200) continue;
    const edits = distance(typed, target);
    if (edits <= maxEdits) [best, maxEdits] = [candidate, edits - 1];
  }
  return best;
}

export function suggestion(word: string, candidates: readonly string[]): string {
  const meant =
    closest(word, candidates) ??
    candidates.find((candidate) => word.length > 2 && (candidate.includes(word) || word.includes(candidate)));
  return meant === undefined ? '' : ` (did you mean "${meant}"?)`;
}
