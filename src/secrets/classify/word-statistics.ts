import { matchesOf } from '../../text/matches.js';
import { isOddPair, SAMPLE_LENGTH } from './randomness.js';

/** A word in any letter case, or a number. A name in camel case has one for each hump. */
const CHUNK = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const LONGEST_FRAGMENT = 2;
const SHORTEST_SCRAMBLED = 10;

/** How a value's letters and digits fall into words. Unlike `randomnessOf`, this doesn't depend on its symbols. */
export interface WordStatistics {
  /** The number of letters and digits. */
  length: number;
  /** Counts unusual pairs of letters, and fragments of one or two letters that are run together with other text. */
  oddities: number;
  /** The number of letters that stand in pronounceable words. */
  inWords: number;
  /** The length of the longest such word. */
  longestWord: number;
}

function oddPairsIn(word: string): number {
  let pairs = 0;
  for (let index = 1; index < word.length; index++) {
    if (isOddPair(word.charCodeAt(index - 1), word.charCodeAt(index))) pairs++;
  }
  return pairs;
}

export function wordStatisticsOf(value: string): WordStatistics {
  const sample = value.slice(0, SAMPLE_LENGTH);
  const spelling = { length: 0, oddities: 0, inWords: 0, longestWord: 0 };
  for (const match of matchesOf(CHUNK, sample)) {
    const chunk = match[0];
    spelling.length += chunk.length;
    if (/^\d/.test(chunk)) continue;
    const oddPairs = oddPairsIn(chunk);
    spelling.oddities += oddPairs;
    if (chunk.length <= LONGEST_FRAGMENT) {
      const neighbours = sample.charAt(match.index - 1) + sample.charAt(match.index + chunk.length);
      if (/[A-Za-z\d]/.test(neighbours)) spelling.oddities++;
    } else if (oddPairs <= chunk.length / 6) {
      spelling.inWords += chunk.length;
      spelling.longestWord = Math.max(spelling.longestWord, chunk.length);
    }
  }
  return spelling;
}

export function hasBothCases(value: string): boolean {
  return /[a-z]/.test(value) && /[A-Z]/.test(value);
}

/** Whether letter case changes at random. This tells generated values that are too short for `randomnessOf`. */
export function isScrambled(value: string): boolean {
  if (value.length < SHORTEST_SCRAMBLED || !hasBothCases(value)) return false;
  const { length, oddities, inWords } = wordStatisticsOf(value);
  const leastOddities = inWords < length / 2 ? Math.max(2, length / 6) : Math.max(3, length / 4);
  return oddities >= leastOddities;
}

/** A weaker sign than `isScrambled`: both letter cases, and not just words in the way that names are made of them. */
export function isOddlySpelt(value: string): boolean {
  if (value.length < SHORTEST_SCRAMBLED || !hasBothCases(value)) return false;
  const { length, oddities, inWords } = wordStatisticsOf(value);
  const changesCaseMidWord = /[A-Z]{2}[a-z]|[a-z][A-Z]{2}/.test(value);
  return oddities >= length / 12 && (changesCaseMidWord || inWords < 0.75 * length);
}
