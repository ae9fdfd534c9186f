import pages from 'virtual:rule-pages';
import { ScanError } from '../model/error.js';
import { listRules } from '../scan.js';
import { suggestion } from '../text/spelling.js';
import { quote } from '../text/wording.js';
import type { Invocation } from './arguments.js';
import { print } from './output.js';

export async function explainCommand({ operands: [id] }: Invocation<'explain'>): Promise<number> {
  const rules = await listRules();
  const ids = rules.map((rule) => rule.id);
  if (id !== undefined && !ids.includes(id)) throw new ScanError(`unknown rule ${quote(id)}${suggestion(id, ids)}`);
  const width = Math.max(...ids.map(({ length }) => length));
  const rows = rules.map((rule) => `${rule.id.padEnd(width)}  ${rule.level.padEnd(7)}  ${rule.summary}\n`);
  print(id === undefined ? rows.join('') : (pages[id] ?? ''));
  return 0;
}
