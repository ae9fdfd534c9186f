import type { Purpose } from './commands.js';
import { FAINT, randomnessOf } from './randomness.js';

const PLAIN_VARIABLE = /^(?:Bearer )?\$\{[A-Z\d]{1,15}(?:_[A-Z\d]{1,15}){0,9}\}$/;
const NAME_OR_ADDRESS = /^(?:https?:\/\/[\w./-]{0,200}|[\w@./-]{0,200})$/;

export function isPlainVariable(text: string): boolean {
  return PLAIN_VARIABLE.test(text);
}

/**
 * Whether a string has nothing to find or hide: a plain variable, or a name, path or URL made of words.
 * Most files hold little else, and so never pay for compiling the other patterns.
 */
export function isOrdinary(text: string, purpose?: Purpose): boolean {
  if (isPlainVariable(text)) return true;
  return !purpose?.role && !purpose?.isHeader && NAME_OR_ADDRESS.test(text) && randomnessOf(text) < FAINT;
}
