import type { Results } from './engine/present/scan-result.js';
import { eachRepository } from './engine/targets/repositories.js';
import { requestOf } from './engine/targets/request.js';
import type { ApproveOptions, ApproveResult, FixedFile, FixOptions, ScanOptions } from './model/api.js';
import { IncompleteScanError, ScanError } from './model/error.js';
import type { RuleSummary, ScanResult, ServerListing } from './model/finding.js';
import type { Rule } from './model/rule.js';
import { visible } from './text/wording.js';

// Most commits stage nothing for us, so the rules and what runs them load only once there is something to read.

async function loadRules(): Promise<readonly Rule[]> {
  return (await import('../rules/index.js')).RULES;
}

function nothingStaged(): ScanResult {
  const summary = { files: 0, servers: 0, errors: 0, warnings: 0, notes: 0, existing: 0, waived: 0, excluded: 0 };
  return {
    findings: [],
    servers: [],
    changes: [],
    notices: [],
    summary: { ...summary, rulesOff: [] },
    rules: [],
    lineHash: () => '',
  };
}

async function run(options: ScanOptions, isActive: (rule: Rule) => boolean): Promise<ScanResult> {
  const request = requestOf(options);
  let results: Results | undefined;
  const visiting = eachRepository(request, async ({ target, revisions: { head, bases, notices }, displayPath }) => {
    if (!head) return;
    const rules = await loadRules();
    const { inspect } = await import('./engine/check/repository.js');
    const inspection = await inspect(
      target,
      [head, ...bases],
      request,
      rules.map((rule) => (isActive(rule) ? rule : { ...rule, check: () => [] })),
    );
    results ??= new (await import('./engine/present/scan-result.js')).Results(rules);
    results.add({ ...inspection, notices: [...notices, ...inspection.notices] }, displayPath);
  });
  // Git has started by now, and runs while the rules load.
  const [failures] = await Promise.all([visiting, request.staged ? undefined : loadRules()]);
  if (!results && failures.length > 0) throw new ScanError(failures.join('; '));
  const result = results?.finish() ?? nothingStaged();
  return failures.length > 0 ? Object.assign(result, { failures }) : result;
}

/** A caller that doesn't know of partial results must not take one for a clean scan, so it comes inside an error. */
function ifComplete<Result>(result: Result, failures: string[] = []): Result {
  if (failures.length > 0) throw new IncompleteScanError(failures, result);
  return result;
}

/** Scans folders or files. Rejects with a `ScanError` when the scan can't be done. */
export async function scan(options: ScanOptions = {}): Promise<ScanResult> {
  const result = await run(options, () => true);
  return ifComplete(result, result.failures);
}

/** Gives every server its verdict. Of the findings only those about a whole file are kept, as notices: its servers may be missing. */
export async function listServers(options: ScanOptions = {}): Promise<ServerListing> {
  const { servers, findings, notices, summary, failures } = await run(options, ({ id }) => id === 'invalid-config');
  const unread = findings.filter(({ key, server }) => key === '' && server === undefined);
  const listing = {
    servers,
    files: summary.files,
    notices: [...notices, ...unread.map(({ file, message }) => `${visible(file)}: ${message}`)],
  };
  return ifComplete(listing, failures);
}

export async function listRules(): Promise<RuleSummary[]> {
  return (await loadRules()).map(({ id, level, summary, confidence, fix, cwe }) => ({
    id,
    level,
    summary,
    confidence,
    fix,
    cwe,
  }));
}

/** Fixes findings in the work tree, and says what changed. */
export async function fix(options: Omit<ScanOptions, 'staged'> & FixOptions = {}): Promise<FixedFile[]> {
  const { fixRepository } = await import('./engine/edit/fix.js');
  const request = { ...options, ...requestOf({ ...options, staged: false }) };
  const fixed: FixedFile[][] = [];
  const failures = await eachRepository(
    request,
    async (visit) => void fixed.push(await fixRepository(visit, request, await loadRules())),
  );
  return ifComplete(fixed.flat(), failures);
}

/** Records servers of the repository around `cwd` as reviewed. */
export async function approve(
  options: Pick<ScanOptions, 'cwd' | 'managed' | 'config'> & ApproveOptions = {},
): Promise<ApproveResult> {
  const { approveInRepository } = await import('./engine/edit/approve.js');
  return approveInRepository({ ...options, ...requestOf(options) }, await loadRules());
}
