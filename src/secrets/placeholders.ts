import { wordSet } from './names.js';
import { codeAt, isDenselyRandom, isOpaque, RANDOM, randomnessOf, SHORTEST_OPAQUE } from './randomness.js';
import { isScrambled } from './spelling.js';

/** Too long to turn up in a generated value by chance. The last few begin the samples in well-known documentation. */
const MARKERS =
  /example|placeholder|changeme|redacted|truncated|notareal|your[_-]?(?:api|key|token|secret|pass)|deadbeef|x{6}|x{4}[_-][xy]{4}|[_-]x{4,5}$|^s3cr[e3]t$|\*{3}|\.{3}|\u2026|\u2022{3}|^(?:123e4567-e89b|550e8400-e29b|eby8vdm02xno|123456:abc-def|(?:ghp_)?16c7e42f292c)/i;

/** Words that tell the reader to put something else here. */
const INSTRUCTIONS = wordSet(`your yours here change changeit changethis replace replaceme insert enter paste put fill
  todo tbd fixme generate openssl char chars character characters byte bytes xxx xxxx xxxxx yyy yyyy votre vos ici
  remplacez remplacer exemple aqui ejemplo cambiar cambiame reemplazar seu sua exemplo coloque insira dein deine ihr ihre
  hier beispiel tuo tua inserisci esempio jouw twoj`);
/** Words that say the value is for show, unless it is a strong password all the same. */
const DISCLAIMERS = wordSet(`dummy fake mock stub sample demo test testing foo foobar none null undefined unset empty
  unused not invalid removed hidden masked omitted optional required dev development local localhost insecure bit
  blank managed provided supplied injected configured stored inherited runtime same above below contact`);
const DISCLAIMED_NOUN = /^(?:dev|test|local|demo|fake|dummy)(?:pass|pw|secret|token|key)/;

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
/** The word "password" as samples dress it up. */
const SAMPLE_PASSWORD =
  /^(?:my[_-]?(?:(?:secure|secret|strong|db)[_-]?)?password[_-]?\d*|(?:my|strong|secure|some)?p(?:[a@4]|%40)[s$5]{2}w[o0]rd(?:1|1234?)?)!?$/i;
/** A name between the marks of some template language, or of a mistyped reference. */
const MARKED_NAME = /^[$!@%{#]+[A-Za-z_][\w.]*[$!%}]*$/;
const AFTER_PREFIX = /^[a-z\d_-]+[_-](\w*)$/;
const KEYBOARD_ROW = /qwer(?:t(?:y(?:uiop)?)?)?|asdf(?:gh(?:jkl?)?)?|zxcv(?:bnm?)?/g;
const COUNTING = /0?1234567(?:8(?:90?)?)?|abcdefg(?:h(?:i(?:j(?:k(?:l(?:m(?:n(?:op?)?)?)?)?)?)?)?)?/gi;
const REPETITION = /^(.{2,16})\1{2,}$/;

/** A request in a script other than Latin. People type passwords in other alphabets too, but add digits to them. */
const OTHER_SCRIPT = /[\u2e80-\ud7ff]|^(?=\D*$).*[\u0370-\uffff]/;
const WRAPPED = /^(?:<.*>|\[.*\]|\{.*\}|\(.*\)|__.*__|%.*%|@.*@|#.*#)$/;
const TRIVIAL_NUMBER = /^(?:\d|0+1?|0?12(?:3(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?)?|456|789)$/;

/** How many characters stand in runs such as "aaaa", "abc" and "987". */
function fillerIn(value: string): number {
  let filler = 0;
  for (let start = 0; start < value.length;) {
    const step = codeAt(value, start + 1) - value.charCodeAt(start);
    let end = start + 1;
    while (Math.abs(step) <= 1 && codeAt(value, end) - value.charCodeAt(end - 1) === step) end++;
    const isRun = end - start >= 3;
    if (isRun) filler += end - start;
    start = isRun ? end : start + 1;
  }
  return filler;
}

/** Whether the value is blanked out, cut short or typed along the keyboard. */
export function isFiller(value: string): boolean {
  if (MARKERS.test(value)) return true;
  const characters = value.replace(/[-_.]/g, '');
  if (fillerIn(characters) >= 0.65 * characters.length || REPETITION.test(characters)) return true;
  // Letters and digits may each count up on their own, as in "A1b2C3".
  const letters = characters
    .replace(/\d/g, '')
    .toLowerCase()
    .replace(KEYBOARD_ROW, (row) => '-'.repeat(row.length));
  return fillerIn(letters) + fillerIn(characters.replace(/\D/g, '')) >= 0.8 * characters.length;
}

function withoutAccents(value: string): string {
  return value.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

function wordsIn(value: string): string[] {
  return (
    withoutAccents(value)
      .replace(/([a-z]{2})(?=[A-Z])/g, '$1 ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

/** Whether one part of the value says that it is a sample, and no other part is long enough to be a token. */
function isLabelledSample(value: string): boolean {
  const parts = value.split(/[._-]/);
  return parts.some((part) => /^(?:sample|dummy|fake)$/i.test(part)) && !parts.some(isOpaque) && !SYMBOL.test(value);
}

/** Whether the value is little more than a vendor's prefix and a stretch of counting, such as "01234567". */
export function isCounting(value: string): boolean {
  const rest = value.replace(COUNTING, '');
  return rest.length < value.length && rest.length < SHORTEST_OPAQUE;
}

/** Whether the value stands in for a credential, however much it looks like a password. */
export function isPlaceholder(value: string): boolean {
  if (isFiller(value) || OTHER_SCRIPT.test(value) || SAMPLE_PASSWORD.test(value)) return true;
  if (isLabelledSample(value)) return true;
  const isRandom = randomnessOf(value) >= RANDOM;
  if (WRAPPED.test(value) && (!isRandom || /^[<[{(][A-Za-z][\w .:/|,'-]*.$/.test(value))) return true;
  if (isRandom) return false;
  if (MARKED_NAME.test(value) && hasGenericWord(value) && !hasChosenNumber(value)) return true;
  // A vendor's prefix with nothing after it, or with filler.
  const body = AFTER_PREFIX.exec(value)?.[1];
  if (body !== undefined && !isDenselyRandom(value) && (!body || (body.length >= 8 && isFiller(body)))) return true;
  // Short words turn up by chance in a generated value.
  const shortestWord = isScrambled(value) ? 5 : 1;
  const words = wordsIn(value).filter((word) => word.length >= shortestWord);
  if (words.some((word) => INSTRUCTIONS.has(word))) return true;
  const isStrong = meetsPasswordRules(value) && hasChosenNumber(value);
  return !isStrong && words.some((word) => DISCLAIMERS.has(word) || DISCLAIMED_NOUN.test(word));
}

export function hasGenericWord(value: string): boolean {
  const plain = withoutAccents(value).toLowerCase();
  if (GENERIC_STEMS.test(plain) || (PRODUCT_STEMS.test(plain) && !SEVERAL_WORDS.test(plain))) return true;
  // Short words turn up by chance between the digits of a generated value, so they must stand apart.
  return value
    .split(/[\s_.-]|(?=[A-Z][a-z]{2})(?<=^[A-Za-z][a-z]+)/)
    .map((word) => word.toLowerCase().replace(/\d{1,6}$/, ''))
    .some((word) => GENERIC_WORDS.has(word) || (ARTICLES.has(word) && !value.includes(' ')));
}

/** Whether the value holds a number that someone chose, as opposed to "1" or "123". */
export function hasChosenNumber(value: string): boolean {
  const numbers = value.replace(/neo4j|oauth2|base64|auth0/gi, '').match(/\d+/g) ?? [];
  return numbers.length > 1 || numbers.some((digits) => !TRIVIAL_NUMBER.test(digits));
}

/** Both letter cases, a digit and a symbol: what password rules ask for, and little else has. */
export function meetsPasswordRules(value: string): boolean {
  return [/[a-z]/, /[A-Z]/, /\d/, SYMBOL].every((kind) => kind.test(value)) && !/\s/.test(value);
}
