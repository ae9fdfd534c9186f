// Decides which commits are searched, and has git list what they wrote.
import { fileKindOf } from '../clients/file-kinds.js';
import type { Request } from '../engine/targets/request.js';
import { fetchFromOrigin } from '../source/fetch.js';
import type { History } from '../source/history.js';
import type { Target } from '../source/targets.js';
import { rootsAmong, VersionLog } from '../source/version-log.js';
import { cached } from '../text/collections.js';

export interface Listing {
  log: VersionLog;
  /** Whether a shallow clone lacks some of the commits. It is known only once git has listed the others. */
  isCutShort(): Promise<boolean>;
}

/** Each is one request, and is made only if the one before it didn't reach the commit at which the change began. */
const DEEPENINGS = ['--deepen=100', '--deepen=2000', '--unshallow'];

/** A manifest or a link can make any file configuration, but remembering each version of all code would fill memory. */
const DATA_OR_NO_EXTENSION = /\.(jsonc?|toml|ya?ml|md|txt|conf|config|cfg)$|(^|\/)\.?[^./]+$/i;

function pathFilter({ files }: Target): (path: string) => boolean {
  const named = new Set(files);
  const known = new Map<string, boolean>();
  return (path) =>
    cached(known, path, () => DATA_OR_NO_EXTENSION.test(path) || named.has(path) || fileKindOf(path) !== undefined);
}

/** A commit at which the listing ends for want of parents. */
interface End {
  commit: string;
  /** It has parents, which a shallow clone lacks. */
  isCutOff: boolean;
}

/** A commit that stands right on the base doesn't count, since nothing of the change lies behind it. */
async function endsAt(roots: readonly string[], history: History, base?: string): Promise<End[]> {
  const parents = await Promise.all(roots.map((commit) => history.parentsOf(commit)));
  return roots.flatMap((commit, at) => {
    const ownParents = parents[at] ?? [];
    return ownParents.join() === base ? [] : { commit, isCutOff: ownParents.length > 0 };
  });
}

function isCutOff(end: End): boolean {
  return end.isCutOff;
}

function listingOf(log: VersionLog, history: History, base?: string): Listing {
  async function isCutShort(): Promise<boolean> {
    await log.ended;
    return (await endsAt(log.roots, history, base)).some(isCutOff);
  }
  return { log, isCutShort };
}

/** This comes before the listing, in which a commit that is cut off would seem to write every file of the repository. */
async function fetchChange(history: History, revisions: readonly string[], base: string): Promise<void> {
  for (const deepening of DEEPENINGS) {
    const ends = await endsAt(await rootsAmong(history.git, revisions), history, base);
    // A listing that reaches a first commit may have passed the start of the change, if the base's history is cut off.
    const needsMore = ends.some(isCutOff) || (ends.length > 0 && (await history.isShallow()));
    const wanted = [...ends.filter(isCutOff).map(({ commit }) => commit), base];
    if (!needsMore || !(await fetchFromOrigin(history.git.root, wanted, [deepening]))) return;
  }
}

/** The commits that HEAD has and the base lacks. `base` is the commit that the change is compared with. */
export async function listChange(history: History, target: Target, base: string, request: Request): Promise<Listing> {
  // Two branches can have several merge bases, and only the ref itself rules out what lies behind all of them.
  const revisions = ['--end-of-options', 'HEAD', `^${request.baseCommit ?? request.base}`];
  if (request.fetchMissing) await fetchChange(history, revisions, base);
  const log = new VersionLog(history.git, revisions, pathFilter(target));
  // A search of all history may deepen the clone next, which must not happen under a listing that still runs.
  await log.ended;
  return listingOf(log, history, base);
}

/** The commits of all refs. Only the newest stash has a ref, and the others are in that ref's log. */
export async function listAll(history: History, target: Target, { fetchMissing }: Request): Promise<Listing> {
  if (fetchMissing && (await history.isShallow())) await fetchFromOrigin(target.root, [], ['--unshallow']);
  const stashes = await history.git.ask('rev-list', '--walk-reflogs', 'refs/stash', '--');
  const log = new VersionLog(history.git, ['--all', ...stashes.output.split('\n').filter(Boolean)], pathFilter(target));
  return listingOf(log, history);
}
