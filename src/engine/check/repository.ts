import { asOverLimit, type RepositoryOverLimit } from '../../limits/repository.js';
import type { Document } from '../../model/document.js';
import { ScanError } from '../../model/error.js';
import type { ConfigFile } from '../../model/file.js';
import type { Base, Rule } from '../../model/rule.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import type { Target } from '../../source/targets.js';
import type { Entry, Tree } from '../../source/tree.js';
import { scopeOf } from '../../text/paths.js';
import { count } from '../../text/wording.js';
import { Documents } from '../load/documents.js';
import { resolveNamed } from '../load/named-paths.js';
import { largestFileOf, unreadSnapshot } from '../load/over-limit.js';
import { movedPolicySubmodules } from '../load/policy-submodules.js';
import { readSnapshot, type Snapshot } from '../load/revision.js';
import type { Request } from '../targets/request.js';
import { againstAll, compare, withSelfApproved } from './compare.js';
import { type Engine, evaluate, type Evaluation, filesByDocument, type Outcome } from './evaluate.js';

/** All that is known of one repository, limited to what was named. Nothing in it is masked yet. */
export interface Inspection extends Evaluation {
  target: Target;
  redactor: Redactor;
  base?: Base;
  inScope: (file: ConfigFile) => boolean;
  notices: string[];
  /** Set when the scan was broken off, so that the servers are unknown. */
  overLimit?: RepositoryOverLimit;
}

type Judgement = Evaluation & Pick<Inspection, 'base' | 'notices'>;

function noticesOf({ declarations, policies, notices }: Snapshot, inScope: (path: string) => boolean): string[] {
  const lending = policies.lenders.filter(({ settings }) => settings.some(({ allow, deny }) => allow ?? deny));
  return [
    ...notices,
    ...(declarations.hasIgnoredServers && inScope('.mcp.json')
      ? ['.mcp.json is ignored by git and was not read; name it to scan it.']
      : []),
    ...lending.map(
      ({ folder }) =>
        `${folder}/ governs no project, so only its deny entries were applied; name it with --managed, or under "managed" in .mcpolint.json, for the rest.`,
    ),
  ];
}

function withoutWaivers(snapshot: Snapshot): Snapshot {
  return { ...snapshot, configuration: snapshot.configuration.map((layer) => ({ ...layer, waivers: [] })) };
}

/** A commit that is being made is judged under its own policy. */
function isCommit({ staged, base }: Request): boolean {
  return staged === true && base === undefined;
}

/** A base that is over a limit is missing. It must not block its own repair, and it excuses no finding. */
function judge(engine: Engine, head: Snapshot, bases: (Snapshot | undefined)[], request: Request): Judgement {
  const { trustPolicyChanges } = request;
  const [first, ...others] = bases.flatMap((before) => (before && compare(engine, head, before)) ?? []);
  if (!first) {
    const notices = bases.length > 0 ? ['The base exceeds a limit and was not read, so every finding is new.'] : [];
    return { ...evaluate(engine, head, head), notices };
  }
  const comparison = againstAll(first, others);
  if (!isCommit(request) && !trustPolicyChanges) {
    return { ...comparison, outcomes: withSelfApproved(comparison), notices: [] };
  }
  const errors = comparison.selfApproved.filter(({ level }) => level === 'error').length;
  const warns = isCommit(request) && !trustPolicyChanges && errors > 0;
  const notice = `The staged policy silences ${count(errors, 'error')} that this commit brings in; a pull request will need the policy change merged first.`;
  return { ...comparison, notices: warns ? [notice] : [] };
}

/** The head's snapshot, then those of its bases. A base that is over a limit has none. */
async function readRevisions(
  target: Target,
  trees: readonly Tree[],
  request: Request,
  rules: readonly Rule[],
  documents: Documents,
): Promise<[Snapshot, ...(Snapshot | undefined)[]]> {
  const [head, ...baseTrees] = trees as [Tree, ...Tree[]];
  async function read(tree: Tree, movedPolicy: Entry[] = []): Promise<Snapshot> {
    const snapshot = await readSnapshot({
      ...request,
      target,
      tree,
      head,
      documents,
      movedPolicy,
      ruleIds: rules.map(({ id }) => id),
      resolve: (absolute) => resolveNamed(absolute, target, tree, trees),
      narrow: baseTrees.length === 0,
      isBase: tree !== head,
    });
    // Masking has to know every secret before any text is shown, also where no rule looks.
    for (const { document } of snapshot.declarations.files) documents.redactor.secretsOf(document);
    return request.waivers === false ? withoutWaivers(snapshot) : snapshot;
  }
  const readBase = (tree: Tree): Promise<Snapshot | undefined> => read(tree).catch((error) => void asOverLimit(error));
  try {
    const [own, ...bases] = await Promise.all([read(head), ...baseTrees.map(readBase)]);
    const [base, baseTree] = [bases[0], baseTrees[0]];
    const judgesUnderBase = base && baseTree && !request.trustPolicyChanges && !isCommit(request);
    const moved = judgesUnderBase ? await movedPolicySubmodules(base.policyPaths, head, baseTree) : [];
    return [moved.length > 0 ? await read(head, moved) : own, ...bases];
  } catch (error) {
    throw error instanceof ScanError ? new ScanError(documents.redactor.text(error.message)) : error;
  }
}

/** Leaves out what lies outside the paths that were named. */
function limitedToNamed(judged: Judgement, head: Snapshot, target: Target): Judgement & Pick<Inspection, 'inScope'> {
  const isNamed = scopeOf([...target.folders, ...target.files]);
  const inScope = ({ authority, origins, document }: ConfigFile): boolean =>
    authority === 'organisation' || origins.some(isNamed) || isNamed(document.path);
  const files = filesByDocument(head.declarations.files);
  // What a change deletes is only in the base's files.
  const shows = (document: Document): boolean => files.get(document)?.some(inScope) ?? isNamed(document.path);
  // A change to a named settings file can be what makes a server elsewhere fail.
  const concerns = ({ report }: Outcome): boolean =>
    shows(report.at.document) ||
    (judged.base !== undefined && (report.related ?? []).some(({ at }) => isNamed(at.document.path)));
  return {
    ...judged,
    inScope,
    outcomes: judged.outcomes.filter(concerns),
    waived: judged.waived.filter(concerns),
    notices: [...noticesOf(head, isNamed), ...judged.notices],
  };
}

/** Reads and judges one repository. `trees` holds the head, then its bases. */
export async function inspect(
  target: Target,
  trees: readonly Tree[],
  request: Request,
  rules: readonly Rule[],
): Promise<Inspection> {
  // Among several repositories, their count is the better measure.
  const onProgress = request.targets.length === 1 && target === request.targets[0] ? request.onProgress : undefined;
  onProgress?.('Reading files');
  const documents = new Documents();
  const { redactor } = documents;
  const engine = { rules, redactor, complete: target.folders.includes(''), onProgress };
  // A first commit has no base policy, so its own is trusted.
  const trustPolicyChanges = request.trustPolicyChanges === true || (request.staged && trees[1]?.paths.length === 0);
  let snapshots: Awaited<ReturnType<typeof readRevisions>> | undefined;
  try {
    snapshots = await readRevisions(target, trees, request, rules, documents);
    const [head, ...bases] = snapshots;
    const judged = judge(engine, head, bases, { ...request, trustPolicyChanges });
    const notices = [...bases.flatMap((base) => base?.notices ?? []), ...judged.notices];
    return { ...limitedToNamed({ ...judged, notices }, head, target), target, redactor };
  } catch (error) {
    const overLimit = asOverLimit(error);
    const unread = unreadSnapshot(overLimit, overLimit.path ?? (snapshots ? largestFileOf(snapshots[0]) : ''));
    return { ...evaluate(engine, unread, unread), target, redactor, inScope: () => true, notices: [], overLimit };
  }
}
