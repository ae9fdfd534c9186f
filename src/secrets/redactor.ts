import type { Document, Span, Text } from '../model/document.js';
import type { Secret } from '../model/secret.js';
import { secretsInLayout } from './detect.js';
import { hiddenIn, hiddenInUrls } from './hiding.js';
import { KnownValues } from './known-values.js';
import { commentsIn, possibleValuesIn } from './loose-text.js';
import { isReliable, type Layout, layoutOf } from './passages.js';
import type { Place } from './places.js';
import { search } from './search.js';
import { byPosition, matchesOf } from './spans.js';
import { tokensIn } from './tokens.js';

/** Of fixed length, so that it tells nothing about the value. */
export const MASK = '****';

export interface Redaction extends Span {
  /** What is shown instead of the span. */
  text: string;
}

/** A span to hide. If it is a detected secret, its vendor's prefix may be shown. */
type Hidden = Span & { prefix?: string };

interface Reading {
  layout: Layout;
  secrets: Secret[];
  redactions?: Redaction[];
}

const LINE_CONTENT = /\S(?:[^\r\n]*\S)?/g;

/** Joins spans that overlap or touch. None crosses a line break afterwards, so lines keep their numbers. */
function redactionsFor(text: string, hidden: Hidden[]): Redaction[] {
  const joined: Hidden[] = [];
  for (const { start, end, prefix } of hidden.sort(byPosition)) {
    const last = joined.at(-1);
    if (!last || start > last.end) joined.push({ start, end, prefix });
    else {
      last.end = Math.max(last.end, end);
      if (start === last.start) last.prefix ||= prefix;
    }
  }
  return joined.flatMap(({ start, end, prefix = '' }) =>
    [...matchesOf(LINE_CONTENT, text.slice(start, end))].map((line) => ({
      start: start + line.index,
      end: start + line.index + line[0].length,
      text: line.index ? MASK : prefix + MASK,
    })),
  );
}

function redact(text: string, hidden: Hidden[]): string {
  let shown = '';
  let offset = 0;
  for (const redaction of redactionsFor(text, hidden)) {
    shown += text.slice(offset, redaction.start) + redaction.text;
    offset = redaction.end;
  }
  return shown + text.slice(offset);
}

/** Stands between documents and all output. It hides what was detected, and whatever else may be a credential. */
export class Redactor {
  private readonly readings = new WeakMap<Document, Reading>();
  private readonly known = new KnownValues();

  /** Detects once a document, and remembers the values for `text`. */
  secretsOf(document: Document): Secret[] {
    return this.read(document).secrets;
  }

  /** Everything that a code frame or a diff must hide: sorted, never overlapping, and each within one line. */
  redactionsOf(document: Document): Redaction[] {
    const reading = this.read(document);
    return (reading.redactions ??= redactionsFor(document.text, this.hiddenInDocument(document, reading)));
  }

  /** A string's decoded value with the same things hidden. */
  show(node: Text): string {
    if (!isReliable(node)) return MASK;
    const place = this.read(node.document).layout.places.get(node) ?? {};
    return redact(node.value, this.hiddenInText(node.value, place).concat(search(node.value, place.role && place)));
  }

  /** The last line of defence for any text: hides remembered values, vendors' tokens, and URLs' user and query values. */
  text(message: string): string {
    return redact(
      message,
      this.known.spansIn(message).concat(tokensIn(message), hiddenInUrls(message, { fragments: false })),
    );
  }

  private read(document: Document): Reading {
    let reading = this.readings.get(document);
    if (!reading) {
      const layout = layoutOf(document);
      reading = { layout, secrets: secretsInLayout(document, layout) };
      this.readings.set(document, reading);
      for (const { value, prefix } of reading.secrets) this.known.add(value.slice(prefix.length));
    }
    return reading;
  }

  private hiddenInText(text: string, place?: Place): Hidden[] {
    return hiddenIn(text, place).concat(this.known.spansIn(text));
  }

  private hiddenInDocument(document: Document, { layout, secrets }: Reading): Hidden[] {
    const inPassages = layout.passages.flatMap(({ text, place, sourceOffset }) =>
      this.hiddenInText(text, place).map(({ start, end }) => ({ start: sourceOffset(start), end: sourceOffset(end) })),
    );
    const elsewhere = layout.isSound
      ? layout.loose.flatMap((span) => commentsIn(document, span))
      : possibleValuesIn(document);
    // A Markdown body is not searched, yet a frame may reach into it.
    const body = { start: document.end && document.end + '---'.length, end: document.text.length };
    return inPassages.concat(secrets, elsewhere, body.start < body.end ? [body] : []);
  }
}
