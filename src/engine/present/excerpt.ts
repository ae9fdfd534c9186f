import { lineAt } from '../../document/lines.js';
import type { Document, Span } from '../../model/document.js';
import type { Excerpt } from '../../model/finding.js';
import type { Splice } from '../../model/splices.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { spanAround } from '../../secrets/spans.js';
import { firstIndexWhere } from '../../text/collections.js';
import { visible } from '../../text/wording.js';

/** How many characters of a long line are shown on either side of the marked part. */
const CONTEXT = 50;
const LONGEST_MARK = 120;

/** A cut could leave part of a credential that masking no longer recognises, so the word at the cut goes too. */
const CUT_FIRST_WORD = /^[^\s"',]+/;
const CUT_LAST_WORD = /[^\s"',/]+$/;

/** A document's text, from which pieces are taken with their credentials hidden. */
class RedactedText {
  constructor(
    private readonly text: string,
    /** Sorted, and never overlapping. */
    private readonly redactions: readonly Splice[],
  ) {}

  /** The hidden span that the offset lies inside, if any. */
  hiddenAround(offset: number): Span | undefined {
    const redaction = this.redactions[this.firstEndingAfter(offset)];
    return redaction && redaction.start < offset ? redaction : undefined;
  }

  slice(start: number, end: number): string {
    const firstBeyond = firstIndexWhere(this.redactions, (redaction) => redaction.start >= end);
    let shown = '';
    let position = start;
    for (const redaction of this.redactions.slice(this.firstEndingAfter(start), firstBeyond)) {
      shown += this.text.slice(position, redaction.start) + redaction.text;
      position = redaction.end;
    }
    return shown + this.text.slice(position, end);
  }

  /** As `slice`, but cut off at `limit`. */
  sliceUpTo(start: number, end: number, limit: number): string {
    return end <= limit ? this.slice(start, end) : `${this.slice(start, limit).replace(CUT_LAST_WORD, '')}…`;
  }

  private firstEndingAfter(offset: number): number {
    return firstIndexWhere(this.redactions, ({ end }) => end > offset);
  }
}

/** The part of the offset's line that may be shown once it is masked. */
function shownLineAt(document: Document, offset: number): Span | undefined {
  const line = lineAt(document, offset);
  const shell = spanAround(document.inlineShell ?? [], { start: offset, end: offset });
  if (shell) return { start: Math.max(line.start, shell.start), end: Math.min(line.end, shell.end) };
  // Text that isn't configuration at all, such as a linked .env file, could hold anything.
  return document.root.type === 'object' || document.root.type === 'array' ? line : undefined;
}

/** The span's line with everything that could be a credential hidden. Neighbouring lines are never shown. */
export function excerptOf(document: Document, span: Span, redactor: Redactor): Excerpt | undefined {
  const line = shownLineAt(document, span.start);
  if (!line) return undefined;
  const redacted = new RedactedText(document.text, redactor.redactionsOf(document));

  // The mark grows to take in a hidden span that it would otherwise split.
  const start = Math.max(line.start, redacted.hiddenAround(span.start)?.start ?? span.start);
  const end = Math.max(start, Math.min(line.end, redacted.hiddenAround(span.end)?.end ?? span.end));
  const markLimit = redacted.hiddenAround(start + LONGEST_MARK)?.end ?? start + LONGEST_MARK;

  const isFarIntoLine = start - line.start > 2 * CONTEXT;
  const lead = isFarIntoLine
    ? `…${redacted.slice(start - CONTEXT, start).replace(CUT_FIRST_WORD, '')}`
    : redacted.slice(line.start, start);
  const forDisplay = (piece: string): string => visible(redactor.text(piece).replaceAll('\t', '  '));
  const before = forDisplay(lead);
  const marked = forDisplay(redacted.sliceUpTo(start, end, markLimit));
  const after = forDisplay(redacted.sliceUpTo(end, line.end, end + CONTEXT));
  return { text: before + marked + after, start: before.length, end: before.length + marked.length };
}
