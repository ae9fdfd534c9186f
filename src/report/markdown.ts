import { type Finding, type ScanResult, type ServerChange, SEVERITY } from '../model/finding.js';
import { allDefined } from '../text/collections.js';
import { visible } from '../text/wording.js';
import { summaryLine } from './summary.js';

/** GitHub drops a job summary above 1 MiB. There are two tables, and a character can take three bytes. */
const MAX_TABLE_LENGTH = 150_000;

const ZERO_WIDTH = '&#8203;';
const ENTITIES: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** What Markdown or HTML would take for markup. */
const MARKUP = /[&<>\\`*_[\]()|~$!]/;
/** The `@` of a mention or an e-mail address, but not of a version such as `tool@1.2.3`. */
const MENTION = /(?<!\w)@|@(?!\d+(?:\.\d+){1,3}(?![\w.@-]))/;
/** The marks by which GitHub finds issue numbers, URLs and emoji in plain text. */
const AUTOLINK = /#|:(?=[/\w:])|(?<=www)\.|(?<=GH)-/;
const ACTIVE_MARK = new RegExp([MARKUP, MENTION, AUTOLINK].map(({ source }) => source).join('|'), 'gi');

function defused(mark: string): string {
  // GitHub links addresses, mentions and issue numbers even when they are escaped, so those are broken up instead.
  if (!MARKUP.test(mark)) return mark + ZERO_WIDTH;
  return ENTITIES[mark] ?? `\\${mark}`;
}

function inert(text: string): string {
  return visible(text).replace(ACTIVE_MARK, defused);
}

/** An ordinary command or address goes in a code span, where it is no link and can still be copied. */
function code(text: string): string {
  const hasOnlyOrdinaryCharacters = /^[\w ./:=,@*${}-]+$/.test(text);
  const readsAsCommandOrMention = /::|(^| )@[\w-]+( |$)/.test(text);
  return hasOnlyOrdinaryCharacters && !readsAsCommandOrMention ? `\`${text}\`` : inert(text);
}

function tableLine(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** The blocks of a table: none if it has no rows, and a remark after it if it had to be cut. */
function table(headings: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines: string[] = [];
  let length = 0;
  for (const line of rows.map(tableLine)) {
    length += line.length;
    if (length > MAX_TABLE_LENGTH) break;
    lines.push(line);
  }
  const text = [tableLine(headings), tableLine(headings.map(() => '---')), ...lines].join('\n');
  return lines.length < rows.length ? [text, `${rows.length - lines.length} more rows are not shown.`] : [text];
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
