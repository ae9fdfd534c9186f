import type { Span } from '../../model/document.js';
import { barePasswordsIn } from '../classify/bare-passwords.js';
import { opaqueWordsIn } from '../classify/opaque-words.js';
import { isOrdinary } from '../classify/ordinary.js';
import { isPin } from '../classify/pins.js';
import { isOpaque } from '../classify/randomness.js';
import { KnownValues } from './known-values.js';

/** Messages leave out longer names, so nothing needs to be remembered of them. */
const LONGEST_QUOTED_NAME = 300;
/**
 * Real repositories have a handful of random words. Beyond this many, remembering them would cost much time and memory
 * for little, since their shape gives them away in almost any spelling.
 */
const MOST_RANDOM_WORDS = 2000;
const MAY_HOLD_PIN = /[@#:=/][\da-f]{16}/;
const PLAIN_WORDS_AT_ENDS = /^(?:[a-z]{3,}[-_]+)+|(?:[-_]+[a-z]{3,})+$/g;

/** What the documents have taught about words that messages may quote out of their place, or in a new spelling. */
export class Remembered {
  private readonly hidden = new KnownValues();
  private readonly pins = new Set<string>();
  private randomWordCount = 0;
  /** Grows with everything that is learnt, so that answers from before can be told apart. */
  version = 0;

  addSecret(value: string): void {
    if (/^[\w+/=-]+$/.test(value) && isOpaque(value)) this.addRandomWord(value);
    else this.add(value);
  }

  /** Takes note of a string's pins and of its random words, which look less random once a message has respelt them. */
  learnFrom(text: string): void {
    if (isOrdinary(text)) return;
    if (this.randomWordCount > MOST_RANDOM_WORDS && !MAY_HOLD_PIN.test(text)) return;
    for (const word of opaqueWordsIn(text)) {
      const value = text.slice(word.start, word.end);
      if (isPin(text, word)) {
        this.pins.add(value);
        this.version++;
      } else if (value.length <= LONGEST_QUOTED_NAME && /[A-Z_]/.test(value)) {
        this.addRandomWord(value.replace(PLAIN_WORDS_AT_ENDS, ''));
      }
    }
  }

  /** As `learnFrom`, for a key. A variable's name may be made from it. */
  learnFromKey(key: string): void {
    this.learnFrom(key);
    if (this.randomWordCount > MOST_RANDOM_WORDS || !/[^\w-]/.test(key)) return;
    for (const { start, end } of barePasswordsIn(key)) this.addRandomWord(key.slice(start, end));
  }

  hiddenIn(text: string): Span[] {
    return this.hidden.spansIn(text);
  }

  /** Whether some document pins a version with this id. A package's version is shown apart from its address. */
  isPin(word: string): boolean {
    return this.pins.has(word);
  }

  private addRandomWord(word: string): void {
    this.randomWordCount++;
    if (this.randomWordCount <= MOST_RANDOM_WORDS) this.add(word);
  }

  private add(value: string): void {
    this.hidden.add(value);
    this.version++;
  }
}
