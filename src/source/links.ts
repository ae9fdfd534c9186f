import { inFolder, restBelow } from '../text/paths.js';
import { refusedFolder, refusedOverLimit } from './refusals.js';
import type { Entry, Tree } from './tree.js';

/** Many links to one large folder, or to each other, would multiply the tree. */
const MAX_LINKED_PATHS = 100_000;

export interface FollowedLinks {
  /** The paths by which a client reaches files through linked folders. */
  paths: string[];
  /** By path, what stands where a folder could and can't be followed. */
  refused: Map<string, Entry>;
  /** The link at which the limit was reached, if it was. */
  stoppedAt?: string;
}

/** A link or a submodule, as one route reaches it. */
interface Crossing {
  /** As a client would spell it. */
  path: string;
  /** As the tree lists it. */
  listedPath: string;
  /** The link that led to the folder in which this one lies. */
  previous?: Crossing;
}

/** A route that comes back to a link has already listed all that lies behind it. */
function isLoop({ listedPath, previous }: Crossing): boolean {
  for (let earlier = previous; earlier; earlier = earlier.previous) {
    if (earlier.listedPath === listedPath) return true;
  }
  return false;
}

function tooManyLinks(path: string): Entry {
  const limit = `linked folders exceed the limit of ${MAX_LINKED_PATHS} files`;
  return refusedOverLimit(path, limit, 'Link to smaller folders.');
}

/** Follows the links, among the tree's `paths` and behind those, that stand where `isSearched` says a client looks. */
export async function followFolderLinks(
  tree: Tree,
  paths: readonly string[],
  isSearched: (path: string) => boolean,
): Promise<FollowedLinks> {
  const followed: FollowedLinks = { paths: [], refused: new Map() };
  const pending: Crossing[] = paths
    .filter((path) => tree.mayBeFolder(path))
    .map((path) => ({ path, listedPath: path }));
  const entries = new Map<string, Entry>();
  for (const crossing of pending) {
    const { path, listedPath } = crossing;
    if (followed.paths.length > MAX_LINKED_PATHS) {
      followed.refused.set(path, tooManyLinks(path));
      return { ...followed, stoppedAt: path };
    }
    const entry = entries.get(listedPath) ?? (await tree.read(listedPath));
    // A linked file's content is of no use here, and need not stay in memory.
    if (entry.kind === 'file') continue;
    entries.set(listedPath, entry);
    if (entry.kind === 'refused') followed.refused.set(path, entry);
    if (entry.kind !== 'folder') continue;

    const below = tree.list(entry.path);
    if (!below) followed.refused.set(path, refusedFolder(listedPath));
    for (const listedBelow of below ?? []) {
      const reached = inFolder(path, restBelow(entry.path, listedBelow));
      const next = { path: reached, listedPath: listedBelow, previous: crossing };
      followed.paths.push(reached);
      if (isSearched(reached) && tree.mayBeFolder(listedBelow) && !isLoop(next)) pending.push(next);
    }
  }
  return followed;
}
