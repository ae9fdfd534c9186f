import { distance } from 'fastest-levenshtein';

/** Counting edits takes quadratic time. */
const LONGEST_COMPARED = 200;

/** The candidate that the word is most likely a misspelling of. Letter case, `-` and `_` don't count. */
export function closest(
  word: string,
  candidates: Iterable<string>,
  maxEdits = Math.max(2, word.length / 3),
): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const typed = plain(word);
  let best: string | undefined;
  let editsAllowed = maxEdits;
  for (const candidate of candidates) {
    const target = plain(candidate);
    if (Math.abs(target.length - typed.length) > editsAllowed || target.length > LONGEST_COMPARED) continue;
    const edits = distance(typed, target);
    if (edits > editsAllowed) continue;
    best = candidate;
    // From here on, only a closer candidate will do.
    editsAllowed = edits - 1;
  }
  return best;
}

/** The end of a message about an unknown word: empty, or a question in brackets. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const meant =
    closest(word, candidates) ??
    candidates.find((candidate) => word.length > 2 && (candidate.includes(word) || word.includes(candidate)));
  return meant === undefined ? '' : ` (did you mean "${meant}"?)`;
}
