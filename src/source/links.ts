import { groupBy } from '../model/collections.js';
import { inFolder, lineage } from '../model/paths.js';
import type { Tree } from './tree.js';

/** Enough for `.claude` and `.claude/agents` to both be links; it also ends loops. */
const MAX_ROUNDS = 3;

export interface FollowedLinks {
  /** The paths by which a client reaches files through linked folders. */
  paths: string[];
  /** Links that stand where a folder should, and can't be followed. */
  refused: string[];
}

/** Follows the listed paths that have a configuration folder's name, which only a link (or a submodule) can have. */
export async function followFolderLinks(
  tree: Tree,
  links: readonly string[],
  isWanted: (path: string) => boolean,
  isConfigFolder: (path: string) => boolean,
): Promise<FollowedLinks> {
  const followed: FollowedLinks = { paths: [], refused: [] };
  for (let round = 0; round < MAX_ROUNDS && links.length > 0; round++) {
    const entries = await Promise.all(links.map(async (link) => ({ link, entry: await tree.read(link) })));
    for (const { link, entry } of entries) if (entry.kind === 'refused') followed.refused.push(link);
    const byTarget = groupBy(entries, ({ entry }) => (entry.kind === 'folder' ? entry.path : undefined));
    const next: string[] = [];
    for (const path of tree.paths) {
      for (const folder of lineage(path).slice(1)) {
        for (const { link } of byTarget.get(folder) ?? []) {
          const linked = inFolder(link, folder ? path.slice(folder.length + 1) : path);
          if (isWanted(linked)) followed.paths.push(linked);
          else if (isConfigFolder(linked)) next.push(linked);
        }
      }
    }
    links = next;
  }
  return followed;
}
