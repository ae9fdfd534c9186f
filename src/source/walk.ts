import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { baseName, inFolder } from '../text/paths.js';
import { accessing, linkStatus } from './disk.js';

/** All paths are relative to the root. */
export interface Walk {
  paths: string[];
  /** Folders that are git repositories of their own. */
  repositories: string[];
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

/** Lists a tree without git, entering only the folders that `enters` accepts. Links are listed, not followed. */
export function walk(root: string, start: string, enters: (folder: string) => boolean = isNotInstalled): Walk {
  const found: Walk = { paths: [], repositories: [], unreadableFolders: [] };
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
    if (folder !== start && entries.some(({ name }) => name === '.git') && isRepository(absolute)) {
      found.repositories.push(folder);
      continue;
    }
    for (const entry of entries) {
      const path = inFolder(folder, entry.name);
      if (!entry.isDirectory()) found.paths.push(path);
      else if (entry.name !== '.git' && enters(path)) pending.push(path);
    }
  }
  return found;
}
