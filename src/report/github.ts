import type { Finding, ScanResult } from '../model/finding.js';
import { visible } from '../text/wording.js';
import { locationText } from './inert.js';

function escapedData(text: string): string {
  return text.replaceAll('##[', '##\\[').replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

function escapedProperty(text: string): string {
  return escapedData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation(finding: Finding): string {
  const { level, rule, line, endLine, column, endColumn } = finding;
  const command = level === 'note' ? 'notice' : level;
  const file = escapedProperty(visible(finding.file));
  const properties = `file=${file},line=${line},endLine=${endLine},col=${column},endColumn=${endColumn},title=${rule}`;
  const relatedLines = finding.related.map((location) => `${locationText(location)}: ${location.label}`);
  const text = escapedData([finding.message, finding.remedy, ...relatedLines].join('\n'));
  // The runner reads one command a line, but other readers of the log may be less careful about a second `::`.
  return `::${command} ${properties}::${text.replace(/:(?=:)/g, ':\\')}\n`;
}

/** Workflow commands that annotate the new findings. */
export function renderGithub({ findings }: ScanResult): string {
  return findings
    .filter((finding) => finding.new)
    .map(annotation)
    .join('');
}
