import type { Summary } from '../model/finding.js';
import { count, listOf } from '../text/wording.js';

export function readCounts({ files, servers }: Pick<Summary, 'files' | 'servers'>): string {
  return `${count(files, 'file')} and ${count(servers, 'server')} read`;
}

/** One sentence: what was found, and in how much. `compared` says that only new findings are counted. */
export function summaryLine(summary: Summary, compared: boolean): string {
  const { files, errors, warnings, notes, existing, waived, excluded, rulesOff } = summary;
  const counted = (counts: [number, string][]): string[] =>
    counts.flatMap(([amount, text]) => (amount > 0 ? text : []));
  const adjective = compared ? 'new ' : '';
  const found = counted([
    [errors, count(errors, `${adjective}error`)],
    [warnings, count(warnings, `${adjective}warning`)],
    [notes, count(notes, `${adjective}note`)],
  ]);
  const aside = counted([
    [existing, count(existing, 'existing finding')],
    [waived, `${waived} waived`],
    [excluded, `${count(excluded, 'file')} excluded`],
    [rulesOff.length, `${count(rulesOff.length, 'rule')} off: ${listOf(rulesOff)}`],
  ]);
  const verdict =
    found.length > 0
      ? listOf(found)
      : files === 0
        ? `No ${compared ? 'changed ' : ''}MCP configuration files to check`
        : `No ${adjective}findings`;
  return `${verdict}; ${readCounts(summary)}${aside.length > 0 ? ` (${aside.join(', ')})` : ''}.`;
}
