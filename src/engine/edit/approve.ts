import { setTimeout as sleep } from 'node:timers/promises';
import { isConfigurationFile } from '../../clients/file-kinds.js';
import type { Approval, ApproveOptions, ApproveResult } from '../../model/api.js';
import { APPROVAL_GROUPS, approvalGroupOf } from '../../model/approvals.js';
import { type Capability, isServer, needsReview, READINESS } from '../../model/capability.js';
import { CONFIGURATION_FILE, isExcludedBy } from '../../model/configuration.js';
import { ScanError } from '../../model/error.js';
import type { Presented } from '../../model/masked.js';
import type { Rule } from '../../model/rule.js';
import { isWorthReview } from '../../policy/approvals.js';
import { refuseInBare } from '../../source/bare.js';
import { WriteConflict } from '../../source/replace-file.js';
import type { Target } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';
import { suggestion } from '../../text/spelling.js';
import { quote } from '../../text/wording.js';
import { type CheckedRepository, checkRepository } from '../check/repository.js';
import { loadRepository } from '../load/repository.js';
import { Masker } from '../present/masker.js';
import type { Request } from '../targets/request.js';
import { openTrees } from '../targets/trees.js';
import { reasonToRefuse } from './approval-records.js';
import { LastingRefusals } from './lasting-refusals.js';
import { Ledger } from './ledger.js';
import { saveApprovals } from './save-approvals.js';

/** Of several runs at once, one succeeds in each round. The others wait for a random while and start over. */
const MAX_ATTEMPTS = 80;
const LONGEST_PAUSE_MS = 80;

/** What runs most readily comes first, so that its record covers the copies that run less readily. */
function approvableIn({ repository, inScope }: CheckedRepository): Capability[] {
  const own = repository.capabilities.filter((each) => needsReview(each) && inScope(each.file) && !each.server);
  const others = own.filter((each) => !isServer(each) && isWorthReview(each));
  return [...own.filter(isServer), ...others.sort((a, b) => READINESS[b.when] - READINESS[a.when])];
}

function chosenIn(checked: CheckedRepository, { names = [], prune }: ApproveOptions, masker: Masker): Capability[] {
  const { repository } = checked;
  const all = approvableIn(checked);
  if (names.length === 0) return prune ? [] : all.filter(({ file }) => !isExcludedBy(repository.configuration, file));
  const byName = Map.groupBy(all, ({ name }) => name);
  const serversByKey = Map.groupBy(all.filter(isServer), ({ node }) => node.key);
  return names.flatMap((name) => {
    const found = byName.get(name) ?? serversByKey.get(name);
    if (found) return found;
    if (repository.hasIgnoredServers) throw new ScanError('git ignores .mcp.json, so its servers need no approval');
    throw new ScanError(
      masker.data(`nothing to approve is named ${quote(name)}${suggestion(name, [...byName.keys()])}`),
    );
  });
}

async function approveChosen(
  checked: CheckedRepository,
  options: ApproveOptions,
  isIgnored: () => Promise<boolean>,
): Promise<Presented<ApproveResult>> {
  const { repository, redactor, target } = checked;
  if (checked.overLimit) throw new ScanError(`cannot approve anything, because ${checked.overLimit.message}`);
  const stored = repository.files.find(({ path }) => isConfigurationFile(path))?.document;
  if (!stored && (await isIgnored())) {
    throw new ScanError(`approvals in ${CONFIGURATION_FILE} would not count, because git ignores it`);
  }
  const existing = repository.configuration.find(({ root }) => root.document === stored)?.approvals;
  const ledgers = {
    servers: new Ledger(checked, existing?.servers, options.prune),
    others: new Ledger(checked, existing?.others, options.prune),
  };

  const masker = new Masker(redactor);
  const refusals = new LastingRefusals(checked.outcomes);
  const approvals = chosenIn(checked, options, masker).map((capability): Presented<Approval> => {
    const shown = {
      kind: capability.form,
      name: masker.name(capability.name),
      file: masker.data(capability.file.path),
      target: masker.targetLine(capability),
    };
    const reason = reasonToRefuse(capability, redactor);
    if (reason) return { ...shown, outcome: 'refused', reason: masker.line(reason) };
    const refusal = refusals.about(capability);
    const outcome = ledgers[approvalGroupOf(capability)].add(capability);
    return { ...shown, outcome, stillRefused: refusal === undefined ? undefined : masker.message(refusal) };
  });

  const changed = APPROVAL_GROUPS.filter((group) => ledgers[group].hasChanged);
  if (changed.length > 0) {
    await saveApprovals(target.root, stored, new Map(changed.map((group) => [group, ledgers[group].records])));
  }
  return { approvals, pruned: ledgers.servers.pruned + ledgers.others.pruned };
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
    return await approveChosen(checked, request, () => trees.ignores(CONFIGURATION_FILE));
  } finally {
    trees.close();
  }
}

/** Records capabilities in the repository's configuration. What it reports as recorded is in the file. */
export async function approveInRepository(
  request: Request & ApproveOptions,
  rules: readonly Rule[],
): Promise<Presented<ApproveResult>> {
  refuseInBare(request.cwd, 'approve');
  for (let attempt = 1; ; attempt++) {
    try {
      return await approveOnce(request, rules);
    } catch (error) {
      if (!(error instanceof WriteConflict) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}
