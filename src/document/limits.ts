import type { Refusal, Syntax } from '../model/document.js';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 100;

export class TooDeep extends Error {}

export function tooLarge(bytes: number): Refusal {
  return { cause: 'it is larger than the size limit of 5 MB', remedy: 'Make the file smaller.', stamp: String(bytes) };
}

/** What else ends the same way. */
const LIKE_NESTING: Partial<Record<Syntax, string>> = {
  toml: ', or has a string too long for the TOML parser',
  'front-matter': ', or its YAML aliases repeat too much',
};

export function tooDeep(syntax: Syntax, text: string): Refusal {
  return {
    cause: `it exceeds the nesting limit of ${MAX_DEPTH} levels${LIKE_NESTING[syntax] ?? ''}`,
    remedy: 'Simplify the file.',
    stamp: text,
  };
}
