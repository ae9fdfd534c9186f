import { firstIndexWhere } from '../model/collections.js';
import type { Refusal } from '../model/document.js';

/** What is at a path once links are followed. `path` is where it really lies. */
export type Entry =
  | { kind: 'file'; path: string; bytes: Uint8Array }
  | { kind: 'folder'; path: string }
  | { kind: 'refused'; path: string; refusal: Refusal }
  | { kind: 'missing' };

/** The files of one revision: the work tree, the index or a commit. */
export interface Tree {
  /** Files and links, relative to the root. */
  paths: readonly string[];
  isTracked(path: string): boolean;
  read(path: string): Promise<Entry>;
  /** The paths below a folder. Nothing, when the folder's content is no part of this tree. */
  list(folder: string): string[] | undefined;
  isIgnored?(path: string): boolean;
  /** An ignored `.mcp.json` lies at the root. */
  hasIgnoredServers?: boolean;
}

/** `Tree.list` for a tree whose paths are all known. */
export function lister(paths: readonly string[]): Tree['list'] {
  let sorted: string[] | undefined;
  return (folder) => {
    sorted ??= paths.toSorted();
    // "0" is the character after "/".
    const [start, end] = ['/', '0'].map((mark) => firstIndexWhere(sorted ?? [], (path) => path >= folder + mark));
    const below = folder === '' ? sorted : sorted.slice(start, end);
    return below.length > 0 ? below : undefined;
  };
}

export const MISSING: Entry = { kind: 'missing' };

export function refusedLink(path: string, problem: 'outside' | 'broken', target: string): Entry {
  const cause =
    problem === 'outside' ? 'it is a link that leaves the repository' : 'it is a link that leads to no file';
  const remedy = 'Commit the file itself, or a link to a file inside the repository.';
  return { kind: 'refused', path, refusal: { cause, remedy, stamp: target } };
}

export function refusedSpecial(path: string): Entry {
  const cause = 'it is a pipe or a device, not a regular file';
  return { kind: 'refused', path, refusal: { cause, remedy: 'Replace it with a regular file.', stamp: '' } };
}

export function refusedFolder(path: string): Entry {
  const cause = 'it is a submodule, or leads to a folder whose files are not in the repository';
  return {
    kind: 'refused',
    path,
    refusal: {
      cause,
      remedy: 'Commit the files here, or scan them where they are kept and exclude this path.',
      stamp: '',
    },
  };
}

/** Git's own folder can hold credentials, and is no part of the repository's content. */
export function leavesRepository(path: string): boolean {
  return /^(\.\.(\/|$)|\/|[a-z]:\/)|(^|\/)\.git(\/|$)/i.test(path);
}
