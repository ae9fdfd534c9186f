import type { Refusal } from '../model/document.js';

/** What is at a path once links are followed. `path` is where it really lies. */
export type Entry =
  | { kind: 'file'; path: string; bytes: Uint8Array }
  | { kind: 'folder'; path: string }
  | { kind: 'refused'; path: string; refusal: Refusal }
  | { kind: 'missing' };

/** The submodule that a path leads to or into. */
export interface Submodule {
  path: string;
  commit: string;
  pathInside: string;
}

export type PathTest = (path: string) => boolean;

/** The files of one revision: the work tree, the index or a commit. */
export interface Tree {
  /** Picks from the files, links and submodules, by their paths from the root. A test's answers may be kept. */
  pathsWhere(holds: PathTest): readonly string[];
  isTracked(path: string): boolean;
  /** Whether a listed path is a link or a submodule, and so may have files below it. */
  mayBeFolder(path: string): boolean;
  submoduleAround(path: string): Promise<Submodule | undefined>;
  read(path: string): Promise<Entry>;
  /** The paths below a folder. Nothing, when the folder's content is no part of this tree. */
  list(folder: string): readonly string[] | undefined;
  /** Only a commit can tell. */
  isEmpty?(): boolean;
  isIgnored?(path: string): boolean;
  /** An ignored `.mcp.json` lies at the root. */
  hasIgnoredServers?: boolean;
  hasIgnoredFile?: (path: string) => boolean;
  /** Folders whose files are not listed, because they could not be opened. */
  unreadableFolders?: readonly string[];
}

export const MISSING: Entry = { kind: 'missing' };

const ABOVE_OR_ABSOLUTE = /^(\.\.(\/|$)|\/|[a-z]:\/)/i;
const INSIDE_GIT_FOLDER = /(^|\/)\.git(\/|$)/i;

/** Git's own folder can hold credentials, and is no part of the repository's content. */
export function leavesRepository(path: string): boolean {
  return ABOVE_OR_ABSOLUTE.test(path) || INSIDE_GIT_FOLDER.test(path);
}
