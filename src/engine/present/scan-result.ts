import { ruleLevel } from '../../config/waivers.js';
import { isExcludedBy } from '../../model/configuration.js';
import {
  type Finding,
  type Level,
  type RuleSummary,
  type ScanResult,
  type ServerChange,
  type ServerSummary,
  SEVERITY,
} from '../../model/finding.js';
import type { Rule } from '../../model/rule.js';
import { cached, compareText } from '../../text/collections.js';
import { serverChanges } from '../check/counterparts.js';
import type { Inspection } from '../check/repository.js';
import { inReadingOrder, Presenter } from './presenter.js';

/** Gathers the repositories' results. The organisation's files come with each repository and count once. */
export class Results {
  private readonly findings = new Map<string, Finding>();
  private readonly servers = new Map<string, () => ServerSummary>();
  private readonly files = new Set<string>();
  private readonly notices = new Set<string>();
  private readonly levels = new Map<string, Level>();
  private readonly lineHashes = new Map<string, () => string>();
  private readonly maskedPaths = new Map<string, Map<string, number>>();
  private readonly rulesOff = new Set<string>();
  private changes?: ServerChange[];
  private waived = 0;
  private excluded = 0;

  constructor(private readonly rules: readonly Rule[]) {}

  add(inspection: Inspection, displayPath: (path: string) => string): void {
    const { repository, outcomes, redactor, base, inScope } = inspection;
    const presenter = new Presenter(redactor, displayPath, new Set(repository.files.map(({ document }) => document)));
    for (const outcome of outcomes.toSorted(
      (a, b) => (a.report.span ?? a.report.at).start - (b.report.span ?? b.report.at).start,
    )) {
      const { document } = outcome.report.at;
      const finding = this.toldApart(presenter.finding(outcome), displayPath(document.path));
      this.findings.set(finding.identity, finding);
      this.lineHashes.set(finding.identity, () => presenter.lineHash(document, finding.line));
      this.raise(finding.rule, finding.level);
    }
    for (const server of repository.servers.filter(({ file }) => inScope(file))) {
      this.servers.set(`${displayPath(server.file.path)}\0${server.node.start}\0${server.name}`, () =>
        presenter.server(server),
      );
    }
    const read = repository.files.filter((file) => inScope(file) && file.role !== 'configuration');
    for (const { path } of read) this.files.add(displayPath(path));
    this.excluded += read.filter((file) => isExcludedBy(repository.configuration, file)).length;
    this.waived += inspection.waived.length;
    for (const notice of inspection.notices) this.notices.add(presenter.text(notice));
    for (const rule of this.rules) {
      const configured = ruleLevel(repository.configuration, rule);
      if (configured === 'off') this.rulesOff.add(rule.id);
      else this.raise(rule.id, configured);
    }
    if (base) {
      const changes = serverChanges(repository.servers, base).filter(({ server }) => inScope(server.file));
      this.changes = (this.changes ?? []).concat(changes.map((change) => presenter.change(change)));
    }
  }

  /** Masking can give the files of two repositories one name, and neither's findings may replace the other's. */
  private toldApart(finding: Finding, realPath: string): Finding {
    if (finding.file === realPath) return finding;
    const numbers = cached(this.maskedPaths, finding.file, () => new Map<string, number>());
    const number = cached(numbers, realPath, () => numbers.size);
    return number === 0 ? finding : { ...finding, identity: `${finding.identity}@${number}` };
  }

  private raise(rule: string, level: Level): void {
    if (SEVERITY[level] > SEVERITY[this.levels.get(rule) ?? 'off']) this.levels.set(rule, level);
  }

  finish(): ScanResult {
    const findings = [...this.findings.values()].sort(inReadingOrder);
    const fresh = findings.filter((finding) => finding.new);
    const countAt = (level: Level): number => fresh.filter((finding) => finding.level === level).length;
    const { servers, lineHashes, waived, excluded } = this;
    let described: ServerSummary[] | undefined;
    return {
      findings,
      // Most runs never show the servers, and masking them all takes time.
      get servers(): ServerSummary[] {
        return (described ??= [...servers.values()]
          .map((describe) => describe())
          .sort((a, b) => compareText(a.file, b.file) || a.line - b.line));
      },
      changes: this.changes,
      notices: [...this.notices],
      summary: {
        files: this.files.size,
        servers: this.servers.size,
        errors: countAt('error'),
        warnings: countAt('warning'),
        notes: countAt('note'),
        existing: findings.length - fresh.length,
        waived,
        excluded,
        rulesOff: [...this.rulesOff].sort(),
      },
      rules: this.rules.map(({ id, level, summary, confidence, fix, cwe }): RuleSummary => ({
        id,
        level: this.levels.get(id) ?? level,
        summary,
        confidence,
        fix,
        cwe,
      })),
      lineHash: ({ identity }) => lineHashes.get(identity)?.() ?? '',
    };
  }
}
