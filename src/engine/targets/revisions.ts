import { join } from 'node:path';
import { fileKindOf, isConfigFolder, isSearchedFolder } from '../../clients/file-kinds.js';
import { ScanError } from '../../model/error.js';
import { relativePath } from '../../source/disk.js';
import { Git, GitUnavailable } from '../../source/git.js';
import { History, type Staged } from '../../source/history.js';
import type { Target } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';
import { gitWorkTree, plainWorkTree, type WorkTree } from '../../source/work-tree.js';
import { scopeOf } from '../../text/paths.js';
import type { Request } from './request.js';

/** The trees that one scan of one repository reads. */
export interface Revisions {
  /** Unset when nothing that concerns us is staged. */
  head?: Tree;
  /** The base, or the parents of the commit that is being made. */
  bases: Tree[];
  /** Git repositories that were found inside a plain folder. */
  nested: string[];
  notices: string[];
  /** Whether git would ignore a file at this path, whether or not there is one. */
  ignores(path: string): Promise<boolean>;
  close(): void;
}

/** Manifests point to JSON files of any name, and a link can lead to anything. */
function concernsUs({ changed, changesLinks, index }: Staged, named: readonly string[]): boolean {
  const isNamed = scopeOf(named);
  const mayBeRead = (path: string): boolean =>
    /\.jsonc?$/i.test(path) || fileKindOf(path) !== undefined || isConfigFolder(path) || isNamed(path);
  const mayBeFollowed = (path: string): boolean => index.isLink(path) && (mayBeRead(path) || isSearchedFolder(path));
  return changesLinks || changed.some(mayBeRead) || (changed.length > 0 && index.paths.some(mayBeFollowed));
}

function nestedIn({ root }: Target, { repositories }: WorkTree): string[] {
  return repositories.map((folder) => join(root, folder));
}

function plainRevisions(target: Target, notices: string[]): Revisions {
  const head = plainWorkTree(target, isSearchedFolder);
  const nested = nestedIn(target, head);
  return { head, bases: [], nested, notices, ignores: () => Promise.resolve(false), close: () => undefined };
}

async function gitRevisions(
  target: Target,
  { staged, base, baseCommit, managed, config, fetchMissing }: Request,
): Promise<Revisions> {
  const git = new Git(target.root, fetchMissing);
  const history = new History(git);
  const readBase = async (): Promise<Tree[]> => {
    const commit = baseCommit ?? (base === undefined ? undefined : await history.mergeBase(base));
    return commit === undefined ? [] : [await history.commit(commit)];
  };
  const revisions: Revisions = {
    bases: [],
    nested: [],
    notices: [],
    ignores: async (path) => (await git.ask('check-ignore', '--quiet', '--', path)).ok,
    close: () => history.blobs.close(),
  };
  if (!staged) {
    const [head, bases] = await Promise.all([gitWorkTree(target, git, history), readBase()]);
    return { ...revisions, head, bases, nested: nestedIn(target, head) };
  }
  const [changes, bases] = await Promise.all([history.staged(), readBase()]);
  if (bases.length > 0) return { ...revisions, head: changes.index, bases };
  const policy = [...managed, ...(config === undefined ? [] : [config])].map((path) => relativePath(target.root, path));
  return concernsUs(changes, [...target.files, ...policy])
    ? { ...revisions, head: changes.index, bases: await changes.parents() }
    : revisions;
}

export async function openRevisions(target: Target, request: Request): Promise<Revisions> {
  const needsGit = request.staged
    ? '--staged'
    : (request.base ?? request.baseCommit) === undefined
      ? undefined
      : '--base';
  try {
    if (target.inGit) return await gitRevisions(target, request);
  } catch (error) {
    if (!(error instanceof GitUnavailable)) throw error;
    if (needsGit) throw new ScanError(`${needsGit} needs git, but ${error.message}`);
    return plainRevisions(target, [`Ignored files were read too, because ${error.message}.`]);
  }
  if (needsGit) throw new ScanError(`${needsGit} needs a git repository, and ${target.root} is not in one`);
  return plainRevisions(target, []);
}
