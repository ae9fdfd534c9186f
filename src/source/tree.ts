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
  /** An ignored `.mcp.json` lies at the root. */
  hasIgnoredServers?: boolean;
}

export const MISSING: Entry = { kind: 'missing' };

export function refusedLink(path: string, problem: 'outside' | 'broken', target: string): Entry {
  const cause =
    problem === 'outside' ? 'it is a link that leaves the repository' : 'it is a link that leads to no file';
  const remedy = 'Commit the file itself, or a link to a file inside the repository.';
  return { kind: 'refused', path, refusal: { cause, remedy, stamp: target } };
}

export function refusedSpecial(path: string): Entry {
  const cause = 'it is a pipe, a device or a submodule, not a regular file';
  return { kind: 'refused', path, refusal: { cause, remedy: 'Replace it with a regular file.', stamp: '' } };
}

/** Git's own folder can hold credentials, and is no part of the repository's content. */
export function leavesRepository(path: string): boolean {
  return /^(\.\.(\/|$)|\/|[a-z]:\/)|(^|\/)\.git(\/|$)/i.test(path);
}
