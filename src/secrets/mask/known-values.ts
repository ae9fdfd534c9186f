import type { Span } from '../../model/document.js';
import { SHORTEST_SECRET } from '../classify/is-credential.js';
import { decode, PERCENT_SIGNS } from '../escapes.js';

/** Long values are kept in pieces, so a lookup costs the same for any length, and a cut-off quotation is found too. */
const PIECE_LENGTH = 16;
/** A longer value is not used as a name. */
const LONGEST_RESPELT = 100;
/** The largest number that V8 keeps without allocating. */
const SMALL_INTEGER = 2 ** 30 - 1;

/** Hosts and package names lose their letter case and the difference between separators. Every offset is kept. */
function fold(text: string): string {
  return text.replaceAll('\u0130', 'i').toLowerCase().replace(/[_.]/g, '-');
}

/** The value as a part of a variable's name that was made from it. */
function inSnakeCase(value: string): string {
  return value
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/^[_\d]+|_$/g, '');
}

function spellingsOf(value: string): Set<string> {
  const spellings = [value];
  if (value.length <= LONGEST_RESPELT) spellings.push(value.replace(/[-_.]+/g, '-'), inSnakeCase(value));
  const mayBeEncoded = /[^\w.-]/.test(value);
  if (mayBeEncoded) spellings.push(...encodingsOf(value));
  return new Set(spellings);
}

function encodingsOf(value: string): string[] {
  // Encoding a URI fails on half a surrogate pair, so that is replaced.
  const wellFormed = value.toWellFormed();
  const percentDecoded = decode(value, 0, PERCENT_SIGNS).text;
  const escaped = JSON.stringify(value).slice(1, -1);
  const formEncoded = new URLSearchParams({ '': wellFormed }).toString().slice(1);
  return [escaped, percentDecoded, formEncoded, encodeURIComponent(wellFormed), encodeURI(wellFormed)];
}

/**
 * A number for the few characters from `start` on, which is equal wherever they are. It is asked for at every offset of
 * every text, and V8 would file each such substring in its table of strings.
 */
function startCode(text: string, start: number): number {
  let code = 0;
  for (let at = start; at < start + SHORTEST_SECRET; at++) code = (code * 31 + text.charCodeAt(at)) & SMALL_INTEGER;
  return code;
}

/** Finds remembered values in any text, in a time that doesn't depend on how many there are. */
export class KnownValues {
  private readonly pieces = new Set<string>();
  /** The lengths of the pieces that have the same `startCode`. */
  private readonly lengthsByStart = new Map<number, number[]>();

  add(value: string): void {
    for (const spelling of spellingsOf(value)) {
      const folded = fold(spelling);
      for (let start = 0; start + PIECE_LENGTH < folded.length; start += PIECE_LENGTH) {
        this.addPiece(folded.slice(start, start + PIECE_LENGTH));
      }
      if (folded.length >= SHORTEST_SECRET) this.addPiece(folded.slice(-PIECE_LENGTH));
    }
  }

  /** In order; the spans may overlap. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    if (!this.pieces.size) return spans;
    const folded = fold(text);
    for (let start = 0; start + SHORTEST_SECRET <= folded.length; start++) {
      const lengths = this.lengthsByStart.get(startCode(folded, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end <= folded.length && this.pieces.has(folded.slice(start, end))) spans.push({ start, end });
      }
    }
    return spans;
  }

  private addPiece(piece: string): void {
    const start = startCode(piece, 0);
    const lengths = this.lengthsByStart.get(start) ?? [];
    if (!lengths.includes(piece.length)) this.lengthsByStart.set(start, [...lengths, piece.length]);
    this.pieces.add(piece);
  }
}
