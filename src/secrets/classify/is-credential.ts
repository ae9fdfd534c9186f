import { decodeBase64 } from './base64.js';
import { isCounting, isFiller } from './filler.js';
import { isLookalike } from './lookalikes.js';
import { hasChosenNumber, hasGenericWord, meetsPasswordRules, SYMBOL } from './password-traits.js';
import { isPlaceholder } from './placeholders.js';
import { type Expectation, isFromName } from './purpose.js';
import { FAINT, isDenselyRandom, isOpaque, RANDOM, randomnessOf, SAMPLE_LENGTH } from './randomness.js';
import { isOddlySpelt, isScrambled } from './word-statistics.js';

export const SHORTEST_SECRET = 6;
const SHORTEST_TOKEN = 8;
/** From here on, letters alone make a passphrase and not just a word. */
const SHORTEST_PASSPHRASE = 14;

const FEWEST_DIGITS: Partial<Record<Expectation, number>> = { password: SHORTEST_SECRET, token: 10 };
const FEWEST_DIGITS_ELSEWHERE = 24;
/** A name such as `EU-WEST1` or `billing-prod2`, or a list such as `read,write`. */
const RESOURCE_NAME = /^[A-Z\d-]+-[A-Z\d]+$|^(?:[a-z]+[_-])+[a-z]*\d{0,4}$|^(?:[a-z]+\d?,)+[a-z]+\d?$/;
/** How Solana's tools write a private key. */
const KEY_BYTES = /^\[\d{1,3}(?:, ?\d{1,3}){31,}\]$/;
/** Written like a relative path, but those seldom have a capital and no extension. */
const TWO_PARTS = /^(?=.*[A-Z])[A-Za-z\d]+\/[A-Za-z\d]+$/;
const EXCLAMATION = /^[a-z]+[!?]$/;
/** A lookup key, or a setting's name, with at most a short id or a UUID after it. */
const WORDS_AND_ID = /^(?:[a-z]+\d?[_-]){2,}[a-z\d]{1,8}$|^(?:[a-z]+:){2,}[\w-]+$|^(?:[A-Z][a-z]+)+[A-Z]{0,4}v?\d$/;
const TWELVE_TO_24_WORDS = /^[a-z]{3,8}(?: [a-z]{3,8}){11,23}$/;
const WORD_OF_PROSE = /\b(?:the|your|and)\b/;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const TWO_TO_TEN_WORDS = /^[^\s,:()]+(?: [^\s,:()]+){1,9}$/;
const TOKEN_CHARACTERS = /^[\w+/=.~%-]+$/;

function isRecoveryPhrase(value: string): boolean {
  if (!TWELVE_TO_24_WORDS.test(value)) return false;
  const distinctWords = new Set(value.split(' '));
  return distinctWords.size > 9 && !WORD_OF_PROSE.test(value);
}

function isEncodedPlaceholder(value: string): boolean {
  const decoded = decodeBase64(value);
  return decoded !== undefined && /^[A-Za-z _<>-]{8,}$/.test(decoded) && isPlaceholder(decoded);
}

function isGeneratedValue(value: string): boolean {
  if (/\s/.test(value)) return false;
  // A home-made token may have words for a prefix.
  const body = value.slice(Math.max(value.lastIndexOf('_'), value.lastIndexOf('-')) + 1);
  const isRandom = (part: string): boolean => isDenselyRandom(part) && !hasGenericWord(part);
  if (isScrambled(value)) return true;
  return randomnessOf(value) >= RANDOM || isRandom(value) || (body.length >= 12 && isRandom(body));
}

/** A few words that don't read like a remark. */
function isPassphrase(value: string): boolean {
  if (!TWO_TO_TEN_WORDS.test(value) || hasGenericWord(value)) return false;
  return value.split(' ').length > 2 || (SYMBOL.test(value) && /\d/.test(value)) || isDenselyRandom(value);
}

/** Whether the value is the name of a variable. A password may be written in capitals and underscores too. */
function readsAsVariableName(value: string, expectation: Expectation): boolean {
  if (!VARIABLE_NAME.test(value)) return false;
  return expectation !== 'password' || hasGenericWord(value) || randomnessOf(value) < FAINT;
}

/** Whether words, with or without digits and symbols, are someone's choice and not a description or a default. */
function isChosenByPerson(value: string, expectation: Expectation): boolean {
  if (readsAsVariableName(value, expectation)) return false;
  if (/\s/.test(value)) return expectation === 'password' && isPassphrase(value);
  if (EXCLAMATION.test(value)) return false;
  if (isOddlySpelt(value) && !hasGenericWord(value)) return true;
  if (SYMBOL.test(value)) return /[A-Za-z]/.test(value) && (expectation === 'password' || /\d/.test(value));
  if (expectation === 'token' && RESOURCE_NAME.test(value)) return false;
  if (hasChosenNumber(value)) return true;
  if (hasGenericWord(value)) return false;
  if (expectation === 'password') {
    return /\d|[a-z][A-Z]/.test(value) || value.length >= SHORTEST_PASSPHRASE || randomnessOf(value) >= FAINT;
  }
  return /^[A-Za-z\d]+$/.test(value) && (/\d/.test(value) || value.length >= 20 || randomnessOf(value) >= FAINT);
}

/** Whether the value mixes letter cases, beyond a capital in its first two characters. */
function mixesCasesAfterStart(value: string): boolean {
  return /[a-z]/.test(value) && /..[A-Z]/.test(value);
}

/** Whether a literal value is a credential, in a place that has this expectation. */
export function isCredential(literal: string, expectation: Expectation): boolean {
  if (literal.length < (expectation === 'password' ? SHORTEST_SECRET : SHORTEST_TOKEN)) return false;
  const value = literal.slice(0, SAMPLE_LENGTH);
  if (/^\d+$/.test(value)) {
    return value.length >= (FEWEST_DIGITS[expectation] ?? FEWEST_DIGITS_ELSEWHERE) && !isFiller(value);
  }
  if (isFromName(expectation) && (isRecoveryPhrase(value) || KEY_BYTES.test(value))) return true;
  if (expectation === 'password' && TWO_PARTS.test(value) && randomnessOf(value) >= FAINT) return !isPlaceholder(value);
  if (isLookalike(value) || isPlaceholder(value) || isEncodedPlaceholder(value)) return false;
  // People do end real passwords by counting.
  if (expectation !== 'password' && isCounting(value)) return false;
  if (expectation === 'unnamed' && !mixesCasesAfterStart(value)) return false;
  if (!isFromName(expectation)) return TOKEN_CHARACTERS.test(value) && isOpaque(value);
  const isSurelyForSecret = expectation === 'password' || expectation === 'token';
  if (!isSurelyForSecret && WORDS_AND_ID.test(value)) return false;
  if (isGeneratedValue(value)) return true;
  return isSurelyForSecret ? isChosenByPerson(value, expectation) : meetsPasswordRules(value);
}
