import type { Finding, Location, ScanResult } from '../model/finding.js';
import { count, visible } from '../text/wording.js';
import { locationText, withoutWorkflowCommands } from './inert.js';
import type { Paint, Style } from './style.js';
import { summaryLine } from './summary.js';

const GUTTER = 6;

/** East Asian characters and emoji take two columns. */
function widthOf(text: string): number {
  return text.replace(/[\u1100-\u115f\u2e80-\ud7a3\uff00-\uff60]/g, '..').length;
}

/** A location's masked line, with marks under the part that is meant. */
function frame({ excerpt, line }: Location, mark: string, paint: Paint, style: Style): string[] {
  if (!excerpt) return [];
  const { text, start, end } = excerpt;
  const indent = Math.min(start, text.length - text.trimStart().length);
  const marks = mark.repeat(Math.max(1, widthOf(text.slice(start, end))));
  return [
    `${style.faint(`${String(line).padStart(GUTTER)} |`)} ${text.slice(indent)}`,
    `${style.faint(`${' '.repeat(GUTTER)} |`)} ${' '.repeat(widthOf(text.slice(indent, start)))}${paint(marks)}`,
  ];
}

function block(finding: Finding, style: Style): string {
  const { level, rule, related, remedy } = finding;

  return [
    `  ${style[level](level)} ${style.strong(rule)} ${style.faint(locationText(finding))}`,
    `  ${finding.message}`,
    ...frame(finding, '^', style[level], style),
    ...related.flatMap((location) => [
      `  ${style.faint(locationText(location))} ${location.label}`,
      ...frame(location, '-', style.note, style),
    ]),
    `  ${style.good('help:')} ${remedy}`,
    '',
  ].join('\n');
}

function fileSection(file: string, findings: readonly Finding[], style: Style): string {
  const blocks = findings.map((finding) => block(finding, style));
  return `${style.strong(visible(file))}\n${blocks.join('\n')}`;
}

function fixHint(findings: readonly Finding[]): string[] {
  const safe = findings.filter(({ fix }) => fix === 'safe').length;
  const unsafe = findings.filter(({ fix }) => fix === 'unsafe').length;
  const hints: string[] = [];
  if (safe > 0) hints.push(`--fix mends ${count(safe, 'finding')}`);
  if (unsafe > 0) hints.push(`--fix-unsafe mends ${safe > 0 ? `${unsafe} more` : count(unsafe, 'finding')}`);
  return hints.length > 0 ? [`${hints.join('; ')}.`] : [];
}

/** A change is told what it adds, so only a full scan speaks of what was there already. */
function inventoryHint({ summary: { unasked = 0 }, changes }: ScanResult): string[] {
  if (unasked === 0 || changes !== undefined) return [];
  return [`${count(unasked, 'thing runs', 'things run')} unasked; see "mcpolint inventory".`];
}

export function closingLines({ notices, summary, changes }: ScanResult): string[] {
  return [...notices, summaryLine(summary, changes !== undefined)];
}

export function renderText(result: ScanResult, style: Style): string {
  const findings = result.findings.filter((finding) => finding.new);
  const sections = [...Map.groupBy(findings, ({ file }) => file)].map(([file, inFile]) =>
    fileSection(file, inFile, style),
  );
  const hints = [...fixHint(findings), ...inventoryHint(result)].map((hint) => style.faint(hint));
  return withoutWorkflowCommands(`${[...sections, ...hints, ...closingLines(result)].join('\n')}\n`);
}
