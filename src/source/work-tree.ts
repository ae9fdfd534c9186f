import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inFolder, isWithin, lineage } from '../model/paths.js';
import { accessing, linkStatus, readInside } from './disk.js';
import type { Git } from './git.js';
import type { History, Staged } from './history.js';
import type { Target } from './targets.js';
import { type Entry, lister, type Tree } from './tree.js';

export interface Walk {
  paths: string[];
  /** Folders that are git repositories of their own. */
  repositories: string[];
}

/** Lists a tree without git, entering only the folders that `enters` accepts. Links are listed, not followed. */
export function walk(root: string, start: string, enters: (folder: string) => boolean = () => true): Walk {
  const found: Walk = { paths: [], repositories: [] };
  const pending = [start];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const absolute = join(root, folder);
    const entries = accessing('read', absolute, () => readdirSync(absolute, { withFileTypes: true }));
    if (folder !== start && entries.some(({ name }) => name === '.git') && isRepository(absolute)) {
      found.repositories.push(absolute);
      continue;
    }
    for (const entry of entries) {
      const path = inFolder(folder, entry.name);
      if (!entry.isDirectory()) found.paths.push(path);
      else if (entry.name !== 'node_modules' && entry.name !== '.git' && enters(path)) pending.push(path);
    }
  }
  return found;
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git', 'HEAD')) || linkStatus(join(folder, '.git'))?.isFile() === true;
}

/** Outside git: the named folders, and the settings in the folders above them. */
export function plainWorkTree(target: Target, isConfigFolder: (path: string) => boolean): Tree & Walk {
  const above = new Set([...target.folders, ...target.files].flatMap(lineage));
  const enters = (folder: string): boolean =>
    above.has(folder) || isConfigFolder(folder) || target.folders.some((named) => isWithin(folder, named));
  const { paths, repositories } = walk(target.root, '', enters);
  return {
    paths: [...new Set([...paths, ...target.files])],
    repositories,
    isTracked: () => false,
    list: (folder) => walk(target.root, folder).paths,
    read: (path) => Promise.resolve(readInside(target.root, path)),
  };
}

/** Git lists no pipes or devices, so the files that a client opens first are looked at directly. */
const ROOT_FILES = ['.mcp.json', '.claude/settings.json', '.claude/settings.local.json'];

/** In git: what is tracked, what is untracked and not ignored, and what the user named. */
export async function gitWorkTree(target: Target, git: Git, history: History): Promise<Tree & Walk> {
  const { root } = target;
  /** By path, git's tag: `?` untracked, `S` left out of a sparse checkout. */
  const tags = new Map<string, string>();
  const listing = await git.run('ls-files', '-z', '-t', '--cached', '--others', '--exclude-standard');
  for (const record of listing.split('\0')) {
    if (record !== '' && !record.endsWith('/')) tags.set(record.slice(2), record.charAt(0));
  }
  const listed = [...tags.keys()];
  const ignoredFolders = target.folders.filter(
    (folder) => folder !== '' && !listed.some((path) => isWithin(path, folder)),
  );
  const walks = ignoredFolders.map((folder) => walk(root, folder));
  const special = ROOT_FILES.filter((path) => {
    const status = tags.has(path) ? undefined : linkStatus(join(root, path));
    return status && !status.isFile() && !status.isSymbolicLink() && !status.isDirectory();
  });
  for (const path of [...target.files, ...special, ...walks.flatMap((each) => each.paths)]) {
    if (!tags.has(path)) tags.set(path, '?');
  }
  const paths = tags.size === listed.length ? listed : [...tags.keys()];
  let staged: Promise<Staged> | undefined;
  return {
    paths,
    list: lister(paths),
    repositories: walks.flatMap(({ repositories }) => repositories),
    hasIgnoredServers:
      !tags.has('.mcp.json') &&
      existsSync(join(root, '.mcp.json')) &&
      !listed.some((path) => /^\.mcp\.json$/i.test(path)),
    isIgnored: (path) => !tags.has(path),
    isTracked: (path) => (tags.get(path) ?? '?') !== '?',
    async read(path): Promise<Entry> {
      const entry = readInside(root, path);
      return entry.kind === 'missing' && tags.get(path) === 'S'
        ? (await (staged ??= history.staged())).index.read(path)
        : entry;
    },
  };
}
