import type { Document, Text } from '../../model/document.js';
import type { Secret } from '../../model/secret.js';
import type { Splice } from '../../model/splices.js';
import { MASK } from '../../text/wording.js';
import { isOrdinary } from '../classify/ordinary.js';
import { FAINT, randomnessOf } from '../classify/randomness.js';
import { type DocumentLayout, isReliable, layoutOf } from '../locate/passages.js';
import type { ValuePlacement } from '../locate/placements.js';
import { memoized } from '../memo.js';
import { secretsInLayout } from '../search-document.js';
import { credentialsInText } from '../search-text.js';
import { gapsBetween } from '../spans.js';
import { hiddenInMessage, hiddenInString } from './hidden-spans.js';
import { commentsIn, possibleValuesIn } from './loose-text.js';
import { type HiddenSpan, redact, redactionsFor } from './redactions.js';
import { Remembered } from './remembered.js';

interface ScannedDocument {
  layout: DocumentLayout;
  secrets: Secret[];
  redactions?: Splice[];
}

/** Nobody reads a longer string, so it is hidden whole, which is far cheaper than finding its parts. */
const LONGEST_SHOWN = 100_000;
/**
 * Far more than real files have. Once a document has had this much unusual text, the rest of it is
 * hidden whole too.
 */
const MOST_UNUSUAL_TEXT = 500_000;

function maskingWith(remembered: Remembered): (message: string) => string {
  const isKnownPin = (word: string): boolean => remembered.isPin(word);
  return memoized((message) =>
    redact(message, remembered.hiddenIn(message).concat(hiddenInMessage(message, isKnownPin))),
  );
}

/** Stands between documents and all output. It hides what was detected, and whatever else may be a credential. */
export class Redactor {
  private readonly readings = new WeakMap<Document, ScannedDocument>();
  private readonly remembered = new Remembered();
  private mask = maskingWith(this.remembered);

  /** Detects once a document, and remembers the values for `text`. */
  secretsOf(document: Document): Secret[] {
    return this.read(document).secrets;
  }

  /** Everything that a code frame or a diff must hide: sorted, never overlapping, and each within one line. */
  redactionsOf(document: Document): Splice[] {
    const reading = this.read(document);
    return (reading.redactions ??= redactionsFor(document.text, this.hiddenInDocument(document, reading)));
  }

  /** A string's decoded value with the same things hidden. */
  show(node: Text): string {
    if (!isReliable(node) || node.value.length > LONGEST_SHOWN) return MASK;
    return redact(node.value, this.hiddenInNode(node));
  }

  /**
   * The text masked, if what masking hides of it could be a credential. Ordinary words are hidden only for standing in
   * `env` or in a query, and don't count. `nodes` are the places where the text stands as a value.
   */
  maskedIfOpaque(text: string, nodes: readonly Text[]): string | undefined {
    const remembered = this.remembered.hiddenIn(text);
    const inMessages = hiddenInMessage(text, (word) => this.remembered.isPin(word));
    const hidden = [...remembered, ...inMessages, ...nodes.flatMap((node) => this.hiddenInNode(node))];
    const mayBeCredential =
      remembered.length > 0 || hidden.some(({ start, end }) => randomnessOf(text.slice(start, end)) >= FAINT);
    return mayBeCredential ? redact(text, hidden) : undefined;
  }

  /**
   * The last line of defence for any message, name or path. It hides remembered values, vendors' tokens, opaque words,
   * passwords with symbols, and URLs' user and query values.
   */
  text(message: string): string {
    return this.mask(message);
  }

  private read(document: Document): ScannedDocument {
    let reading = this.readings.get(document);
    if (!reading) {
      const layout = layoutOf(document);
      reading = { layout, secrets: secretsInLayout(document, layout) };
      this.readings.set(document, reading);
      this.remember(reading);
    }
    return reading;
  }

  private remember({ layout, secrets }: ScannedDocument): void {
    const { remembered } = this;
    const versionBefore = remembered.version;
    for (const { value, prefix } of secrets) remembered.addSecret(value.slice(prefix.length));
    for (const { text, placement } of layout.passages) {
      // No message quotes the value of a variable or a header, or a string that is hidden whole.
      if (placement?.isPrivate || text.length > LONGEST_SHOWN) continue;
      if (placement) remembered.learnFrom(text);
      else remembered.learnFromKey(text);
    }
    // What was masked before may hold a value that is known only now.
    if (remembered.version !== versionBefore) this.mask = maskingWith(remembered);
  }

  private hiddenInNode(node: Text): HiddenSpan[] {
    const placement = this.read(node.document).layout.placements.get(node) ?? {};
    return this.hiddenInText(node.value, placement).concat(credentialsInText(node.value, placement));
  }

  private hiddenInText(text: string, placement?: ValuePlacement): HiddenSpan[] {
    if (text.length > LONGEST_SHOWN) return [{ start: 0, end: text.length }];
    return hiddenInString(text, placement).concat(this.remembered.hiddenIn(text));
  }

  private hiddenInDocument(document: Document, { layout, secrets }: ScannedDocument): HiddenSpan[] {
    const inPassages: HiddenSpan[] = [];
    let unusualText = 0;
    for (const { text, placement, sourceOffset } of layout.passages) {
      const isUnusual = text.length <= LONGEST_SHOWN && !isOrdinary(text, placement);
      if (isUnusual) unusualText += text.length;
      const isHiddenWhole = isUnusual && unusualText > MOST_UNUSUAL_TEXT;
      const hidden = isHiddenWhole ? [{ start: 0, end: text.length }] : this.hiddenInText(text, placement);
      for (const { start, end } of hidden) inPassages.push({ start: sourceOffset(start), end: sourceOffset(end) });
    }
    const elsewhere = layout.isSound
      ? layout.loose.flatMap((span) => commentsIn(document, span))
      : possibleValuesIn(document);
    // Of a Markdown body only the inline shell is searched, yet a frame may reach into the rest.
    const bodyStart = document.end === 0 ? 0 : document.end + '---'.length;
    const searched = (document.inlineShell ?? []).filter(({ start }) => start >= bodyStart);
    const prose = gapsBetween(searched, { start: bodyStart, end: document.text.length });
    return inPassages.concat(secrets, elsewhere, prose);
  }
}
