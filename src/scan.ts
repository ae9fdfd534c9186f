import { RULES } from '../rules/index.js';
import { inspect } from './engine/inspect.js';
import { eachRepository } from './engine/repositories.js';
import { requestOf } from './engine/request.js';
import { Results } from './engine/results.js';
import { openRevisions } from './engine/revisions.js';
import type { ApproveOptions, ApproveResult, FixedFile, FixOptions, ScanOptions } from './model/api.js';
import type { RuleSummary, ScanResult } from './model/finding.js';
import type { Rule } from './model/rule.js';
import { count } from './model/wording.js';
import type { Target } from './source/targets.js';
import type { Tree } from './source/tree.js';

export const rules: readonly RuleSummary[] = RULES.map(({ id, level, summary, cwe }) => ({ id, level, summary, cwe }));

async function run(options: ScanOptions, active: readonly Rule[]): Promise<ScanResult> {
  const request = requestOf(options);
  const results = new Results(RULES);
  await eachRepository(request, async ({ target, revisions: { head, bases, notices }, displayPath }) => {
    for (const notice of notices) results.note(notice);
    if (!head) return results.note('Nothing that concerns MCP is staged.');
    if (request.targets.length === 1) request.onProgress?.(`Checking ${count(head.paths.length, 'file')}`);
    results.add(await inspect(target, [head, ...bases], request, active), displayPath);
  });
  return results.finish();
}

/** Scans folders or files. Rejects with a `ScanError` when the scan can't be done. */
export function scan(options: ScanOptions = {}): Promise<ScanResult> {
  return run(options, RULES);
}

/** Gives every server its verdict, and runs no rule. */
export function listServers(options: ScanOptions = {}): Promise<ScanResult> {
  return run(
    options,
    RULES.map((rule) => ({ ...rule, check: () => [] })),
  );
}

/** Fixes findings in the work tree, and says what changed. */
export async function fix(options: Omit<ScanOptions, 'staged'> & FixOptions = {}): Promise<FixedFile[]> {
  const { fixRepository } = await import('./engine/fix.js');
  const request = { ...options, ...requestOf({ ...options, staged: false }) };
  const fixed: FixedFile[][] = [];
  await eachRepository(request, async (visit) => void fixed.push(await fixRepository(visit, request, RULES)));
  return fixed.flat();
}

/** Records servers of the repository around `cwd` as reviewed. */
export async function approve(
  options: Pick<ScanOptions, 'cwd' | 'managed' | 'config'> & ApproveOptions = {},
): Promise<ApproveResult> {
  const { approveServers } = await import('./engine/approve.js');
  const request = requestOf(options);
  const target: Target = { ...(request.targets[0] as Target), folders: [''] };
  const revisions = openRevisions(target, request);
  try {
    return await approveServers(await inspect(target, [revisions.head as Tree], request, RULES), options);
  } finally {
    revisions.close();
  }
}
