import type { Refusal } from '../model/document.js';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 100;

export class TooDeep extends Error {}

export function tooLarge(bytes: number): Refusal {
  return { cause: 'it is larger than the size limit of 5 MB', remedy: 'Make the file smaller.', stamp: String(bytes) };
}

export function tooDeep(text: string): Refusal {
  return { cause: `it exceeds the nesting limit of ${MAX_DEPTH} levels`, remedy: 'Flatten the file.', stamp: text };
}
