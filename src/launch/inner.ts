import type { Word } from '../model/launch.js';
import type { Dialect } from './outline.js';

/** What a wrapper runs: another command as it stands, or words that a shell joins into a script. */
export interface Inner {
  words: Word[];
  dialect?: Dialect;
}

export function scriptIn([script]: Word[]): Inner | undefined {
  return script && { words: [script], dialect: 'posix' };
}
