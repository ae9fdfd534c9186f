import { isLookalike } from './lookalikes.js';
import type { Role } from './names.js';
import { hasChosenNumber, hasGenericWord, isFiller, isPlaceholder } from './placeholders.js';
import { IRREGULAR, isDenselyRandom, isOpaque, RANDOM, randomnessOf } from './randomness.js';

export const SHORTEST_SECRET = 6;
const SHORTEST_TOKEN = 8;
/** From here on, letters alone make a passphrase and not just a word. */
const SHORTEST_PASSPHRASE = 14;
/** The start of a longer value says as much as all of it. */
const SAMPLE = 512;

const FEWEST_DIGITS: Partial<Record<Role, number>> = { password: SHORTEST_SECRET, token: 10 };
const SYMBOL = /[!#$%&*+?@^~]/;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

function isRecoveryPhrase(value: string): boolean {
  return (
    /^[a-z]{3,8}(?: [a-z]{3,8}){11,23}$/.test(value) &&
    new Set(value.split(' ')).size > 9 &&
    !/\b(?:the|your|and)\b/.test(value)
  );
}

/** A few words that don't read like a remark. */
function isPassphrase(value: string): boolean {
  if (!/^[^\s,:()]+(?: [^\s,:()]+){1,6}$/.test(value) || hasGenericWord(value)) return false;
  return value.split(' ').length > 2 || (SYMBOL.test(value) && /\d/.test(value));
}

/** Whether words, with or without digits and symbols, are someone's choice and not a description or a default. */
function isChosenByPerson(value: string, role: Role): boolean {
  if (VARIABLE_NAME.test(value)) return false;
  if (/\s/.test(value)) return role === 'password' && isPassphrase(value);
  if (SYMBOL.test(value)) return /[A-Za-z]/.test(value) && (role === 'password' || /\d/.test(value));
  if (role === 'token' && /^[A-Z\d-]+-[A-Z\d]+$/.test(value)) return false;
  if (hasChosenNumber(value)) return true;
  if (hasGenericWord(value)) return false;
  if (role === 'password') return /\d/.test(value) || value.length >= SHORTEST_PASSPHRASE || isDenselyRandom(value);
  return (
    /^[A-Za-z\d]+$/.test(value) && (/\d/.test(value) || value.length >= 20 || randomnessOf(value) >= IRREGULAR - 0.5)
  );
}

/** Whether a literal value is a credential, in a place that has this role. */
export function isCredential(literal: string, role: Role): boolean {
  if (literal.length < (role === 'password' ? SHORTEST_SECRET : SHORTEST_TOKEN)) return false;
  const value = literal.slice(0, SAMPLE);
  if (/^\d+$/.test(value)) return value.length >= (FEWEST_DIGITS[role] ?? 24) && !isFiller(value);
  if (role === 'password' && isRecoveryPhrase(value)) return true;
  if (isLookalike(value) || isPlaceholder(value)) return false;
  if (role === 'hinted') return /^[\w+/=.~%-]+$/.test(value) && isOpaque(value);
  if (!/\s/.test(value)) {
    if (randomnessOf(value) >= RANDOM || (isDenselyRandom(value) && !hasGenericWord(value))) return true;
  }
  return (role === 'password' || role === 'token') && isChosenByPerson(value, role);
}
