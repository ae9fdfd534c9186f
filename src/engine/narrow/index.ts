// Judges a change in a repository of many projects without reading those that it can't affect. The new findings are
// the same as when all are read. Where that is not certain, everything is read after all.
import type { Document } from '../../model/document.js';
import type { LeftOut } from '../../model/repository.js';
import { reclaimsApproval } from '../../policy/approvals.js';
import { parentOf, scopeOf } from '../../text/paths.js';
import { lendingFoldersOf } from '../check/compare.js';
import { discover } from '../load/discovery.js';
import { type LoadedRepository, loadRepository } from '../load/repository.js';
import type { Revision } from '../load/revision.js';
import type { Visit } from '../targets/repositories.js';
import type { Request } from '../targets/request.js';
import type { Trees } from '../targets/trees.js';
import { unaffectedFolders } from './unaffected.js';

async function whatToLeaveOut({ head, bases, changedPaths }: Trees): Promise<LeftOut | undefined> {
  const [base] = bases;
  if (!head || !base || bases.length > 1 || !changedPaths) return undefined;
  const { candidates } = await discover(head);
  const changed = await changedPaths();
  if (!changed) return undefined;
  const projects = await unaffectedFolders(candidates, { changed, links: base.linksAndSubmodules() }, head);
  if (projects.length === 0) return undefined;
  const isUnread = scopeOf(projects);
  return { projects, folders: candidates.filter(({ path }) => isUnread(path)).map(({ path }) => parentOf(path)) };
}

function namedPolicyOf({ declarations }: Revision): Document[] {
  return declarations.files.filter(({ authority }) => authority !== 'found').map(({ document }) => document);
}

/** Policy that an option names can lie at any path, and a new project can change whom a managed file or an approval serves. */
function altersPolicyElsewhere(head: Revision, base: Revision): boolean {
  const [now, before] = [namedPolicyOf(head), namedPolicyOf(base)];
  const hasOtherPolicy = now.length !== before.length || now.some((document, at) => document !== before[at]);
  return (
    hasOtherPolicy ||
    lendingFoldersOf(head) !== lendingFoldersOf(base) ||
    reclaimsApproval(head.configuration, base.declarations, head.declarations)
  );
}

/** A link, a manifest or a workflow can point into any folder. */
function reachesInto({ projects }: LeftOut, { head, bases: [base] }: LoadedRepository): boolean {
  if (!base || altersPolicyElsewhere(head, base)) return true;
  const isUnread = scopeOf(projects);
  const files = [...head.declarations.files, ...base.declarations.files];
  return files.some(({ path, document }) => isUnread(path) || isUnread(document.path));
}

/** Nothing, if the whole repository has to be read. */
export async function loadAffected(
  visit: Visit,
  request: Request,
  ruleIds: readonly string[],
): Promise<LoadedRepository | undefined> {
  const { head, bases } = visit.trees;
  const leftOut = await whatToLeaveOut(visit.trees);
  if (!head || !leftOut) return undefined;
  const loaded = await loadRepository({ target: visit.target, head, bases, leftOut }, request, ruleIds);
  return reachesInto(leftOut, loaded) ? undefined : loaded;
}
