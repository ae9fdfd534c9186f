import { join } from 'node:path';
import { isSearchedFolder } from '../../clients/file-kinds.js';
import { ScanError } from '../../model/error.js';
import { looksBare, needsCheckout } from '../../source/bare.js';
import { trackedChangesSince } from '../../source/changed-paths.js';
import { relativePath } from '../../source/disk.js';
import { Git, GitUnavailable } from '../../source/git.js';
import type { GitTree } from '../../source/git-tree.js';
import { History } from '../../source/history.js';
import { type Target, wholeRepository } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';
import { gitWorkTree, plainWorkTree, type WorkTree } from '../../source/work-tree.js';
import { allDefined } from '../../text/collections.js';
import { started } from '../../text/promises.js';
import { coversManyProjects } from './many-projects.js';
import type { Request } from './request.js';
import { mayChangeFindings } from './staged-relevance.js';

/** The trees that one scan of one repository reads. */
export interface Trees {
  /** Unset when nothing that concerns us is staged, and for a mere look-alike of a bare repository. */
  head?: Tree;
  /** The base, or the parents of the commit that is being made. */
  bases: GitTree[];
  /** The git repositories that were found inside a named folder. */
  nested: Target[];
  notices: string[];
  /** Unset outside git. */
  history?: History;
  /**
   * The paths at which the head may differ from its one base, or nothing if that can't be told. Unset where too few
   * projects are scanned for that to save time.
   */
  changedPaths?: () => Promise<string[] | undefined>;
  /** Whether git would ignore a file at this path, whether or not there is one. */
  ignores(path: string): Promise<boolean>;
  close(): void;
}

type Selection = Pick<Trees, 'head' | 'bases' | 'nested' | 'changedPaths'>;

function nestedIn({ root }: Target, { repositories, bareRepositories }: WorkTree): Target[] {
  return [
    ...repositories.map((folder) => wholeRepository(join(root, folder), false)),
    ...bareRepositories.map((folder) => wholeRepository(join(root, folder), true)),
  ];
}

function plainTrees(target: Target, notices: string[]): Trees {
  const head = plainWorkTree(target, isSearchedFolder);
  const nested = nestedIn(target, head);
  return { head, bases: [], nested, notices, ignores: () => Promise.resolve(false), close: () => undefined };
}

/** A plain folder has no history, but the repositories in it do. */
function withoutHistory(target: Target): Trees {
  const trees = plainTrees(target, []);
  if (trees.nested.length > 0) return trees;
  throw new ScanError(`--history needs a git repository, and ${target.root} is not in one`);
}

export async function requestedBases(history: History, { base, baseCommit }: Request): Promise<GitTree[]> {
  if (baseCommit !== undefined) return [await history.commit(baseCommit)];
  return base === undefined ? [] : [await history.commit(await history.mergeBase(base))];
}

async function selectWorkTree(target: Target, request: Request, git: Git, history: History): Promise<Selection> {
  let trackedChanges: Promise<string[] | undefined> | undefined;
  async function openBases(): Promise<GitTree[]> {
    const bases = await requestedBases(history, request);
    const [base] = bases;
    if (base?.commit && !request.history && coversManyProjects(target, base)) {
      // Git has to look at every file for this, so it starts while the work tree is still being listed.
      trackedChanges = started(trackedChangesSince(base.commit, git));
    }
    return bases;
  }
  const [head, bases] = await Promise.all([gitWorkTree(target, git, history), openBases()]);
  async function changedPaths(): Promise<string[] | undefined> {
    const tracked = await trackedChanges;
    return tracked && [...tracked, ...head.unwatchedPaths(), ...(head.unreadableFolders ?? [])];
  }
  return { head, bases, nested: nestedIn(target, head), changedPaths: trackedChanges && changedPaths };
}

async function selectIndex(target: Target, request: Request, history: History): Promise<Selection> {
  const [staged, bases] = await Promise.all([history.staged(), requestedBases(history, request)]);
  const isUntrackedBare = (folder: string): boolean =>
    looksBare(join(target.root, folder)) && !staged.index.list(folder);
  if (target.folders.some(isUntrackedBare)) throw needsCheckout('--staged');
  if (bases.length > 0) return { head: staged.index, bases, nested: [] };
  const policyPaths = allDefined([...request.managed, request.config]).map((path) => relativePath(target.root, path));
  if (!(await mayChangeFindings(staged, [...target.files, ...policyPaths]))) return { bases: [], nested: [] };
  const changedPaths = coversManyProjects(target, staged.index) ? () => Promise.resolve(staged.changed) : undefined;
  return { head: staged.index, bases: await staged.parents(), nested: [], changedPaths };
}

async function gitTrees(target: Target, request: Request): Promise<Trees> {
  const git = new Git(target.root, request.fetchMissing);
  const history = new History(git);
  const selecting = request.staged
    ? selectIndex(target, request, history)
    : selectWorkTree(target, request, git, history);
  return {
    ...(await selecting),
    notices: [],
    history,
    ignores: async (path) => (await git.ask('check-ignore', '--quiet', '--', path)).ok,
    close: () => history.blobs.close(),
  };
}

function optionThatNeedsGit({ staged, base, baseCommit }: Request): string | undefined {
  if (staged) return '--staged';
  return base === undefined && baseCommit === undefined ? undefined : '--base';
}

/**
 * Lists a checkout's trees through git, or walks its folders where git is not needed and not there. A caller may go on
 * to write, so a bare repository is refused: `openBareTrees` reads one.
 */
export async function openTrees(target: Target, request: Request): Promise<Trees> {
  if (target.isBare) throw needsCheckout('this command');
  const option = optionThatNeedsGit(request);
  if (!target.inGit) {
    if (option) throw new ScanError(`${option} needs a git repository, and ${target.root} is not in one`);
    return request.history ? withoutHistory(target) : plainTrees(target, []);
  }
  try {
    return await gitTrees(target, request);
  } catch (error) {
    if (!(error instanceof GitUnavailable)) throw error;
    if (option ?? request.history) throw new ScanError(`${option ?? '--history'} needs git, but ${error.message}`);
    return plainTrees(target, [`Ignored files were read too, because ${error.message}.`]);
  }
}
