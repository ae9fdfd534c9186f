// Finds passwords that nothing but their own mix of letters, digits and symbols gives away.
import type { Span } from '../model/document.js';
import { isLookalike } from './lookalikes.js';
import { meetsPasswordRules } from './placeholders.js';
import { referencesIn } from './references.js';
import { gapsBetween, matchesOf, spanOf, trimmed } from './spans.js';
import { hasBothCases, isScrambled, spellingOf } from './spelling.js';

const SHORTEST = 8;
const LONGEST = 200;
const WORD = /[^\s"'`]{8}[^\s"'`]*/g;
const SYMBOL = /[!#$%&*+?@^~()[\]{}<>=|;,]/;
/** Marks that commands, code and paths are made of. A person seldom puts them in a password. */
const SYNTAX = /[/\\()[\]{}<>=|:;,]|&&/;
const NOTATIONS = [
  // A wildcard after a name, or before a file's extension.
  /^[\w.-]+[_.-]\*$|^[\w.*-]*\*\.\w+$/,
  // Text that is masked already.
  /\*{4}/,
  // The format of a date.
  /%[A-Za-z].?%[A-Za-z].?%[A-Za-z]/,
  // A name with a version or a host after it.
  /^[\w.+-]+(?:[@#+]|[<>=~]=)[\^~]?[\w-]+\.[\w.*-]+$/,
  // A revision, or an address with one. Opaque words in it are hidden on their own account.
  /^HEAD[~^]|^[\w@.:-]+\/[\w./-]+[#@][\w./-]+$|^[\w.-]+@[\da-f]{40}$|@sha\d{3}:|:\/\//,
];
const FLAG_NAME = /^--?[a-z][a-z-]*=/;

/** Generated passwords hold any symbol, and next to no words. */
function isGenerated(word: string): boolean {
  const { length, oddities, inWords } = spellingOf(word);
  const isMixed = hasBothCases(word) || (/\d/.test(word) && /[a-z]/i.test(word));
  return isMixed && length >= 6 && oddities >= Math.max(2, length / 5) && inWords <= length / 2;
}

/** Chosen passwords are words with what the rules demand added to them, as in "Summer2024!". */
function isChosen(word: string): boolean {
  if (SYNTAX.test(word)) return false;
  return meetsPasswordRules(word) || (/[a-z]/i.test(word) && /\d/.test(word) && /\w[!$%^&]/.test(word));
}

function isPassword(word: string): boolean {
  if (word.length < SHORTEST || word.length > LONGEST) return false;
  // Dots and colons cut a random value into parts that are each too short to count as opaque.
  const isRandom = SYMBOL.test(word)
    ? isChosen(word) || isGenerated(word)
    : /[.:]/.test(word) && !word.includes('/') && isScrambled(word) && isGenerated(word);
  return isRandom && !NOTATIONS.some((notation) => notation.test(word)) && !isLookalike(word);
}

/** Without an upper-case letter or a digit, nothing tells a password from a pattern or a piece of code. */
function mayHoldPassword(text: string): boolean {
  return text.length >= SHORTEST && /[A-Z\d]/.test(text) && /[^\w\s/-]/.test(text);
}

/** The words of a text that look like passwords. References to variables stay readable. */
export function barePasswordsIn(text: string): Span[] {
  const passwords: Span[] = [];
  if (!mayHoldPassword(text)) return passwords;
  for (const match of matchesOf(WORD, text)) {
    if (!mayHoldPassword(match[0])) continue;
    const { start, end } = spanOf(match);
    const flagLength = FLAG_NAME.exec(match[0])?.[0].length ?? 0;
    // Within a sentence, a comma or a full stop after the word is not a part of it.
    const word = trimmed(text, { start: start + flagLength, end }, '', match[0] === text ? '' : '.,;:');
    const references = referencesIn(text, word).filter((reference) => isSurelyReference(text, reference));
    for (const literal of gapsBetween(references, word)) {
      if (isPassword(text.slice(literal.start, literal.end))) passwords.push(literal);
    }
  }
  return passwords;
}

/** A generated password may happen to hold something like `$ab`. */
function isSurelyReference(text: string, { start, end }: Span): boolean {
  return /^(?:\$\{|\{env:|\$env:|[$%][A-Z_]{3})/.test(text.slice(start, end));
}
