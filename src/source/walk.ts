import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { COMMIT_ID } from '../model/history.js';
import { baseName, inFolder } from '../text/paths.js';
import { gitFolderOf, holdsOwnBare, looksBare, textAt } from './bare.js';
import { accessing, linkStatus, relativePath } from './disk.js';

/** All paths are relative to the root. */
export interface Walk {
  paths: string[];
  /** Folders that are git repositories of their own. */
  repositories: string[];
  /** Folders that look like bare repositories. Their files are among the paths too. */
  bareRepositories: string[];
  unreadableFolders: string[];
}

export function isNotInstalled(folder: string): boolean {
  return baseName(folder) !== 'node_modules';
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git', 'HEAD')) || linkStatus(join(folder, '.git'))?.isFile() === true;
}

function entriesOf(folder: string): Dirent[] {
  return accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }));
}

const LOOSE_OBJECT = /(^|\/)objects\/[\da-f]{2}\/[\da-f]{38,62}$/;
const REF_WITH_EXTENSION = /\.[a-z-]+$/i;

/** Mirrors can hold millions of objects, and a branch may have the name of a configuration file. */
function isObjectOrRef(root: string, path: string): boolean {
  if (LOOSE_OBJECT.test(path)) return true;
  const mayBeRef = /(^|\/)refs\//.test(path) && REF_WITH_EXTENSION.test(path);
  return mayBeRef && COMMIT_ID.test(textAt(join(root, path)).trimEnd());
}

/** A bare repository that only keeps the history of worktrees among these checkouts is scanned through them. */
function withoutCheckedOut(root: string, { repositories, bareRepositories }: Walk): string[] {
  if (bareRepositories.length === 0) return [];
  const gitFolders = repositories.map((folder) => relativePath(root, gitFolderOf(join(root, folder))));
  const checkedOut = new Set(gitFolders.flatMap((folder) => /^(.*)\/worktrees\/[^/]+$/.exec(folder)?.[1] ?? []));
  return bareRepositories.filter((folder) => !checkedOut.has(folder));
}

/** Lists a tree without git, entering only the folders that `enters` accepts. Links are listed, not followed. */
export function walk(root: string, start: string, enters: (folder: string) => boolean = isNotInstalled): Walk {
  const found: Walk = { paths: [], repositories: [], bareRepositories: [], unreadableFolders: [] };
  const pending = [start];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const absolute = join(root, folder);
    let entries: Dirent[] = [];
    try {
      entries = entriesOf(absolute);
    } catch (error) {
      if (folder === start) throw error;
      found.unreadableFolders.push(folder);
    }
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    const hasOwnBare = has('.git') && holdsOwnBare(absolute);
    if (folder !== start && has('.git') && !hasOwnBare && isRepository(absolute)) {
      found.repositories.push(folder);
      continue;
    }
    if (has('HEAD') && looksBare(absolute)) found.bareRepositories.push(folder);
    if (hasOwnBare && looksBare(join(absolute, '.git'))) found.bareRepositories.push(inFolder(folder, '.git'));
    for (const entry of entries) {
      const path = inFolder(folder, entry.name);
      if (found.bareRepositories.length > 0 && entry.isFile() && isObjectOrRef(root, path)) continue;
      if (!entry.isDirectory()) found.paths.push(path);
      else if (entry.name !== '.git' && enters(path)) pending.push(path);
    }
  }
  return { ...found, bareRepositories: withoutCheckedOut(root, found) };
}
