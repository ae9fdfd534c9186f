import { type Finding, type ScanResult, type ServerChange, SEVERITY } from '../model/finding.js';
import { allDefined } from '../text/collections.js';
import { visible } from '../text/wording.js';
import { summaryLine } from './summary.js';

/** GitHub drops a job summary above 1 MiB. There are two tables, and a character can take three bytes. */
const MAX_TABLE_LENGTH = 150_000;

const ZERO_WIDTH = '&#8203;';
const ENTITIES: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** GitHub links addresses, mentions and issue numbers even when they are escaped, so those are also broken up. */
function inert(text: string): string {
  return visible(text).replace(
    /[&<>\\`*_[\]()|~$!]|(?<!\w)@|@(?!\d+(?:\.\d+){1,3}(?![\w.@-]))|#|:(?=[/\w:])|(?<=www)\.|(?<=GH)-/gi,
    (mark) => (/[@#:.-]/.test(mark) ? mark + ZERO_WIDTH : (ENTITIES[mark] ?? `\\${mark}`)),
  );
}

/** An ordinary command or address goes in a code span, where it is no link and can still be copied. */
function code(text: string): string {
  return /^[\w ./:=,@*${}-]+$/.test(text) && !/::|(^| )@[\w-]+( |$)/.test(text) ? `\`${text}\`` : inert(text);
}

function table(headings: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [headings, headings.map(() => '---')].map((cells) => `| ${cells.join(' | ')} |`);
  let length = 0;
  for (const cells of rows) {
    const line = `| ${cells.join(' | ')} |`;
    if ((length += line.length) > MAX_TABLE_LENGTH)
      return [lines.join('\n'), `${rows.length + 2 - lines.length} more rows are not shown.`];
    lines.push(line);
  }
  return [lines.join('\n')];
}

function findingRow({ level, rule, file, line, message, remedy }: Finding): string[] {
  return [level, `\`${rule}\``, `${inert(file)}:${line}`, `${inert(message)} ${inert(remedy)}`];
}

function changeRow({ change, name, file, before, after, fields }: ServerChange): string[] {
  const target = allDefined([...new Set([before, after])])
    .map(code)
    .join(' → ');
  return [change, inert(name), inert(file), target, inert(fields.slice(0, 10).join(', '))];
}

export function renderMarkdown({ findings, changes, notices, failures = [], summary }: ScanResult): string {
  const shown = findings.filter((finding) => finding.new).sort((a, b) => SEVERITY[b.level] - SEVERITY[a.level]);
  const servers = table(
    ['Change', 'Server', 'File', 'Runs or reaches', 'Changed fields'],
    (changes ?? []).map(changeRow),
  );
  const blocks = [
    '## mcpolint',
    summaryLine(summary, changes !== undefined),
    ...failures.slice(0, 20).map((failure) => `Not scanned: ${inert(failure)}`),
    ...notices.slice(0, 20).map((notice) => `Note: ${inert(notice)}`),
    ...table(['Level', 'Rule', 'Where', 'Finding'], shown.map(findingRow)),
    ...(servers.length > 0 ? ['### Servers', ...servers] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
