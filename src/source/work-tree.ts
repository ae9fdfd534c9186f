import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { baseName, lineage, scopeOf } from '../text/paths.js';
import { linkStatus, readInside } from './disk.js';
import type { Git } from './git.js';
import type { GitTree } from './git-tree.js';
import type { History } from './history.js';
import { Listing } from './listing.js';
import type { Target } from './targets.js';
import { type Entry, type Tree } from './tree.js';
import { isNotInstalled, walk } from './walk.js';

export interface WorkTree extends Tree {
  /** Git repositories inside the named folders, which stand on their own. Relative to the root. */
  repositories: string[];
  /** The same for bare repositories. One that a checkout tracks is only files. */
  bareRepositories: string[];
  /** The paths whose edits git doesn't notice, because it doesn't track them or was told not to look. */
  unwatchedPaths(): readonly string[];
}

function isLinkOrFolder(root: string, path: string): boolean {
  const status = linkStatus(join(root, path));
  return status !== undefined && (status.isSymbolicLink() || status.isDirectory());
}

/** Outside git: the named folders, and the folders above them in which `isSearched` says that a client looks. */
export function plainWorkTree(target: Target, isSearched: (path: string) => boolean): WorkTree {
  const { root } = target;
  const above = new Set([...target.folders, ...target.files].flatMap(lineage));
  const isNamed = scopeOf(target.folders);
  const enters = (folder: string): boolean =>
    above.has(folder) || isSearched(folder) || (isNamed(folder) && isNotInstalled(folder));
  const { paths, repositories, bareRepositories, unreadableFolders } = walk(root, '', enters);
  // A repository inside a configuration folder is part of that configuration.
  const listed = [...new Set([...paths, ...repositories.filter(isSearched), ...target.files])];
  const listBehindLink = (folder: string): string[] => {
    const below = walk(root, folder, () => true);
    unreadableFolders.push(...below.unreadableFolders);
    return [...below.paths, ...below.repositories];
  };
  return {
    pathsWhere: (holds) => listed.filter(holds),
    repositories: repositories.filter((folder) => isNamed(folder) && !isSearched(folder)),
    bareRepositories: bareRepositories.filter(isNamed),
    unreadableFolders,
    unwatchedPaths: () => listed,
    isTracked: () => false,
    mayBeFolder: (path) => isLinkOrFolder(root, path),
    submoduleAround: () => Promise.resolve(undefined),
    list: listBehindLink,
    read: (path) => Promise.resolve(readInside(root, path)),
  };
}

/** Git lists no pipes or devices, so the files that a client opens first are looked at directly. */
const ROOT_FILES = ['.mcp.json', '.claude/settings.json', '.claude/settings.local.json'];

/** Any tag but that of an ordinary tracked file. */
const UNWATCHED = /[^H]/;
const UNTRACKED = '?';
const LEFT_OUT_OF_SPARSE_CHECKOUT = 'S';

/** Git passes over a folder that it can't open with no more than this warning. */
const UNOPENED_FOLDER = /^warning: could not open directory '([^]*?)\/?': [^\n]*$/gm;

interface WorkTreeListing {
  /** By path, the tag that `git ls-files -v` gives it, which is in lower case if git assumes it unchanged. */
  listed: Listing;
  /** Untracked repositories, which git doesn't look into. */
  repositories: string[];
  unreadableFolders: string[];
}

async function listWorkTree(git: Git): Promise<WorkTreeListing> {
  const { output, errors } = await git.run('ls-files', '-z', '-v', '--cached', '--others', '--exclude-standard');
  const all = Listing.parse(output, ' ');
  const folders = all.pathsOfRecords(UNWATCHED).filter((path) => path.endsWith('/'));
  const listed = all.with(new Map(folders.map((folder) => [folder, undefined])));
  const repositories = folders.map((folder) => folder.slice(0, -1));
  const unreadableFolders = Array.from(errors.matchAll(UNOPENED_FOLDER), ([, folder = '']) => folder);
  return { listed, repositories, unreadableFolders };
}

function isSpecialFile(root: string, path: string): boolean {
  const status = linkStatus(join(root, path));
  return status !== undefined && !status.isFile() && !status.isSymbolicLink() && !status.isDirectory();
}

/** In git: what is tracked, what is untracked and not ignored, and what the user named. */
export async function gitWorkTree(target: Target, git: Git, history: History): Promise<WorkTree> {
  const { root } = target;
  const { listed, repositories, unreadableFolders } = await listWorkTree(git);
  const isIgnoredFolder = (folder: string): boolean => folder !== '' && !listed.has(folder) && !listed.below(folder);
  const walks = target.folders.filter(isIgnoredFolder).map((folder) => walk(root, folder));
  const isTracked = (path: string): boolean => (listed.get(path) ?? UNTRACKED) !== UNTRACKED;
  // Git lists an untracked bare repository's files one by one, and so doesn't tell that it is one.
  const mayHoldUntrackedBare = (folder: string): boolean => {
    const below = folder === '' ? [] : (listed.below(folder) ?? []);
    return below.some((path) => baseName(path) === 'HEAD') && !below.some(isTracked);
  };
  const searches = [...walks, ...target.folders.filter(mayHoldUntrackedBare).map((folder) => walk(root, folder))];
  const special = ROOT_FILES.filter((path) => !listed.has(path) && isSpecialFile(root, path));
  const further = [...target.files, ...special, ...repositories, ...walks.flatMap((each) => each.paths)];
  const tags = listed.with(new Map(further.filter((path) => !listed.has(path)).map((path) => [path, UNTRACKED])));
  const list = (folder: string): readonly string[] | undefined => tags.below(folder);
  const isLeftOut = (path: string): boolean => tags.get(path)?.toUpperCase() === LEFT_OUT_OF_SPARSE_CHECKOUT;

  let index: Promise<GitTree> | undefined;
  const readIndex = (): Promise<GitTree> => (index ??= history.index());

  /** Only the index has a submodule's commit, and what a sparse checkout leaves out. */
  async function read(path: string): Promise<Entry> {
    const onDisk = readInside(root, path);
    const isComplete = onDisk.kind === 'file' || (onDisk.kind === 'folder' && list(onDisk.path) !== undefined);
    const isSimplyAbsent = onDisk.kind === 'missing' && !lineage(path).some((part) => tags.has(part));
    if (isComplete || isSimplyAbsent) return onDisk;

    const staged = await readIndex();
    const inIndex = await staged.read(path);
    if (inIndex.kind === 'missing') return onDisk;
    if (inIndex.kind === 'folder') return list(inIndex.path)?.some(isLeftOut) ? inIndex : onDisk;
    if (inIndex.kind === 'file') return isLeftOut(inIndex.path) ? inIndex : onDisk;
    const indexKnowsWhy = onDisk.kind === 'folder' || isLeftOut(path) || (await staged.submoduleAround(path));
    return indexKnowsWhy ? inIndex : onDisk;
  }

  return {
    pathsWhere: (holds) => tags.pathsWhere(holds),
    list,
    read,
    repositories: searches.flatMap((each) => each.repositories),
    bareRepositories: searches.flatMap((each) => each.bareRepositories),
    unreadableFolders: [...unreadableFolders, ...walks.flatMap((each) => each.unreadableFolders)],
    hasIgnoredServers:
      !tags.has('.mcp.json') &&
      existsSync(join(root, '.mcp.json')) &&
      listed.pathsWhere((path) => /^\.mcp\.json$/i.test(path)).length === 0,
    hasIgnoredFile: (path) => !tags.has(path) && existsSync(join(root, path)),
    isIgnored: (path) => !tags.has(path),
    isTracked,
    unwatchedPaths: () => tags.pathsOfRecords(UNWATCHED),
    mayBeFolder: (path) => isLeftOut(path) || isLinkOrFolder(root, path),
    submoduleAround: async (path) => (await readIndex()).submoduleAround(path),
  };
}
