import { lineAt } from '../../document/lines.js';
import type { Document, Node, Span } from '../../model/document.js';
import type { Location } from '../../model/finding.js';
import type { Masked, Presented } from '../../model/masked.js';
import type { Report } from '../../model/rule.js';
import { merged } from '../../text/collections.js';
import type { Masker } from './masker.js';

const LONGEST_SEARCHED = 10_000;

/** What a reader is pointed to: a scalar's value, or a container's key if it has one. */
export function markedSpanOf(node: Node): Span {
  const isContainer = node.type === 'object' || node.type === 'array';
  return isContainer ? (node.keySpan ?? node) : node;
}

export function markedLineOf(node: Node): number {
  return lineAt(node.document, markedSpanOf(node).start).number;
}

/** Whether a character at the edge of a word and its neighbour outside belong to one longer word. */
function runsOn(edge = '', neighbour = ''): boolean {
  return /\w/.test(edge) && /[\w:.-]/.test(neighbour);
}

/** The first place where the part stands as a word of its own, so that `repo` is not found in `public_repo`. */
function findPart({ document, start, end }: Node, part: string): Span | undefined {
  if (part === '') return undefined;
  const source = document.text.slice(start, Math.min(end, start + LONGEST_SEARCHED));
  for (let at = source.indexOf(part); at >= 0; at = source.indexOf(part, at + 1)) {
    const after = at + part.length;
    const standsAlone = !runsOn(part[0], source[at - 1]) && !runsOn(part.at(-1), source[after]);
    if (standsAlone) return { start: start + at, end: start + after };
  }
  return undefined;
}

export function reportedSpanOf({ at, span, part = '' }: Report): Span {
  return span ?? findPart(at, part) ?? markedSpanOf(at);
}

/** Turns places in one repository's documents into the files, lines and columns of results. */
export class Locator {
  constructor(
    private readonly masker: Masker,
    private readonly displayPath: (path: string) => string,
    /** The documents of the revision that is reported on. Any other is an old version or the base's. */
    private readonly currentDocuments: ReadonlySet<Document>,
    /** For each old version, the commit that wrote it. */
    private readonly commits?: ReadonlyMap<Document, string>,
  ) {}

  /** A file or a folder can be named after a credential too. */
  path(path: string): Masked {
    return this.masker.data(this.displayPath(path));
  }

  position(document: Document, span: Span): Presented<Location> {
    const line = lineAt(document, span.start);
    const start = Math.min(span.start, line.end);
    // A location keeps to one line, because a pull request shows an alert only if all of its lines changed.
    const end = Math.max(Math.min(span.end, line.end), start + 1);
    return {
      file: this.path(document.path),
      line: line.number,
      column: start - line.start + 1,
      endLine: line.number,
      endColumn: end - line.start + 1,
      ...this.revisionOf(document),
    };
  }

  positionWithExcerpt(document: Document, span: Span): Presented<Location> {
    return merged(this.position(document, span), { excerpt: this.masker.excerpt(document, span) });
  }

  private revisionOf(document: Document): Presented<Pick<Location, 'atBase' | 'commit'>> {
    const commit = this.commits?.get(document);
    if (commit !== undefined) return { commit: this.masker.commit(commit) };
    return this.currentDocuments.has(document) ? {} : { atBase: true };
  }
}
