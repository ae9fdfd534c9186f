import { createHash } from 'node:crypto';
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

/** GitHub rejects a log beyond either. */
const MAX_RESULTS = 25_000;
const MAX_GZIPPED_BYTES = 10_000_000;

const SECURITY_SEVERITY: Record<Level, string> = { error: '8.0', warning: '5.0', note: '2.0' };

/** Single braces mark placeholders. */
function doubleBraces(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}

/** In a message, `[text](target)` is a link, and viewers may take `<` for HTML. */
function messageText(text: string): string {
  return doubleBraces(text)
    .replace(/\](?=[(:])/g, '] ')
    .replace(/<(?=[\w/!?])/g, '< ');
}

/** Going through UTF-8 replaces an unpaired surrogate, which `encodeURIComponent` would throw on. */
function uriOf(file: string): string {
  return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}

function physicalLocation({ file, line, column, endLine, endColumn }: Location): PhysicalLocation {
  return {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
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
      tags: ['security', 'mcp', ...(cwe === undefined ? [] : [`external/cwe/cwe-${String(cwe).padStart(3, '0')}`])],
      precision: confidence,
      'security-severity': SECURITY_SEVERITY[level],
    },
  };
}

function describeFinding(finding: Finding, { rules, changes, lineHash }: ScanResult): Result {
  // A position in the base would point at the wrong line of the commit that is uploaded.
  const related = finding.related.filter(({ atBase }) => !atBase);
  const relatedLocations = related.map((location, at) => ({
    id: at + 1,
    physicalLocation: physicalLocation(location),
    message: { text: location.label },
  }));
  // GitHub shows a related location only if the message links to it.
  const links = related.map(({ label }, at) => ` See [${label}](${at + 1}).`).join('');
  return {
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.level,
    message: { text: messageText(`${finding.message} ${finding.remedy}`) + links },
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: related.length > 0 ? relatedLocations : undefined,
    partialFingerprints: {
      primaryLocationLineHash: lineHash(finding),
      'mcpolint/v1': createHash('sha256').update(finding.identity).digest('hex').slice(0, 32),
    },
    baselineState: changes && (finding.new ? 'new' : 'unchanged'),
  };
}

function mostSevere(findings: Finding[], limit: number): Finding[] {
  if (findings.length <= limit) return findings;
  const kept = new Set(
    findings.toSorted((a, b) => SEVERITY[b.level] - SEVERITY[a.level] || Number(b.new) - Number(a.new)).slice(0, limit),
  );
  return findings.filter((finding) => kept.has(finding));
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
        results: findings.map((finding) => describeFinding(finding, result)),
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
