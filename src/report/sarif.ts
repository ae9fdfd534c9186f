import type { Log, Notification, PhysicalLocation, ReportingDescriptor, Result } from 'sarif';
import pages from 'virtual:rule-pages';
import {
  type Finding,
  type Level,
  type Location,
  type RuleSummary,
  type ScanResult,
  SEVERITY,
} from '../model/finding.js';
import { VERSION } from '../model/version.js';
import { capitalise } from '../text/wording.js';
import { inertJson } from './inert.js';
import { fingerprintOf, isInUploadedCommit, withoutLinksOrTags, wordsOf } from './uploads.js';

/** GitHub rejects a log beyond either. */
const MAX_RESULTS = 25_000;
const MAX_GZIPPED_BYTES = 10_000_000;

/** GitLab reads no further results, and drops one with a longer message. */
const GITLAB_MAX_RESULTS = 5_000;
const GITLAB_MAX_MESSAGE_LENGTH = 2_048;

/** From 0 to 100. GitHub reads a tenth of this from the rule, and GitLab reads it from each result. */
const RANK: Record<Level, number> = { error: 80, warning: 50, note: 20 };

/** Single braces mark placeholders. */
function doubleBraces(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}

function messageText(text: string): string {
  return withoutLinksOrTags(doubleBraces(text));
}

/** A cut drops the braces and the first half of a character before it, since either may be half of a pair. */
function shortened(message: string): string {
  if (message.length <= GITLAB_MAX_MESSAGE_LENGTH) return message;
  let end = GITLAB_MAX_MESSAGE_LENGTH - 1;
  while (/[{}\ud800-\udbff]/.test(message.charAt(end - 1))) end--;
  return `${message.slice(0, end)}…`;
}

/** An unpaired surrogate is replaced first, because `encodeURIComponent` would throw on it. */
function uriOf(file: string): string {
  return file.toWellFormed().split('/').map(encodeURIComponent).join('/');
}

function physicalLocation(location: Location): PhysicalLocation {
  const { file, line, column, endLine, endColumn } = location;
  return {
    artifactLocation: { uri: uriOf(file) },
    // GitHub requires a line, and the first stands for the whole file.
    region: isInUploadedCommit(location)
      ? { startLine: line, startColumn: column, endLine, endColumn }
      : { startLine: 1 },
  };
}

/** GitHub reads the first form, and GitLab the second. */
function weaknessTags(cwe: number | undefined): string[] {
  return cwe === undefined ? [] : [`external/cwe/cwe-${String(cwe).padStart(3, '0')}`, `cwe-${cwe}`];
}

function describeRule({ id, level, summary, confidence, cwe }: RuleSummary): ReportingDescriptor {
  // The page's heading only repeats the id.
  const markdown = (pages[id] ?? summary).replace(/^# .*\n+/, '');
  const [opening = summary] = markdown.split('\n\n', 1);
  const description = opening.replace(/\s+/g, ' ').replaceAll('`', '');
  return {
    id,
    name: id.split('-').map(capitalise).join(''),
    shortDescription: { text: summary },
    fullDescription: { text: doubleBraces(description) },
    help: { text: doubleBraces(description), markdown },
    defaultConfiguration: { level },
    properties: {
      tags: ['security', 'mcp', ...weaknessTags(cwe)],
      precision: confidence,
      'security-severity': (RANK[level] / 10).toFixed(1),
    },
  };
}

function describeFinding(finding: Finding, { rules, changes, lineHash }: ScanResult): Result {
  const related = finding.related.filter(isInUploadedCommit);
  const relatedLocations = related.map((location, at) => ({
    id: at + 1,
    physicalLocation: physicalLocation(location),
    message: { text: location.label },
  }));
  // GitHub shows a related location only if the message links to it.
  const links = related.map(({ label }, at) => ` See [${label}](${at + 1}).`).join('');
  const fingerprint = fingerprintOf(finding.identity);
  return {
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.level,
    rank: RANK[finding.level],
    message: { text: shortened(messageText(wordsOf(finding)) + links) },
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: related.length > 0 ? relatedLocations : undefined,
    partialFingerprints: {
      primaryLocationLineHash: isInUploadedCommit(finding) ? lineHash(finding) : `${fingerprint.slice(0, 16)}:1`,
      'mcpolint/v1': fingerprint,
    },
    baselineState: changes && (finding.new ? 'new' : 'unchanged'),
    properties: finding.commit === undefined ? undefined : { commit: finding.commit },
  };
}

function bySeverity(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITY[b.level] - SEVERITY[a.level] || Number(b.new) - Number(a.new));
}

function mostSevere(findings: Finding[], limit: number): Finding[] {
  if (findings.length <= limit) return findings;
  const kept = new Set(bySeverity(findings).slice(0, limit));
  return findings.filter((finding) => kept.has(finding));
}

/** GitLab keeps the first results of a long log, and the first of one rule on one line. Order is nothing to GitHub. */
function inGitLabsOrder(findings: readonly Finding[]): Finding[] {
  if (findings.length > GITLAB_MAX_RESULTS) return bySeverity(findings);
  const sharingLine = Map.groupBy(findings, ({ rule, file, line }) => `${rule}:${line}:${file}`);
  return [...sharingLine.values()].flatMap(bySeverity);
}

function notification(level: Notification.level, text: string): Notification {
  return { level, message: { text: messageText(text) } };
}

function logOf(result: ScanResult, findings: readonly Finding[], notices: readonly string[]): Log {
  const { failures = [], rules } = result;
  const toolExecutionNotifications = [
    ...failures.map((failure) => notification('error', failure)),
    ...notices.map((notice) => notification('warning', notice)),
  ];
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'mcpolint', version: VERSION, semanticVersion: VERSION, rules: rules.map(describeRule) },
        },
        invocations: [{ executionSuccessful: failures.length === 0, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: inGitLabsOrder(findings).map((finding) => describeFinding(finding, result)),
      },
    ],
  };
}

async function isTooLarge(text: string): Promise<boolean> {
  if (text.length <= MAX_GZIPPED_BYTES) return false;
  const { gzipSync } = await import('node:zlib');
  return gzipSync(text).length > MAX_GZIPPED_BYTES;
}

/** `notify` is told if findings had to be left out. */
export async function renderSarif(
  result: ScanResult,
  notify: (notice: string) => void,
  limit = MAX_RESULTS,
): Promise<string> {
  const findings = mostSevere(result.findings, limit);
  const cut = result.findings.length - findings.length;
  const cutNotice = `The SARIF log leaves out the ${cut} least severe findings, to stay within GitHub's limits.`;
  const text = inertJson(logOf(result, findings, cut > 0 ? [...result.notices, cutNotice] : result.notices));
  if (await isTooLarge(text)) return renderSarif(result, notify, Math.floor(findings.length / 2));
  if (cut > 0) notify(cutNotice);
  return text;
}
