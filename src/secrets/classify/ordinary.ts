import { memoized } from '../memo.js';
import { isSuggestive } from './names.js';
import type { Purpose } from './purpose.js';
import { oddWordsIn } from './randomness.js';

/** A whole value such as `${API_KEY}` or `Bearer ${TOKEN}`. */
const PLAIN_VARIABLE = /^(?:Bearer )?\$\{[A-Z\d]{1,15}(?:_[A-Z\d]{1,15}){0,9}\}$/;
/** A name, a package, a path or a URL with no login and no query: it has no part that takes a value. */
const ONE_WORD = /^(?:https?:\/\/[\w./-]*|[\w./-]*(?:@(?!\/)[\w./-]*){0,2})$/;
/** The marks and words, apart from a credential's name, by which text with several parts can open a slot. */
const OPENS_SLOT =
  /[=@?#%\\\u2018-\u201d]|["'][\]\s]*:|(?<![\w-])-(?:[A-Za-z]|-(?:header|user|proxy|body))|:\d+:|Basic|base64|Secure|identified|IDENTIFIED/;

export function isPlainVariable(text: string): boolean {
  return text.endsWith('}') && PLAIN_VARIABLE.test(text);
}

const isPlainText = memoized((text) => {
  const hasNoSlot = ONE_WORD.test(text) || !(OPENS_SLOT.test(text) || isSuggestive(text));
  return hasNoSlot && oddWordsIn(text).length === 0;
});

/**
 * Whether a string has nothing to find or hide: a plain variable, or words that give no value to anything.
 * Most files hold little else, and so never pay for compiling the other patterns.
 */
export function isOrdinary(text: string, purpose?: Purpose): boolean {
  return isPlainVariable(text) || (!purpose?.expectation && !purpose?.isHeader && isPlainText(text));
}
