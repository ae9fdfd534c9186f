import type { Word } from '../../src/model/launch.js';

export interface Risk {
  word: Word;
  level: 'error' | 'warning';
  /** Completes "The server …". */
  what: string;
  remedy: string;
  /** It says no more than that a steering variable is set, which the gate says of a new one. */
  restatesVariable?: boolean;
}
