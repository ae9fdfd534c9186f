import { lineAt } from '../../document/lines.js';
import type { Document, Span } from '../../model/document.js';
import type { Excerpt } from '../../model/finding.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { firstIndexWhere } from '../../text/collections.js';
import { visible } from '../../text/wording.js';

const CONTEXT = 50;
const LONGEST_MARK = 120;

/** The span's line with everything that could be a credential hidden. Neighbouring lines are never shown. */
export function excerptOf(document: Document, span: Span, redactor: Redactor): Excerpt | undefined {
  // Text that isn't configuration at all, such as a linked .env file, could hold anything.
  if (document.root.type !== 'object' && document.root.type !== 'array') return undefined;
  const { text } = document;
  const line = lineAt(document, span.start);
  const redactions = redactor.redactionsOf(document);
  const after = (offset: number): number => firstIndexWhere(redactions, ({ end }) => end > offset);
  const around = (offset: number): Span | undefined => {
    const redaction = redactions[after(offset)];
    return redaction && redaction.start < offset ? redaction : undefined;
  };
  function masked(from: number, to: number): string {
    let shown = '';
    for (
      let at = after(from), redaction = redactions[at];
      redaction && redaction.start < to;
      redaction = redactions[++at]
    ) {
      shown += text.slice(from, Math.max(from, redaction.start)) + redaction.text;
      from = redaction.end;
    }
    return shown + text.slice(from, Math.max(from, to));
  }
  const finish = (piece: string): string => visible(redactor.text(piece).replaceAll('\t', '  '));
  // A cut could leave part of a credential that masking no longer recognises, so the cut word goes too.
  const upTo = (from: number, to: number, limit: number): string =>
    to <= limit ? masked(from, to) : `${masked(from, limit).replace(/[^\s"',/]+$/, '')}…`;

  const start = Math.max(line.start, around(span.start)?.start ?? span.start);
  const end = Math.max(start, Math.min(line.end, around(span.end)?.end ?? span.end));
  const cutsStart = start - line.start > 2 * CONTEXT;
  const before = finish(
    cutsStart ? `…${masked(start - CONTEXT, start).replace(/^[^\s"',]+/, '')}` : masked(line.start, start),
  );
  const marked = finish(upTo(start, end, Math.max(start + LONGEST_MARK, around(start + LONGEST_MARK)?.end ?? 0)));
  const rest = finish(upTo(end, line.end, end + CONTEXT));
  return { text: before + marked + rest, start: before.length, end: before.length + marked.length };
}
