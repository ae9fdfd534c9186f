import { inFolder } from '../model/paths.js';
import { type Entry, refusedFolder, type Tree } from './tree.js';

/** Enough for `.claude` and `.claude/agents` to both be links; it also ends loops. */
const MAX_ROUNDS = 3;

/** Many links to one large folder would multiply the tree. */
const MAX_LINKED_PATHS = 500_000;

export interface FollowedLinks {
  /** The paths by which a client reaches files through linked folders. */
  paths: string[];
  /** By path, what stands where a folder should and can't be followed. */
  refused: Map<string, Entry>;
}

function tooManyLinks(path: string): Entry {
  const cause = `linked folders exceed the limit of ${MAX_LINKED_PATHS} files`;
  return { kind: 'refused', path, refusal: { cause, remedy: 'Link to smaller folders.', stamp: '' } };
}

/** Follows the listed paths that have a configuration folder's name, which only a link or a submodule can have. */
export async function followFolderLinks(
  tree: Tree,
  links: readonly string[],
  isConfigFolder: (path: string) => boolean,
): Promise<FollowedLinks> {
  const followed: FollowedLinks = { paths: [], refused: new Map() };
  for (let round = 0; round < MAX_ROUNDS && links.length > 0; round++) {
    const entries = await Promise.all(links.map(async (link) => ({ link, entry: await tree.read(link) })));
    const start = followed.paths.length;
    for (const { link, entry } of entries) {
      if (entry.kind === 'refused') followed.refused.set(link, entry);
      if (entry.kind !== 'folder') continue;
      const isOverLimit = followed.paths.length > MAX_LINKED_PATHS;
      const below = isOverLimit ? undefined : tree.list(entry.path);
      if (!below) followed.refused.set(link, isOverLimit ? tooManyLinks(link) : refusedFolder(link));
      for (const path of below ?? [])
        followed.paths.push(inFolder(link, entry.path ? path.slice(entry.path.length + 1) : path));
    }
    links = followed.paths.slice(start).filter(isConfigFolder);
  }
  return followed;
}
