import { setTimeout as sleep } from 'node:timers/promises';
import { isConfigurationFile } from '../../clients/file-kinds.js';
import type { Approval, ApproveOptions, ApproveResult } from '../../model/api.js';
import { type Approvable, approvalKey } from '../../model/approvals.js';
import { CONFIGURATION_FILE, isExcludedBy } from '../../model/configuration.js';
import { approvableOf } from '../../model/definition.js';
import { ScanError } from '../../model/error.js';
import type { Presented } from '../../model/masked.js';
import type { Rule } from '../../model/rule.js';
import { needsReview, type Server } from '../../model/server.js';
import { WriteConflict } from '../../source/replace-file.js';
import type { Target } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';
import { groupBy } from '../../text/collections.js';
import { suggestion } from '../../text/spelling.js';
import { quote } from '../../text/wording.js';
import { type CheckedRepository, checkRepository } from '../check/repository.js';
import { loadRepository } from '../load/repository.js';
import { Masker } from '../present/masker.js';
import type { Request } from '../targets/request.js';
import { openTrees } from '../targets/trees.js';
import { reasonToRefuse, recordFor, recordsInUse } from './approval-records.js';
import { saveApprovals } from './save-approvals.js';

/** Of several runs at once, one succeeds in each round. The others wait for a random while and start over. */
const MAX_ATTEMPTS = 80;
const LONGEST_PAUSE_MS = 80;

function serversToApprove(
  { repository, inScope }: CheckedRepository,
  { names = [], prune }: ApproveOptions,
  masker: Masker,
): Server[] {
  const servers = repository.servers.filter((server) => needsReview(server) && inScope(server.file));
  if (names.length === 0) {
    return prune ? [] : servers.filter(({ file }) => !isExcludedBy(repository.configuration, file));
  }
  const byName = groupBy(servers, ({ name }) => name);
  const byKey = groupBy(servers, ({ node }) => node.key);
  return names.flatMap((name) => {
    const found = byName.get(name) ?? byKey.get(name);
    if (found) return found;
    if (repository.hasIgnoredServers) throw new ScanError('git ignores .mcp.json, so its servers need no approval');
    throw new ScanError(masker.data(`no server is named ${quote(name)}${suggestion(name, [...byName.keys()])}`));
  });
}

async function approveServers(
  checked: CheckedRepository,
  options: ApproveOptions,
  isIgnored: () => Promise<boolean>,
): Promise<Presented<ApproveResult>> {
  const { repository, redactor, target } = checked;
  if (checked.overLimit) throw new ScanError(`cannot approve a server, because ${checked.overLimit.message}`);
  const stored = repository.files.find(({ path }) => isConfigurationFile(path))?.document;
  if (!stored && (await isIgnored())) {
    throw new ScanError(`approvals in ${CONFIGURATION_FILE} would not count, because git ignores it`);
  }
  const existing = repository.configuration.find(({ root }) => root.document === stored)?.approved;
  const kept = existing && options.prune ? recordsInUse(existing, repository) : (existing?.records ?? []);
  const pruned = (existing?.records.length ?? 0) - kept.length;

  const masker = new Masker(redactor);
  const added = new Map<string, Approvable>();
  const approvals = serversToApprove(checked, options, masker).map((server): Presented<Approval> => {
    const shown = {
      name: masker.name(server.name),
      file: masker.data(server.file.path),
      target: masker.targetLine(server),
    };
    const reason = reasonToRefuse(server, redactor);
    if (reason) return { ...shown, outcome: 'refused', reason: masker.line(reason) };
    const approvable = approvableOf(server);
    const key = approvalKey(approvable);
    if (added.has(key) || existing?.recordsFor(approvable)[0]) return { ...shown, outcome: 'already approved' };
    added.set(key, recordFor(server, redactor));
    return { ...shown, outcome: 'recorded' };
  });
  if (pruned > 0 || added.size > 0) await saveApprovals(target.root, stored, [...kept, ...added.values()]);
  return { approvals, pruned };
}

async function approveOnce(
  request: Request & ApproveOptions,
  rules: readonly Rule[],
): Promise<Presented<ApproveResult>> {
  const target: Target = { ...(request.targets[0] as Target), folders: [''] };
  const trees = await openTrees(target, request);
  try {
    const ruleIds = rules.map(({ id }) => id);
    const loaded = await loadRepository({ target, head: trees.head as Tree, bases: [] }, request, ruleIds);
    const checked = checkRepository(loaded, request, rules);
    return await approveServers(checked, request, () => trees.ignores(CONFIGURATION_FILE));
  } finally {
    trees.close();
  }
}

/** Records servers under `approved` in the repository's configuration. What it reports as recorded is in the file. */
export async function approveInRepository(
  request: Request & ApproveOptions,
  rules: readonly Rule[],
): Promise<Presented<ApproveResult>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await approveOnce(request, rules);
    } catch (error) {
      if (!(error instanceof WriteConflict) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}
