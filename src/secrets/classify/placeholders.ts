import { wordSet } from '../word-set.js';
import { isFiller } from './filler.js';
import { hasChosenNumber, hasGenericWord, meetsPasswordRules, SYMBOL, withoutAccents } from './password-traits.js';
import { isDenselyRandom, isOpaque, RANDOM, randomnessOf } from './randomness.js';
import { isScrambled } from './word-statistics.js';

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

/** The word "password" as samples dress it up. */
const SAMPLE_PASSWORD =
  /^(?:my[_-]?(?:(?:secure|secret|strong|db)[_-]?)?password[_-]?\d*|(?:my|strong|secure|some)?p(?:[a@4]|%40)[s$5]{2}w[o0]rd(?:1|1234?)?)!?$/i;
/** A name between the marks of some template language, or of a mistyped reference. */
const MARKED_NAME = /^[$!@%{#]+[A-Za-z_][\w.]*[$!%}]*$/;
const AFTER_PREFIX = /^[a-z\d_-]+[_-](?<body>\w*)$/;
/** A request in a script other than Latin. People type passwords in other alphabets too, but add digits to them. */
const OTHER_SCRIPT = /[\u2e80-\ud7ff]|^(?=\D*$).*[\u0370-\uffff]/;
const WRAPPED = /^(?:<.*>|\[.*\]|\{.*\}|\(.*\)|__.*__|%.*%|@.*@|#.*#)$/;
/** A description between brackets, such as `<id of the app>`. */
const BRACKETED_WORDS = /^[<[{(][A-Za-z][\w .:/|,'-]*.$/;

function wordsOfValue(value: string): string[] {
  const spaced = withoutAccents(value).replace(/([a-z]{2})(?=[A-Z])/g, '$1 ');
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Whether the value is a vendor's prefix with nothing after it, or with filler. */
function isPrefixWithoutToken(value: string): boolean {
  const body = AFTER_PREFIX.exec(value)?.groups?.body;
  if (body === undefined || isDenselyRandom(value)) return false;
  return body === '' || (body.length >= 8 && isFiller(body));
}

/** Whether one part of the value says that it is a sample, and no other part is long enough to be a token. */
function isLabelledSample(value: string): boolean {
  const parts = value.split(/[._-]/);
  return parts.some((part) => /^(?:sample|dummy|fake)$/i.test(part)) && !parts.some(isOpaque) && !SYMBOL.test(value);
}

/** Whether the value stands in for a credential, however much it looks like a password. */
export function isPlaceholder(value: string): boolean {
  if (isFiller(value) || OTHER_SCRIPT.test(value) || SAMPLE_PASSWORD.test(value)) return true;
  if (isLabelledSample(value)) return true;
  const isRandom = randomnessOf(value) >= RANDOM;
  if (WRAPPED.test(value) && (!isRandom || BRACKETED_WORDS.test(value))) return true;
  if (isRandom) return false;
  if (MARKED_NAME.test(value) && hasGenericWord(value) && !hasChosenNumber(value)) return true;
  if (isPrefixWithoutToken(value)) return true;
  // Short words turn up by chance in a generated value.
  const shortestWord = isScrambled(value) ? 5 : 1;
  const words = wordsOfValue(value).filter((word) => word.length >= shortestWord);
  if (words.some((word) => INSTRUCTIONS.has(word))) return true;
  const isStrong = meetsPasswordRules(value) && hasChosenNumber(value);
  return !isStrong && words.some((word) => DISCLAIMERS.has(word) || DISCLAIMED_NOUN.test(word));
}
