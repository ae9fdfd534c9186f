import { asOverLimit, type RepositoryOverLimit } from '../../limits/repository.js';
import { hasAllowList } from '../../model/configuration.js';
import { ScanError } from '../../model/error.js';
import type { LeftOut } from '../../model/repository.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import type { Target } from '../../source/targets.js';
import type { Entry, Tree } from '../../source/tree.js';
import { allDefined, cached } from '../../text/collections.js';
import { isCommit, type Request } from '../targets/request.js';
import { Documents, type ParsedTexts } from './documents.js';
import { resolveNamed } from './named-paths.js';
import { unreadRevision } from './over-limit.js';
import { movedPolicySubmodules } from './policy-submodules.js';
import { loadRevision, type Revision } from './revision.js';
import { readScripts, scriptsNamedBy } from './scripts.js';
import { WaiverScope } from './waiver-scope.js';

/** Where one repository's files come from. */
export interface RepositorySource {
  target: Target;
  head: Tree;
  /** The base, or the parents of the commit that is being made. None for a full scan. */
  bases: readonly Tree[];
  leftOut?: LeftOut;
  /** Those of an earlier reading, so that both share their texts and their masking. */
  documents?: Documents;
}

/** What the files of one repository declare, at each revision that the scan needs. Nothing in it is masked yet. */
export interface LoadedRepository {
  target: Target;
  documents: Documents;
  /** It knows every secret of these revisions. */
  redactor: Redactor;
  head: Revision;
  /** A base that is over a limit is undefined. */
  bases: (Revision | undefined)[];
  /** The change is to be judged under its own policy alone. */
  trustsOwnPolicy: boolean;
  /** Set when reading was broken off. The head then holds only the file at which that happened. */
  overLimit?: RepositoryOverLimit;
}

/** A change is also judged under its base's `allow`, so each side reads these files if any side has one. */
async function addSourceFiles(revisions: (Revision | undefined)[], trees: Tree[]): Promise<void> {
  if (!revisions.some((revision) => revision && hasAllowList(revision.configuration))) return;
  const { readSourceFiles } = await import('./source-files.js');
  for (const [at, tree] of trees.entries()) {
    const revision = revisions[at];
    if (revision) revision.sourceFiles = await readSourceFiles(revision.declarations, tree);
  }
}

/** The setting counts only at the base, where the change can't have written it. */
function isTrustConfigured(bases: readonly (Revision | undefined)[]): boolean {
  const trusts = (revision: Revision | undefined): boolean => {
    // The organisation's layer comes first, so a repository can't overrule it.
    const deciding = revision?.configuration.find(({ trustsPolicyChanges }) => trustsPolicyChanges !== undefined);
    return deciding?.trustsPolicyChanges === true;
  };
  return bases.length > 0 && bases.every(trusts);
}

/** Each side reads the scripts that any side names, since a change can move or add either a script or its caller. */
async function addScripts(revisions: (Revision | undefined)[], trees: Tree[], documents: Documents): Promise<void> {
  const scripts = scriptsNamedBy(allDefined(revisions));
  const reading = trees.map(async (tree, at) => {
    const revision = revisions[at];
    if (revision) revision.scripts = await readScripts(scripts, tree, documents);
  });
  await Promise.all(reading);
}

async function loadRevisions(
  { target, head, bases, leftOut }: RepositorySource,
  request: Request,
  ruleIds: readonly string[],
  documents: Documents,
): Promise<Pick<LoadedRepository, 'head' | 'bases' | 'trustsOwnPolicy'>> {
  const waivers = new WaiverScope(target, request.waivers);

  async function load(tree: Tree, movedPolicy: Entry[] = []): Promise<Revision> {
    const revision = await loadRevision({
      ...request,
      target,
      tree,
      head,
      documents,
      movedPolicy,
      leftOut,
      ruleIds,
      resolve: (absolute) => resolveNamed(absolute, target, tree, [head, ...bases]),
      narrow: bases.length === 0,
      isBase: tree !== head,
    });
    // Masking has to know every secret before any text is shown, also where no rule looks.
    for (const { document } of revision.declarations.files) documents.redactor.secretsOf(document);
    return { ...revision, configuration: await waivers.keepApplicable(revision.configuration) };
  }

  async function loadBase(tree: Tree): Promise<Revision | undefined> {
    try {
      return await load(tree);
    } catch (error) {
      asOverLimit(error);
      return undefined;
    }
  }

  const [headRevision, ...baseRevisions] = await Promise.all([load(head), ...bases.map(loadBase)]);
  const [baseTree] = bases;
  const [baseRevision] = baseRevisions;
  const isTrusted = request.trustPolicyChanges === true || isTrustConfigured(baseRevisions);
  const needsBasePolicy = baseTree && baseRevision && !isTrusted && !isCommit(request);
  const movedPolicy = needsBasePolicy ? await movedPolicySubmodules(baseRevision.policyPaths, head, baseTree) : [];
  const revisions = [movedPolicy.length > 0 ? await load(head, movedPolicy) : headRevision, ...baseRevisions];
  if (bases.length > 0) await addScripts(revisions, [head, ...bases], documents);
  await addSourceFiles(revisions, [head, ...bases]);
  // A first commit has no base policy, so its own is trusted.
  const isFirstCommit = request.staged === true && baseTree?.isEmpty?.() === true;
  return { head: revisions[0] as Revision, bases: baseRevisions, trustsOwnPolicy: isTrusted || isFirstCommit };
}

const externalTexts = new WeakMap<Request, ParsedTexts>();

/** Finds, reads and parses the configuration of one repository. */
export async function loadRepository(
  source: RepositorySource,
  request: Request,
  ruleIds: readonly string[],
): Promise<LoadedRepository> {
  const documents = source.documents ?? new Documents(cached(externalTexts, request, (): ParsedTexts => new Map()));
  const { redactor } = documents;
  const shared = { target: source.target, documents, redactor };
  try {
    return { ...shared, ...(await loadRevisions(source, request, ruleIds, documents)) };
  } catch (error) {
    // The message may quote a secret that only this repository's redactor knows.
    if (error instanceof ScanError) throw new ScanError(redactor.text(error.message));
    const overLimit = asOverLimit(error);
    return {
      ...shared,
      head: unreadRevision(overLimit, overLimit.path ?? ''),
      bases: [],
      trustsOwnPolicy: false,
      overLimit,
    };
  }
}
