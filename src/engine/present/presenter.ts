import { lineAt } from '../../document/lines.js';
import { type Document, type Node, type Span } from '../../model/document.js';
import type { Finding, Location, ServerChange, ServerSummary } from '../../model/finding.js';
import type { Assignment } from '../../model/launch.js';
import type { Server } from '../../model/server.js';
import { applySplices } from '../../model/splices.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { showEndpoint, showTarget } from '../../secrets/mask/targets.js';
import { cached, compareText } from '../../text/collections.js';
import { brief, MASK, visible } from '../../text/wording.js';
import type { RawChange } from '../check/counterparts.js';
import type { Outcome } from '../check/evaluate.js';
import { excerptOf } from './excerpt.js';
import { lineHasher } from './line-hash.js';

const LONGEST_MESSAGE = 2000;

const BASE_POLICY_REMEDY =
  'This change edits the policy that reports it: merge the policy change first, or pass --trust-policy-changes where CODEOWNERS guards those files.';

/** A scalar's value; a container's key, or else its first line. */
function spanOf(node: Node): Span {
  return (node.type === 'object' || node.type === 'array' ? node.keySpan : undefined) ?? node;
}

const LONGEST_SEARCHED = 10_000;

/** The first place where the part stands as a word of its own, so that `repo` is not found in `public_repo`. */
function spanOfPart({ document, start, end }: Node, part: string): Span | undefined {
  const source = document.text.slice(start, Math.min(end, start + LONGEST_SEARCHED));
  const joins = (inner = '', outer = ''): boolean => /\w/.test(inner) && /[\w:.-]/.test(outer);
  for (let at = source.indexOf(part); at >= 0 && part !== ''; at = source.indexOf(part, at + 1)) {
    const after = at + part.length;
    if (!joins(part[0], source[at - 1]) && !joins(part.at(-1), source[after]))
      return { start: start + at, end: start + after };
  }
  return undefined;
}

export function inReadingOrder(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}

/** The one door from scanned content to results: all text is masked and made inert on its way through. */
export class Presenter {
  private readonly hashers = new Map<Document, (line: number) => string>();
  private readonly identities = new Map<string, number>();

  constructor(
    private readonly redactor: Redactor,
    private readonly displayPath: (path: string) => string,
    /** The documents of the revision that is reported on. */
    private readonly current: ReadonlySet<Document>,
  ) {}

  text(text: string): string {
    const masked = visible(this.redactor.text(text));
    return masked.length > LONGEST_MESSAGE ? `${masked.slice(0, LONGEST_MESSAGE)}…` : masked;
  }

  /** A file or a folder can be named after a credential too. */
  private path(path: string): string {
    return this.redactor.text(this.displayPath(path));
  }

  private position(document: Document, span: Span): Location {
    const line = lineAt(document, span.start);
    const start = Math.min(span.start, line.end);
    // One line, since a pull request shows an alert only if all its lines changed.
    const end = Math.max(Math.min(span.end, line.end), start + 1);
    return {
      file: this.path(document.path),
      line: line.number,
      column: start - line.start + 1,
      endLine: line.number,
      endColumn: end - line.start + 1,
      ...(this.current.has(document) ? {} : { atBase: true }),
    };
  }

  private location(node: Node, span = spanOf(node)): Location {
    return { ...this.position(node.document, span), excerpt: excerptOf(node.document, span, this.redactor) };
  }

  /** Outcomes must come in file order: equal identities are told apart by counting. */
  finding({ rule, report, level, server, key, new: isNew, underBasePolicy }: Outcome): Finding {
    const {
      at,
      part,
      span = part === undefined ? undefined : spanOfPart(at, part),
      related = [],
      fix,
      subject,
    } = report;
    const { file, ...location } = this.location(at, span);
    const name = server && this.text(brief(server.name));
    const shownKey = this.text(key);
    const identity = JSON.stringify([rule.id, file, name, shownKey, subject && this.text(brief(subject))]);
    const earlier = this.identities.get(identity) ?? 0;
    this.identities.set(identity, earlier + 1);
    return {
      rule: rule.id,
      level,
      message: this.text(report.message),
      remedy: underBasePolicy ? BASE_POLICY_REMEDY : this.text(report.remedy),
      server: name,
      key: shownKey,
      file,
      ...location,
      related: related.map((other) => ({ label: other.label, ...this.location(other.at) })),
      identity: earlier === 0 ? identity : `${identity}#${earlier}`,
      new: isNew,
      fix: fix && (fix.safe ? 'safe' : 'unsafe'),
      foldsInto: report.foldsInto,
    };
  }

  lineHash(document: Document, line: number): string {
    const hasher = cached(this.hashers, document, () => {
      const lineEnds = ({ start, end }: Span): string => document.text.slice(start, end).replace(/[^\r\n]+/g, '');
      const masks = this.redactor.secretsOf(document).map((secret) => ({ ...secret, text: MASK + lineEnds(secret) }));
      return lineHasher(applySplices(document.text, masks));
    });
    return hasher(line);
  }

  server(server: Server): ServerSummary {
    const { name, file, node, transport, verdict, launch } = server;
    const names = (assignments: Assignment[]): string[] =>
      assignments.map((assignment) => this.text(brief(assignment.name)));
    return {
      name: this.redactor.text(brief(name)),
      file: this.path(file.path),
      line: lineAt(node.document, spanOf(node).start).number,
      client: file.client.id,
      transport,
      target: showTarget(server, this.redactor),
      status: verdict.status,
      reason: this.text(verdict.reason),
      decidedBy: verdict.decidedBy && this.position(verdict.decidedBy.document, spanOf(verdict.decidedBy)),
      env: names(server.env),
      headers: names(server.headers),
      packages: launch.packages.map(({ ecosystem, name: found, version, exact }) => ({
        ecosystem,
        name: this.text(brief(found)),
        version: exact ? this.text(brief(version ?? '')) : undefined,
      })),
      endpoint: showEndpoint(server, this.redactor),
    };
  }

  change({ change, server, before, after, fields }: RawChange): ServerChange {
    return {
      change,
      name: this.text(brief(server.name)),
      file: this.path(server.file.path),
      before: before && visible(showTarget(before, this.redactor)),
      after: after && visible(showTarget(after, this.redactor)),
      fields: fields.map((field) => this.text(brief(field))),
    };
  }
}
