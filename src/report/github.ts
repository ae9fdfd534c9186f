import type { Finding, ScanResult } from '../model/finding.js';
import { visible } from '../text/wording.js';
import { placeText } from './inert.js';

function data(text: string): string {
  return text.replaceAll('##[', '##\\[').replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

function property(text: string): string {
  return data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation({
  level,
  file,
  line,
  endLine,
  column,
  endColumn,
  rule,
  message,
  remedy,
  related,
}: Finding): string {
  const place = `file=${property(visible(file))},line=${line},endLine=${endLine},col=${column},endColumn=${endColumn}`;
  const text = [message, remedy, ...related.map((location) => `${placeText(location)}: ${location.label}`)].join('\n');
  // The runner reads one command a line; other readers of the log may be less careful about a second `::`.
  return `::${level === 'note' ? 'notice' : level} ${place},title=${rule}::${data(text).replace(/:(?=:)/g, ':\\')}\n`;
}

/** Workflow commands that annotate the new findings. */
export function renderGithub({ findings }: ScanResult): string {
  return findings
    .filter((finding) => finding.new)
    .map(annotation)
    .join('');
}
