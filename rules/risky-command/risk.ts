import type { Word } from '../../src/model/launch.js';

export interface Risk {
  word: Word;
  level: 'error' | 'warning';
  /** Completes "The server …". */
  what: string;
  remedy: string;
}
