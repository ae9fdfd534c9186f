import { layersWithSay, levelOf, ruleLevel, waiversFor } from '../../config/waivers.js';
import { spend, withinEffortLimit } from '../../limits/effort.js';
import { isExcludedBy, type Layer, type Waiver } from '../../model/configuration.js';
import { descendantsOf, type Document, isText, keyPathOf, type Node } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Level } from '../../model/finding.js';
import type { Repository } from '../../model/repository.js';
import type { Base, Report, Rule, RuleContext } from '../../model/rule.js';
import type { DeclaredServer } from '../../model/server.js';
import { judgeAll } from '../../policy/verdicts.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { showTarget } from '../../secrets/mask/targets.js';
import { groupBy } from '../../text/collections.js';
import { brief } from '../../text/wording.js';
import type { Snapshot } from '../load/revision.js';

/** A report that configuration lets stand. Its text is not masked yet. */
export interface Outcome {
  rule: Rule;
  report: Report;
  level: Level;
  server?: DeclaredServer;
  key: string;
  new: boolean;
  /** Only the base's policy gives it, or gives it this level. */
  underBasePolicy?: boolean;
}

export interface Evaluation {
  repository: Repository;
  outcomes: Outcome[];
  waived: Outcome[];
}

export interface Engine {
  rules: readonly Rule[];
  redactor: Redactor;
  /** Whether everything was read, so that a waiver without a finding is known to be unused. */
  complete: boolean;
  onProgress?: (activity: string) => void;
}

/** One revision's servers and files, under its own policy or another revision's. */
function repositoryOf(subject: Snapshot, governing: Snapshot, base?: Base): Repository {
  return {
    ...subject.declarations,
    servers: judgeAll(subject.declarations.servers, governing.policies, subject.policies, base?.formerFolders),
    configuration: governing.configuration,
    ownConfiguration: subject.configuration,
    policyAt: (folder) => subject.policies.at(folder),
  };
}

export function filesByDocument(files: readonly ConfigFile[]): Map<Document, ConfigFile[]> {
  return groupBy(files, ({ document }) => document);
}

/** A text that several paths lead to is hidden only if all of them are excluded. */
function excludedDocuments(layer: Layer, readers: ReadonlyMap<Document, ConfigFile[]>): Set<Document> {
  const hidden = [...readers].filter(([, paths]) => paths.every((file) => isExcludedBy([layer], file)));
  return new Set(hidden.map(([document]) => document));
}

/** More than a SARIF log can take. */
const MAX_REPORTS = 30_000;

/** This includes what it later takes to mask the finding and to write it out. */
const STEPS_PER_REPORT = 200;

/** A flood from one file ends in one error, which no configured level lowers and any edit to the file makes new. */
function* capped(reports: Iterable<Report>): Iterable<Report> {
  const counts = new Map<Document, number>();
  for (const report of reports) {
    spend(STEPS_PER_REPORT);
    const { document } = report.at;
    const earlier = counts.get(document) ?? 0;
    counts.set(document, earlier + 1);
    if (earlier < MAX_REPORTS) yield report;
    else if (earlier === MAX_REPORTS) {
      const message = `This file exceeds the limit of ${MAX_REPORTS} findings of one rule, and the rest are not shown.`;
      yield {
        at: document.root,
        subject: 'limit',
        message,
        remedy: 'Fix these first.',
        variant: document.text,
        unread: true,
      };
    }
  }
}

/** An edit is safe only where the text is known in full, and one node's text belongs to that node alone. */
function canBeEdited({ syntaxFault, refusal, isIndirect }: Document): boolean {
  return !syntaxFault && !refusal && !isIndirect;
}

/** Tells apart the reports of one run. */
export function placeOf({ rule, report: { at, span, subject } }: Pick<Outcome, 'rule' | 'report'>): string {
  return `${rule.id}\0${at.document.path}\0${(span ?? at).start}\0${subject}`;
}

/** Runs the rules, and applies levels, exclusions and waivers. `policyFiles` are those that the verdicts came from. */
function runRules(engine: Engine, repository: Repository, policyFiles: readonly ConfigFile[], base?: Base): Evaluation {
  const { configuration } = repository;
  const evaluation: Evaluation = { repository, outcomes: [], waived: [] };
  const organisation = new Set(
    [...repository.files, ...policyFiles]
      .filter(({ authority }) => authority === 'organisation')
      .map(({ document }) => document),
  );
  const servers = new Map(repository.servers.toReversed().map((server) => [server.node, server]));
  const ownerOf = (node: Node | undefined): DeclaredServer | undefined =>
    node && (servers.get(node) ?? ownerOf(node.parent));
  const readers = filesByDocument(repository.files);
  const excludedBy = new Map(configuration.map((layer) => [layer, excludedDocuments(layer, readers)]));
  const used = new Set<Waiver>();
  const seen = new Set<string>();
  const ran = new Set<string>();

  function consider(rule: Rule, report: Report): void {
    const { at, decidedBy = [], related = [] } = report;
    const behind = [at, ...decidedBy, ...related.map((location) => location.at)];
    // What wasn't read could hold anything that the organisation forbids.
    const isOrganisations = report.unread
      ? organisation.size > 0
      : behind.some((node) => organisation.has(node.document));
    const layers = layersWithSay(configuration, rule.id, isOrganisations);
    const level = report.unread ? 'error' : levelOf(configuration, layers, rule.id, report.level ?? rule.level);
    const excluded = layers.some((layer) => excludedBy.get(layer)?.has(at.document));
    // Links can lead several clients to one text, and each would draw the same report.
    const place = `${placeOf({ rule, report })}\0${report.message}`;
    if (level === 'off' || seen.has(place)) return;
    seen.add(place);
    const server = report.server ?? ownerOf(at);
    const key = keyPathOf(at, server?.node).map(brief).join('.');
    const files = readers.get(at.document)?.map(({ path }) => path) ?? [at.document.path];
    const waivers = waiversFor(layers, rule.id, { files, server: server?.name, key });
    for (const waiver of waivers) used.add(waiver);
    if (!excluded)
      (waivers.length > 0 ? evaluation.waived : evaluation.outcomes).push({
        rule,
        report: canBeEdited(at.document) ? report : { ...report, fix: undefined },
        level,
        server,
        key,
        new: true,
      });
  }

  const context: RuleContext = {
    ...repository,
    base,
    defaultLevels: new Map(engine.rules.map(({ id, level }) => [id, level])),
    secretsOf: (document) => engine.redactor.secretsOf(document),
    show: (node) => engine.redactor.show(node),
    isPlain: (node) =>
      descendantsOf(node)
        .filter(isText)
        .every((text) => engine.redactor.show(text) === text.value),
    complete: engine.complete,
    showTarget: (server) => showTarget(server, engine.redactor),
    // The organisation's waivers span repositories, so one repository can't tell that they are unused.
    unusedWaivers: () =>
      configuration
        .flatMap(({ organisation: shared, waivers }) => (shared || !engine.complete ? [] : waivers))
        .filter((waiver) => ran.has(waiver.rule) && !used.has(waiver)),
  };
  for (const rule of engine.rules) {
    if (rule.needsBase && !base) continue;
    engine.onProgress?.(`Checking ${rule.id}`);
    for (const report of capped(rule.check(context))) consider(rule, report);
    const isOn = ruleLevel(configuration, rule) !== 'off';
    if (isOn && !rule.needsBase) ran.add(rule.id);
  }
  return evaluation;
}

/** Judges one revision under its own policy or another revision's. With a `base`, it is a change. */
export function evaluate(engine: Engine, subject: Snapshot, governing: Snapshot, base?: Base): Evaluation {
  return withinEffortLimit(() =>
    runRules(engine, repositoryOf(subject, governing, base), governing.declarations.files, base),
  );
}
