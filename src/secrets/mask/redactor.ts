import type { Document, Span, Text } from '../../model/document.js';
import type { Secret } from '../../model/secret.js';
import { applySplices, type Splice } from '../../model/splices.js';
import { MASK } from '../../text/wording.js';
import { secretsInLayout } from '../detect.js';
import { hiddenIn, hiddenInMessage } from '../hiding.js';
import { commentsIn, possibleValuesIn } from '../loose-text.js';
import { memoized } from '../memo.js';
import { isOrdinary } from '../ordinary.js';
import { isReliable, type Layout, layoutOf } from '../passages.js';
import type { Place } from '../places.js';
import { FAINT, randomnessOf } from '../randomness.js';
import { Remembered } from '../remembered.js';
import { search } from '../search.js';
import { byPosition, matchesOf } from '../spans.js';

/** A span to hide. If it is a detected secret, its vendor's prefix may be shown. */
type Hidden = Span & { prefix?: string };

interface Reading {
  layout: Layout;
  secrets: Secret[];
  redactions?: Splice[];
}

/** Nobody reads a longer string, so it is hidden whole, which is far cheaper than finding its parts. */
const LONGEST_SHOWN = 100_000;
/** Far more than real files have. Once a document has had this much unusual text, the rest of it is hidden whole too. */
const MOST_UNUSUAL_TEXT = 500_000;
const LINE_CONTENT = /\S(?:[^\r\n]*\S)?/g;

/** Joins spans that overlap or touch. None crosses a line break afterwards, so lines keep their numbers. */
function redactionsFor(text: string, hidden: Hidden[]): Splice[] {
  const joined: Hidden[] = [];
  for (const { start, end, prefix } of hidden.sort(byPosition)) {
    const last = joined.at(-1);
    if (!last || start > last.end) joined.push({ start, end, prefix });
    else {
      last.end = Math.max(last.end, end);
      if (start === last.start) last.prefix ||= prefix;
    }
  }
  const redactions: Splice[] = [];
  for (const { start, end, prefix = '' } of joined) {
    for (const { 0: line, index } of matchesOf(LINE_CONTENT, text.slice(start, end)))
      redactions.push({ start: start + index, end: start + index + line.length, text: index ? MASK : prefix + MASK });
  }
  return redactions;
}

function redact(text: string, hidden: Hidden[]): string {
  return hidden.length ? applySplices(text, redactionsFor(text, hidden)) : text;
}

function maskingWith(remembered: Remembered): (message: string) => string {
  const isKnownPin = (word: string): boolean => remembered.isPin(word);
  return memoized((message) =>
    redact(message, remembered.hiddenIn(message).concat(hiddenInMessage(message, isKnownPin))),
  );
}

/** Stands between documents and all output. It hides what was detected, and whatever else may be a credential. */
export class Redactor {
  private readonly readings = new WeakMap<Document, Reading>();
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
    const isOpaque =
      remembered.length > 0 || hidden.some(({ start, end }) => randomnessOf(text.slice(start, end)) >= FAINT);
    return isOpaque ? redact(text, hidden) : undefined;
  }

  /**
   * The last line of defence for any message, name or path. It hides remembered values, vendors' tokens, opaque words,
   * passwords with symbols, and URLs' user and query values.
   */
  text(message: string): string {
    return this.mask(message);
  }

  private read(document: Document): Reading {
    let reading = this.readings.get(document);
    if (!reading) {
      const layout = layoutOf(document);
      reading = { layout, secrets: secretsInLayout(document, layout) };
      this.readings.set(document, reading);
      this.remember(reading);
    }
    return reading;
  }

  private remember({ layout, secrets }: Reading): void {
    const { remembered } = this;
    const versionBefore = remembered.version;
    for (const { value, prefix } of secrets) remembered.addSecret(value.slice(prefix.length));
    for (const { text, place } of layout.passages) {
      // No message quotes the value of a variable or a header, or a string that is hidden whole.
      if (place?.isPrivate || text.length > LONGEST_SHOWN) continue;
      if (place) remembered.learnFrom(text);
      else remembered.learnFromKey(text);
    }
    // What was masked before may hold a value that is known only now.
    if (remembered.version !== versionBefore) this.mask = maskingWith(remembered);
  }

  private hiddenInNode(node: Text): Hidden[] {
    const place = this.read(node.document).layout.places.get(node) ?? {};
    return this.hiddenInText(node.value, place).concat(search(node.value, place));
  }

  private hiddenInText(text: string, place?: Place): Hidden[] {
    if (text.length > LONGEST_SHOWN) return [{ start: 0, end: text.length }];
    return hiddenIn(text, place).concat(this.remembered.hiddenIn(text));
  }

  private hiddenInDocument(document: Document, { layout, secrets }: Reading): Hidden[] {
    const inPassages: Hidden[] = [];
    let unusualText = 0;
    for (const { text, place, sourceOffset } of layout.passages) {
      const isUnusual = text.length <= LONGEST_SHOWN && !isOrdinary(text, place);
      if (isUnusual) unusualText += text.length;
      const isHiddenWhole = isUnusual && unusualText > MOST_UNUSUAL_TEXT;
      for (const { start, end } of isHiddenWhole ? [{ start: 0, end: text.length }] : this.hiddenInText(text, place))
        inPassages.push({ start: sourceOffset(start), end: sourceOffset(end) });
    }
    const elsewhere = layout.isSound
      ? layout.loose.flatMap((span) => commentsIn(document, span))
      : possibleValuesIn(document);
    // A Markdown body is not searched, yet a frame may reach into it.
    const body = { start: document.end && document.end + '---'.length, end: document.text.length };
    return inPassages.concat(secrets, elsewhere, body.start < body.end ? [body] : []);
  }
}
