import { eachRepository } from './engine/repositories.js';
import { requestOf } from './engine/request.js';
import type { Results } from './engine/results.js';
import type { ApproveOptions, ApproveResult, FixedFile, FixOptions, ScanOptions } from './model/api.js';
import type { RuleSummary, ScanResult, ServerListing } from './model/finding.js';
import type { Rule } from './model/rule.js';
import { visible } from './model/wording.js';

// Most commits stage nothing for us, so the rules and what runs them load only once there is something to read.

async function loadRules(): Promise<readonly Rule[]> {
  return (await import('../rules/index.js')).RULES;
}

function nothingStaged(): ScanResult {
  const summary = { files: 0, servers: 0, errors: 0, warnings: 0, notes: 0, existing: 0, waived: 0, excluded: 0 };
  return { findings: [], servers: [], changes: [], notices: [], summary, rules: [], lineHash: () => '' };
}

async function run(options: ScanOptions, isActive: (rule: Rule) => boolean): Promise<ScanResult> {
  const request = requestOf(options);
  let results: Results | undefined;
  const visiting = eachRepository(request, async ({ target, revisions: { head, bases, notices }, displayPath }) => {
    if (!head) return;
    const rules = await loadRules();
    const { inspect } = await import('./engine/inspect.js');
    results ??= new (await import('./engine/results.js')).Results(rules);
    const inspection = await inspect(
      target,
      [head, ...bases],
      request,
      rules.map((rule) => (isActive(rule) ? rule : { ...rule, check: () => [] })),
    );
    results.add({ ...inspection, notices: [...notices, ...inspection.notices] }, displayPath);
  });
  // Git has started by now, and runs while the rules load.
  await Promise.all([visiting, request.staged ? undefined : loadRules()]);
  return results?.finish() ?? nothingStaged();
}

/** Scans folders or files. Rejects with a `ScanError` when the scan can't be done. */
export function scan(options: ScanOptions = {}): Promise<ScanResult> {
  return run(options, () => true);
}

/** Gives every server its verdict. Of the findings only those about a whole file are kept, as notices: its servers may be missing. */
export async function listServers(options: ScanOptions = {}): Promise<ServerListing> {
  const { servers, findings, notices, summary } = await run(options, ({ id }) => id === 'invalid-config');
  const unread = findings.filter(({ key, server }) => key === '' && server === undefined);
  return {
    servers,
    files: summary.files,
    notices: [...notices, ...unread.map(({ file, message }) => `${visible(file)}: ${message}`)],
  };
}

export async function listRules(): Promise<RuleSummary[]> {
  return (await loadRules()).map(({ id, level, summary, cwe }) => ({ id, level, summary, cwe }));
}

/** Fixes findings in the work tree, and says what changed. */
export async function fix(options: Omit<ScanOptions, 'staged'> & FixOptions = {}): Promise<FixedFile[]> {
  const { fixRepository } = await import('./engine/edit/fix.js');
  const request = { ...options, ...requestOf({ ...options, staged: false }) };
  const fixed: FixedFile[][] = [];
  await eachRepository(
    request,
    async (visit) => void fixed.push(await fixRepository(visit, request, await loadRules())),
  );
  return fixed.flat();
}

/** Records servers of the repository around `cwd` as reviewed. */
export async function approve(
  options: Pick<ScanOptions, 'cwd' | 'managed' | 'config'> & ApproveOptions = {},
): Promise<ApproveResult> {
  const { approveInRepository } = await import('./engine/edit/approve.js');
  return approveInRepository({ ...options, ...requestOf(options) }, await loadRules());
}
