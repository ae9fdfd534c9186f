import { decodeBase64 } from './base64.js';
import { isLookalike } from './lookalikes.js';
import { isNamed, type Role } from './names.js';
import {
  hasChosenNumber,
  hasGenericWord,
  isCounting,
  isFiller,
  isPlaceholder,
  meetsPasswordRules,
  SYMBOL,
} from './placeholders.js';
import { FAINT, isDenselyRandom, isOpaque, RANDOM, randomnessOf, SAMPLE } from './randomness.js';
import { isOddlySpelt, isScrambled } from './spelling.js';

export const SHORTEST_SECRET = 6;
const SHORTEST_TOKEN = 8;
/** From here on, letters alone make a passphrase and not just a word. */
const SHORTEST_PASSPHRASE = 14;

const FEWEST_DIGITS: Partial<Record<Role, number>> = { password: SHORTEST_SECRET, token: 10 };
const RESOURCE_NAME = /^[A-Z\d-]+-[A-Z\d]+$|^(?:[a-z]+[_-])+[a-z]*\d{0,4}$|^(?:[a-z]+\d?,)+[a-z]+\d?$/;
/** How Solana's tools write a private key. */
const KEY_BYTES = /^\[\d{1,3}(?:, ?\d{1,3}){31,}\]$/;
/** Written like a relative path, but those seldom have a capital and no extension. */
const TWO_PARTS = /^(?=.*[A-Z])[A-Za-z\d]+\/[A-Za-z\d]+$/;
const EXCLAMATION = /^[a-z]+[!?]$/;
/** A lookup key, or a setting's name, with at most a short id or a UUID after it. */
const WORDS_AND_ID = /^(?:[a-z]+\d?[_-]){2,}[a-z\d]{1,8}$|^(?:[a-z]+:){2,}[\w-]+$|^(?:[A-Z][a-z]+)+[A-Z]{0,4}v?\d$/;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

function isRecoveryPhrase(value: string): boolean {
  return (
    /^[a-z]{3,8}(?: [a-z]{3,8}){11,23}$/.test(value) &&
    new Set(value.split(' ')).size > 9 &&
    !/\b(?:the|your|and)\b/.test(value)
  );
}

function isEncodedPlaceholder(value: string): boolean {
  const decoded = decodeBase64(value);
  return decoded !== undefined && /^[A-Za-z _<>-]{8,}$/.test(decoded) && isPlaceholder(decoded);
}

function isGenerated(value: string): boolean {
  if (/\s/.test(value)) return false;
  // A home-made token may have words for a prefix.
  const body = value.slice(Math.max(value.lastIndexOf('_'), value.lastIndexOf('-')) + 1);
  const isRandom = (part: string): boolean => isDenselyRandom(part) && !hasGenericWord(part);
  if (isScrambled(value)) return true;
  return randomnessOf(value) >= RANDOM || isRandom(value) || (body.length >= 12 && isRandom(body));
}

/** A few words that don't read like a remark. */
function isPassphrase(value: string): boolean {
  if (!/^[^\s,:()]+(?: [^\s,:()]+){1,9}$/.test(value) || hasGenericWord(value)) return false;
  return value.split(' ').length > 2 || (SYMBOL.test(value) && /\d/.test(value)) || isDenselyRandom(value);
}

/** Whether words, with or without digits and symbols, are someone's choice and not a description or a default. */
function isChosenByPerson(value: string, role: Role): boolean {
  if (VARIABLE_NAME.test(value) && (role !== 'password' || hasGenericWord(value) || randomnessOf(value) < FAINT))
    return false;
  if (/\s/.test(value)) return role === 'password' && isPassphrase(value);
  if (EXCLAMATION.test(value)) return false;
  if (isOddlySpelt(value) && !hasGenericWord(value)) return true;
  if (SYMBOL.test(value)) return /[A-Za-z]/.test(value) && (role === 'password' || /\d/.test(value));
  if (role === 'token' && RESOURCE_NAME.test(value)) return false;
  if (hasChosenNumber(value)) return true;
  if (hasGenericWord(value)) return false;
  if (role === 'password')
    return /\d|[a-z][A-Z]/.test(value) || value.length >= SHORTEST_PASSPHRASE || randomnessOf(value) >= FAINT;
  return /^[A-Za-z\d]+$/.test(value) && (/\d/.test(value) || value.length >= 20 || randomnessOf(value) >= FAINT);
}

/** Whether a literal value is a credential, in a place that has this role. */
export function isCredential(literal: string, role: Role): boolean {
  if (literal.length < (role === 'password' ? SHORTEST_SECRET : SHORTEST_TOKEN)) return false;
  const value = literal.slice(0, SAMPLE);
  if (/^\d+$/.test(value)) return value.length >= (FEWEST_DIGITS[role] ?? 24) && !isFiller(value);
  if (isNamed(role) && (isRecoveryPhrase(value) || KEY_BYTES.test(value))) return true;
  if (role === 'password' && TWO_PARTS.test(value) && randomnessOf(value) >= FAINT) return !isPlaceholder(value);
  if (isLookalike(value) || isPlaceholder(value) || isEncodedPlaceholder(value)) return false;
  // People do end real passwords by counting.
  if (role !== 'password' && isCounting(value)) return false;
  if (role === 'unnamed' && !(/[a-z]/.test(value) && /..[A-Z]/.test(value))) return false;
  if (!isNamed(role)) return /^[\w+/=.~%-]+$/.test(value) && isOpaque(value);
  if (role !== 'password' && role !== 'token' && WORDS_AND_ID.test(value)) return false;
  if (isGenerated(value)) return true;
  return role === 'password' || role === 'token' ? isChosenByPerson(value, role) : meetsPasswordRules(value);
}
