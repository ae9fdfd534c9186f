import type { Span } from '../../model/document.js';
import { type Substitution, substitutionsIn } from '../../text/substitutions.js';
import { IRREGULAR, isOpaque, randomnessOf } from './randomness.js';

/** Capitals with at most one digit after them, or words joined by underscores: `KEY2`, `S3_KEY`, `api_key`. */
const CONVENTIONAL_NAME = /^[A-Z]+\d?$|^[A-Z_]+$|^[A-Z\d]+_[A-Z\d_]+$|^[a-z]+_[a-z\d_]+$/;

/** Tells `$TOKEN` and `$api_key` from passwords such as `$ummer2024` and `$K7QX2ZP9`. */
function isVariableName(name: string): boolean {
  if (CONVENTIONAL_NAME.test(name)) return true;
  return !/\d/.test(name) && randomnessOf(name) < IRREGULAR;
}

/** The substitutions within a span of the text, without the passwords that merely begin with `$`. */
export function likelyReferencesIn(text: string, span: Span = { start: 0, end: text.length }): Substitution[] {
  return substitutionsIn(text, span, isVariableName);
}

/** Whether the value itself was pasted where its variable's name belongs. */
export function isValueAsName(name: string): boolean {
  return /^[\w+/=.~-]+$/.test(name) && name.split(/[_.]/).some(isOpaque);
}
