import { wordSet } from '../word-set.js';

export const SYMBOL = /[!#$%&*+?@^~]/;

/** Words that name a credential, its owner or a product's default. No one's real password is made of these alone. */
const GENERIC_STEMS =
  /pass|s[e3]cr[e3]t|token|credential|apikey|auth|bearer|admin|user|default|qwerty|asdf|webhook|signing|letmein|your|change|replace|test|dummy|value|string|generate|random|senha|contrase|wort|woord|clave|chave|jeton|schl(?:ue|u)ssel|haslo/;
/** Owners and products. Among the several words of a passphrase, one of these is just a word. */
const PRODUCT_STEMS = /root|guest|postgres|mysql|maria|mongo|redis|neo4j|minio|elastic|rabbit|oracle/;
const SEVERAL_WORDS = /^(?:[a-z]{3,}[ -]){3,9}[a-z]{3,}$/;
const GENERIC_WORDS = wordSet(`key api pw pwd pat jwt db app to in is as or for from with see set ask use get via no env
  be will must should it on you tu su mi mon ton cle abc xyz`);
/** Generic too, except in a sentence, where they don't tell a remark from a passphrase. */
const ARTICLES = wordSet('my the a an of');

const TRIVIAL_NUMBER = /^(?:\d|0+1?|0?12(?:3(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?)?|456|789)$/;

/** A separator, or the end of the first word in camel case. */
const WORD_BOUNDARY = /[\s_.-]|(?=[A-Z][a-z]{2})(?<=^[A-Za-z][a-z]+)/;
const NAMES_WITH_DIGITS = /neo4j|oauth2|base64|auth0/gi;

export function withoutAccents(value: string): string {
  return value.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Whether the value has a word that names a credential, its owner or a product, or that belongs in a remark. */
export function hasGenericWord(value: string): boolean {
  const plain = withoutAccents(value).toLowerCase();
  if (GENERIC_STEMS.test(plain) || (PRODUCT_STEMS.test(plain) && !SEVERAL_WORDS.test(plain))) return true;
  // Short words turn up by chance between the digits of a generated value, so they must stand apart.
  return value
    .split(WORD_BOUNDARY)
    .map((word) => word.toLowerCase().replace(/\d{1,6}$/, ''))
    .some((word) => GENERIC_WORDS.has(word) || (ARTICLES.has(word) && !value.includes(' ')));
}

/** Whether the value holds a number that someone chose, as opposed to "1" or "123". */
export function hasChosenNumber(value: string): boolean {
  const numbers = value.replace(NAMES_WITH_DIGITS, '').match(/\d+/g) ?? [];
  return numbers.length > 1 || numbers.some((digits) => !TRIVIAL_NUMBER.test(digits));
}

/** Both letter cases, a digit and a symbol: what password rules ask for, and little else has. */
export function meetsPasswordRules(value: string): boolean {
  return [/[a-z]/, /[A-Z]/, /\d/, SYMBOL].every((kind) => kind.test(value)) && !/\s/.test(value);
}
