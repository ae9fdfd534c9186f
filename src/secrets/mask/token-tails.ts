// A vendor may issue tokens with characters that our pattern lacks, so masking goes on to the end of the word.
import type { Span } from '../../model/document.js';
import { matchesOf, spanOfMatch } from '../../text/matches.js';
import { FAINT, randomnessOf } from '../classify/randomness.js';
import { byPosition } from '../spans.js';

/** What surely starts something else: a space, a quote, a host, the next pair or command, or a reference. */
const WORD_END =
  /[\s"'`\u201c\u201d]|\\[nrt"](?![A-Za-z\d])|@[a-z\d-]{1,63}[.:/]|[?&;,#][A-Za-z_-]{1,30}=[^=]|&&|>>|\$\{/g;
/** The text between the marks that may as well separate a token from a path, a domain or the rest of a sentence. */
const TAIL_PIECE = /[^/\\.,;:|()[\]{}<>?#*\u2026]+/g;
const READABLE_PIECE = /^[A-Za-z][a-z]*(?:[-_][a-z]+)*\d?$/;

function endOfWord(text: string, offset: number): number {
  WORD_END.lastIndex = offset;
  return WORD_END.exec(text)?.index ?? text.length;
}

/** Where the last piece ends that could belong to the token. A readable rest, such as `/sse` or `.md`, stays. */
function endOfTail(text: string, rest: Span): number {
  let end = rest.start;
  for (const piece of matchesOf(TAIL_PIECE, text.slice(rest.start, rest.end))) {
    const isReadable = piece.index > 0 && READABLE_PIECE.test(piece[0]) && randomnessOf(piece[0]) < FAINT;
    if (!isReadable) end = spanOfMatch(piece, rest.start).end;
  }
  return end;
}

/** The rest of each word that a token begins. */
export function tailsOf(text: string, tokens: Span[]): Span[] {
  const tails: Span[] = [];
  let readUntil = 0;
  for (const { end: start } of tokens.toSorted(byPosition)) {
    if (start < readUntil) continue;
    readUntil = endOfWord(text, start);
    const end = endOfTail(text, { start, end: readUntil });
    if (end > start) tails.push({ start, end });
  }
  return tails;
}
