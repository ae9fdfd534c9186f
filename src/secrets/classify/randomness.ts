import { matchesOf } from '../../text/matches.js';

/** For each letter from a to z, the letters that commonly follow it in words. */
const FOLLOWERS = `bcdfghiklmnprstuvwxy aeilorsuy acehiklorstuy abdegilorsuvy abcdefghijlmnopqrstuvwxy aefilorstuy
aeghilnorsu aeilortu abcdefgklmnoprstvxz aeosu aeis acdefiklopstuvy abceimopsuy acdefgiklmnopstuvy abcdefgiklmnoprstuvwxy
aehiloprstu lu abcdefgiklmnoprstuvwy acehiklmopqstuwy acefhilmoprstuwy abcdefgilmnoprst aeio aehinors aceipt
aceilmnopst aeiou`
  .replaceAll('\n', ' ')
  .split(' ');

/**
 * Scores from `randomnessOf`: the least that generated text earns, more than a few words do, and more
 * than any phrase.
 */
export const FAINT = 1.5;
export const IRREGULAR = 2;
export const RANDOM = 4;
/** Less than any opaque value earns. */
const ABBREVIATED = 3;

/** What an ordinary pair of characters takes off the score. */
const DECAY = 0.2;
/** Shorter words, such as "k8s" and "s3", are abbreviations as often as not. */
const SHORTEST_WORD = 4;
export const SHORTEST_OPAQUE = 16;
/** The start of a longer value says as much as all of it. */
export const SAMPLE_LENGTH = 512;

const LAST_PRINTABLE_ASCII = 126;
/** Setting this bit turns an ASCII capital into its lower-case letter. */
const LOWER_CASE_BIT = 32;

const LONG_WORD = /[\w.+/=~$%:-]{16}[\w.+/=~$%:-]*/g;
const SEPARATORS = ' \t\r\n_./\\:,;=-';

/** 0 outside the text. Reading past the end would make the engine drop its fast code for these loops. */
export function charCodeOrZero(text: string, index: number): number {
  return index >= 0 && index < text.length ? text.charCodeAt(index) : 0;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isLower(code: number): boolean {
  return code >= 97 && code <= 122;
}

function isUpper(code: number): boolean {
  return code >= 65 && code <= 90;
}

function placeInAlphabet(code: number): number {
  return (code | LOWER_CASE_BIT) - 97;
}

function isLetter(code: number): boolean {
  return isLower(code | LOWER_CASE_BIT);
}

function bitsOfLetters(letters: string): number {
  return [...letters].reduce((bits, letter) => bits | (1 << placeInAlphabet(letter.charCodeAt(0))), 0);
}

/** For each letter, a bit for each letter in `FOLLOWERS`. Every character of a file may be looked up here. */
let followerBits: number[] | undefined;

/** Whether two letters, in any case, seldom follow each other in words. */
export function isOddPair(before: number, current: number): boolean {
  followerBits ??= FOLLOWERS.map(bitsOfLetters);
  const followers = followerBits[placeInAlphabet(before)] ?? 0;
  return (followers & (1 << placeInAlphabet(current))) === 0;
}

/** How unlikely it is, from 0 to 1, that a person wrote the character at `index` after the one before it. */
function surpriseAt(text: string, index: number): number {
  const before = text.charCodeAt(index - 1);
  const current = text.charCodeAt(index);
  if (isDigit(before) && isDigit(current)) return 0.3;
  if (before > LAST_PRINTABLE_ASCII || current > LAST_PRINTABLE_ASCII) return 0;
  if (!isLetter(before) || !isLetter(current)) return before === current ? 0 : 1;
  if (isLower(before) && isUpper(current)) {
    const startsWord = isLower(charCodeOrZero(text, index + 1)) && !isUpper(charCodeOrZero(text, index + 2));
    return startsWord && isLower(charCodeOrZero(text, index - 2)) ? 0.3 : 1;
  }
  if (isOddPair(before, current)) return 1;
  const endsRunOfCapitals = isLower(current) && isUpper(before) && isUpper(charCodeOrZero(text, index - 2));
  return endsRunOfCapitals ? 0.7 : 0;
}

/** Several checks in a row ask about the same value. */
let lastScored = { value: '', score: 0 };

/**
 * Scores the least word-like stretch of a value: near 0 for words in any letter case, and about 0.4 a character for
 * generated text. Entropy can't tell the two apart at the length of a password.
 */
export function randomnessOf(value: string): number {
  if (value !== lastScored.value) lastScored = { value, score: scoreOf(value) };
  return lastScored.score;
}

function scoreOf(value: string): number {
  const length = Math.min(value.length, SAMPLE_LENGTH);
  let best = 0;
  let score = 0;
  for (let start = 0, end = 0; end <= length; end++) {
    const code = charCodeOrZero(value, end);
    const isWithinWord = end < length && (isLetter(code) || isDigit(code) || !SEPARATORS.includes(value.charAt(end)));
    if (isWithinWord) continue;
    const isLongEnough = end - start >= SHORTEST_WORD;
    for (let index = start + 1; isLongEnough && index < end; index++) {
      score = Math.max(0, score + surpriseAt(value, index) - DECAY);
      best = Math.max(best, score);
    }
    start = end + 1;
  }
  return best;
}

/** Abbreviations such as "Mcpjson" score a little, but lack the digits and runs of capitals that tokens have. */
function mayHoldToken(word: string): boolean {
  const score = word.length > SAMPLE_LENGTH ? RANDOM : randomnessOf(word);
  return score >= ABBREVIATED || (score >= FAINT && /[\d_]|[A-Z]{2}/.test(word));
}

/** The unbroken parts of a text that are long and random enough to hold a token. */
export function oddWordsIn(text: string): RegExpExecArray[] {
  const words: RegExpExecArray[] = [];
  if (text.length < SHORTEST_OPAQUE) return words;
  for (const word of matchesOf(LONG_WORD, text)) if (mayHoldToken(word[0])) words.push(word);
  return words;
}

/** Whether the value is random throughout, as opposed to words around an id. */
export function isDenselyRandom(value: string): boolean {
  return randomnessOf(value) >= Math.max(IRREGULAR, 0.2 * Math.min(value.length, SAMPLE_LENGTH));
}

/** Long and random enough to be a token wherever it stands. */
export function isOpaque(value: string): boolean {
  return value.length >= SHORTEST_OPAQUE && (randomnessOf(value) >= RANDOM || isDenselyRandom(value));
}
