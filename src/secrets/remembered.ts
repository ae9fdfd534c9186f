import type { Span } from '../model/document.js';
import { barePasswordsIn } from './bare-passwords.js';
import { KnownValues } from './known-values.js';
import { opaqueWordsIn } from './opaque.js';
import { isPin } from './pins.js';

/** Messages leave out longer names, so nothing needs to be remembered of them. */
const LONGEST_NAME = 300;
const PLAIN_WORDS_AT_ENDS = /^(?:[a-z]{3,}[-_]+)+|(?:[-_]+[a-z]{3,})+$/g;

/** What the documents have taught about words that messages may quote out of their place, or in a new spelling. */
export class Remembered {
  private readonly hidden = new KnownValues();
  private readonly pins = new Set<string>();
  /** Grows with everything that is learnt, so that answers from before can be told apart. */
  version = 0;

  addSecret(value: string): void {
    this.hidden.add(value);
    this.version++;
  }

  /** Takes note of a string's pins and of its random words, which look less random once a message has respelt them. */
  learnFrom(text: string): void {
    for (const word of opaqueWordsIn(text)) {
      const value = text.slice(word.start, word.end);
      if (isPin(text, word)) {
        this.pins.add(value);
        this.version++;
      } else if (value.length <= LONGEST_NAME && /[A-Z_]/.test(value))
        this.addSecret(value.replace(PLAIN_WORDS_AT_ENDS, ''));
    }
  }

  /** As `learnFrom`, for a key. A variable's name may be made from it. */
  learnFromKey(key: string): void {
    this.learnFrom(key);
    for (const { start, end } of barePasswordsIn(key)) this.addSecret(key.slice(start, end));
  }

  hiddenIn(text: string): Span[] {
    return this.hidden.spansIn(text);
  }

  /** Whether some document pins a version with this id. A package's version is shown apart from its address. */
  isPin(word: string): boolean {
    return this.pins.has(word);
  }
}
