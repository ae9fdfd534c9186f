import type { Finding, Location, ScanResult } from '../model/finding.js';
import { groupBy } from '../text/collections.js';
import { count, visible } from '../text/wording.js';
import { placeText, withoutWorkflowCommands } from './inert.js';
import type { Paint, Style } from './style.js';
import { summaryLine } from './summary.js';

const MAX_FOLDED_NAMES = 20;
const GUTTER = 6;

/** East Asian characters and emoji take two columns. */
function widthOf(text: string): number {
  return text.replace(/[\u1100-\u115f\u2e80-\ud7a3\uff00-\uff60]/g, '..').length;
}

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

function block([finding, ...folded]: Finding[], style: Style): string {
  if (!finding) return '';
  const { level, rule, related, remedy } = finding;
  const names = [finding, ...folded].slice(0, MAX_FOLDED_NAMES).map(({ server }) => `"${server}"`);
  const more = folded.length + 1 - names.length;
  const message =
    folded.length > 0
      ? `${finding.foldsInto}: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`
      : finding.message;
  return [
    `  ${style[level](level)} ${style.strong(rule)} ${style.faint(placeText(finding))}`,
    `  ${message}`,
    ...(folded.length > 0 ? [] : frame(finding, '^', style[level], style)),
    ...related.flatMap((location) => [
      `  ${style.faint(placeText(location))} ${location.label}`,
      ...frame(location, '-', style.note, style),
    ]),
    `  ${style.good('help:')} ${remedy}`,
    '',
  ].join('\n');
}

function fixHint(findings: Finding[]): string[] {
  const [safe, unsafe] = ['safe', 'unsafe'].map((kind) => findings.filter(({ fix }) => fix === kind).length) as [
    number,
    number,
  ];
  const hints = [
    ...(safe > 0 ? [`--fix mends ${count(safe, 'finding')}`] : []),
    ...(unsafe > 0 ? [`--fix-unsafe mends ${safe > 0 ? `${unsafe} more` : count(unsafe, 'finding')}`] : []),
  ];
  return hints.length > 0 ? [`${hints.join('; ')}.`] : [];
}

export function closingLines({ notices, summary, changes }: ScanResult): string[] {
  return [...notices, summaryLine(summary, changes !== undefined)];
}

export function renderText(result: ScanResult, style: Style): string {
  const findings = result.findings.filter((finding) => finding.new);
  const files = [...groupBy(findings, ({ file }) => file)].map(([file, inFile]) => {
    const blocks = groupBy(inFile, (finding) =>
      finding.foldsInto === undefined ? finding : finding.level + finding.foldsInto,
    );
    return `${style.strong(visible(file))}\n${[...blocks.values()].map((group) => block(group, style)).join('\n')}`;
  });
  return withoutWorkflowCommands(
    `${[...files, ...fixHint(findings).map((hint) => style.faint(hint)), ...closingLines(result)].join('\n')}\n`,
  );
}
