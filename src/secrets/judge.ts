import { isLookalike } from './lookalikes.js';
import { isNamed, type Role } from './names.js';
import {
  hasChosenNumber,
  hasGenericWord,
  isFiller,
  isPlaceholder,
  meetsPasswordRules,
  SYMBOL,
} from './placeholders.js';
import { FAINT, isDenselyRandom, isOpaque, RANDOM, randomnessOf } from './randomness.js';

export const SHORTEST_SECRET = 6;
const SHORTEST_TOKEN = 8;
/** From here on, letters alone make a passphrase and not just a word. */
const SHORTEST_PASSPHRASE = 14;
/** The start of a longer value says as much as all of it. */
const SAMPLE = 512;

const FEWEST_DIGITS: Partial<Record<Role, number>> = { password: SHORTEST_SECRET, token: 10 };
const RESOURCE_NAME = /^[A-Z\d-]+-[A-Z\d]+$|^(?:[a-z]+[_-])+[a-z]*\d{0,4}$|^(?:[a-z]+\d?,)+[a-z]+\d?$/;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

function isRecoveryPhrase(value: string): boolean {
  return (
    /^[a-z]{3,8}(?: [a-z]{3,8}){11,23}$/.test(value) &&
    new Set(value.split(' ')).size > 9 &&
    !/\b(?:the|your|and)\b/.test(value)
  );
}

function isGenerated(value: string): boolean {
  if (/\s/.test(value)) return false;
  // A home-made token may have words for a prefix.
  const body = value.slice(Math.max(value.lastIndexOf('_'), value.lastIndexOf('-')) + 1);
  const isRandom = (part: string): boolean => isDenselyRandom(part) && !hasGenericWord(part);
  return randomnessOf(value) >= RANDOM || isRandom(value) || (body.length >= 12 && isRandom(body));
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
  if (role === 'token' && RESOURCE_NAME.test(value)) return false;
  if (hasChosenNumber(value)) return true;
  if (hasGenericWord(value)) return false;
  if (role === 'password') return /\d/.test(value) || value.length >= SHORTEST_PASSPHRASE || isDenselyRandom(value);
  return /^[A-Za-z\d]+$/.test(value) && (/\d/.test(value) || value.length >= 20 || randomnessOf(value) >= FAINT);
}

/** Whether a literal value is a credential, in a place that has this role. */
export function isCredential(literal: string, role: Role): boolean {
  if (literal.length < (role === 'password' ? SHORTEST_SECRET : SHORTEST_TOKEN)) return false;
  const value = literal.slice(0, SAMPLE);
  if (/^\d+$/.test(value)) return value.length >= (FEWEST_DIGITS[role] ?? 24) && !isFiller(value);
  if (role === 'password' && isRecoveryPhrase(value)) return true;
  if (isLookalike(value) || isPlaceholder(value)) return false;
  if (role === 'unnamed' && !(/[a-z]/.test(value) && /[A-Z]/.test(value))) return false;
  if (!isNamed(role)) return /^[\w+/=.~%-]+$/.test(value) && isOpaque(value);
  if (isGenerated(value)) return true;
  return role === 'password' || role === 'token' ? isChosenByPerson(value, role) : meetsPasswordRules(value);
}
