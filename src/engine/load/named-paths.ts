import { dirname, isAbsolute } from 'node:path';
import { findGitRoot, namesInFolder, readNamed, relativePath, slashed } from '../../source/disk.js';
import { realPath, type Target } from '../../source/targets.js';
import { type Entry, leavesRepository, type Tree } from '../../source/tree.js';

/** A path that names policy or configuration, and the means to read what is there. */
export interface NamedPath {
  /** From the repository root when inside it, else absolute. */
  path: string;
  read(path: string): Promise<Entry>;
  /** The names of the files and folders directly in a folder. */
  namesIn(folder: string): string[];
}

export function inTree(path: string, tree: Tree): NamedPath {
  const nameBelow = (folder: string, file: string): string =>
    file.slice(folder === '' ? 0 : folder.length + 1).split('/', 1)[0] ?? '';
  return {
    path,
    read: (file) => tree.read(file),
    namesIn: (folder) => [...new Set((tree.list(folder) ?? []).map((file) => nameBelow(folder, file)))],
  };
}

function onDisk(absolute: string, root: string): NamedPath {
  const shown = (path: string): string =>
    leavesRepository(relativePath(root, path)) ? slashed(path) : relativePath(root, path);
  const locate = (path: string): string => (isAbsolute(path) ? path : `${root}/${path}`);
  return {
    path: shown(absolute),
    read: (path) => Promise.resolve({ ...readNamed(locate(path)), path }),
    namesIn: (folder) => namesInFolder(locate(folder)),
  };
}

/**
 * What `--managed` or `--config` names is read from each revision when the repository tracks it, so that a change
 * to it is judged like any other. Anything else comes from disk.
 */
export function resolveNamed(
  absolute: string,
  { root, inGit }: Target,
  tree: Tree,
  revisions: readonly Tree[],
): NamedPath {
  // Inside the repository each revision follows its own links, so they are not resolved on disk.
  const liesInside = findGitRoot(dirname(absolute)) === root && !leavesRepository(relativePath(root, absolute));
  const real = liesInside ? absolute : realPath(absolute);
  const path = relativePath(root, real);
  const tracks = (revision: Tree): boolean => (revision.list(path) ?? [path]).some((file) => revision.isTracked(file));
  const isVersioned = inGit && !leavesRepository(path) && findGitRoot(real) === root && revisions.some(tracks);
  return isVersioned ? inTree(path, tree) : onDisk(real, root);
}
