// What the base contributes to the search of a change's commits. Its tree is asked, since a scan reads only part of it.
import { configuredFolder, isSearchedFolder } from '../clients/file-kinds.js';
import type { GitTree } from '../source/git-tree.js';
import type { Version } from '../source/version-log.js';
import { lineage } from '../text/paths.js';
import type { ChangeVersions } from './in-between.js';
import { readingByName } from './old-files.js';
import { isManifest } from './places.js';

export function versionsIn(tree: GitTree): Version[] {
  const commit = tree.commit ?? '';
  const paths = tree.list('') ?? [];
  return paths.map((path) => ({ path, id: tree.idOf(path), commit, order: 0, isLink: tree.isLink(path) }));
}

/** The base's and the head's links and manifests that could make configuration of a file that has no known name. */
export function guidesFor({ between, atHead, base }: ChangeVersions): Version[] {
  const unaccounted = between.filter(({ path }) => !readingByName(path));
  if (unaccounted.length === 0) return [];
  const foldersAround = new Set(unaccounted.flatMap(({ path }) => lineage(path)));
  return [...versionsIn(base), ...atHead].filter(({ path, isLink }) => {
    const kind = readingByName(path)?.kind;
    if (isLink) return kind !== undefined || isSearchedFolder(path);
    // A manifest can't point out of its folder.
    return kind !== undefined && isManifest(kind) && foldersAround.has(configuredFolder(path, kind.role));
  });
}
