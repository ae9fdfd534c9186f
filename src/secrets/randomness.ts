/** For each letter from a to z, the letters that commonly follow it in words. */
const FOLLOWERS = `bcdfghiklmnprstuvwxy aeilorsuy acehiklorstuy abdegilorsuvy abcdefghijlmnopqrstuvwxy aefilorstuy
aeghilnorsu aeilortu abcdefgklmnoprstvxz aeosu aeis acdefiklopstuvy abceimopsuy acdefgiklmnopstuvy abcdefgiklmnoprstuvwxy
aehiloprstu lu abcdefgiklmnoprstuvwy acehiklmopqstuwy acefhilmoprstuwy abcdefgilmnoprst aeio aehinors aceipt
aceilmnopst aeiou`.split(/\s/);

/** Scores from `randomnessOf`: the least that generated text earns, more than a few words do, and more than any phrase. */
export const FAINT = 1.5;
export const IRREGULAR = 2;
export const RANDOM = 4;

/** What an ordinary pair of characters takes off the score. */
const DECAY = 0.2;
/** Shorter words, such as "k8s" and "s3", are abbreviations as often as not. */
const SHORTEST_WORD = 4;
/** No real value needs more to be judged. */
const SAMPLE = 512;

const SEPARATORS = /[\s_./\\:,;=-]+/;

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}

function isLower(character: string): boolean {
  return character >= 'a' && character <= 'z';
}

function isUpper(character: string): boolean {
  return character >= 'A' && character <= 'Z';
}

/** How unlikely it is, from 0 to 1, that a person wrote the character at `index` after the one before it. */
function surpriseAt(word: string, index: number): number {
  const before = word.charAt(index - 1);
  const current = word.charAt(index);
  if (isDigit(before) && isDigit(current)) return 0.3;
  if (before > '~' || current > '~') return 0;
  const areLetters = (isLower(before) || isUpper(before)) && (isLower(current) || isUpper(current));
  if (!areLetters) return before === current ? 0 : 1;
  if (isLower(before) && isUpper(current)) {
    const startsWord = isLower(word.charAt(index + 1)) && !isUpper(word.charAt(index + 2));
    return startsWord && isLower(word.charAt(index - 2)) ? 0.3 : 1;
  }
  if (!FOLLOWERS[(before.charCodeAt(0) | 32) - 97]?.includes(current.toLowerCase())) return 1;
  return isLower(current) && isUpper(before) && isUpper(word.charAt(index - 2)) ? 0.7 : 0;
}

/**
 * Scores the least word-like stretch of a value: near 0 for words in any letter case, and about 0.4 a character for
 * generated text. Entropy can't tell the two apart at the length of a password.
 */
export function randomnessOf(value: string): number {
  let best = 0;
  let score = 0;
  for (const word of value.slice(0, SAMPLE).split(SEPARATORS)) {
    if (word.length < SHORTEST_WORD) continue;
    for (let index = 1; index < word.length; index++) {
      score = Math.max(0, score + surpriseAt(word, index) - DECAY);
      best = Math.max(best, score);
    }
  }
  return best;
}

/** Whether the value is random throughout, as opposed to words around an id. */
export function isDenselyRandom(value: string): boolean {
  return randomnessOf(value) >= Math.max(IRREGULAR, 0.2 * Math.min(value.length, SAMPLE));
}

/** Long and random enough to be a token wherever it stands. */
export function isOpaque(value: string): boolean {
  return value.length >= 16 && (randomnessOf(value) >= RANDOM || isDenselyRandom(value));
}
