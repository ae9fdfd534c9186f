import { hash } from 'node:crypto';
import { DIGEST_PREFIX } from './stand-ins.js';

/** What `approved` holds in the place of a text that could be a credential. */
export function digestOf(text: string): string {
  // UTF-8 would turn every unpaired surrogate into one character, and so give different texts one digest.
  return DIGEST_PREFIX + hash('sha256', JSON.stringify(text), 'hex');
}
