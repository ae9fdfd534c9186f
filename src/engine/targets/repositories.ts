import { isAbsolute, join } from 'node:path';
import { foldersAbove, relativePath } from '../../source/disk.js';
import { type Target, targetKey } from '../../source/targets.js';
import { cached, compareText } from '../../text/collections.js';
import { started } from '../../text/promises.js';
import type { Request } from './request.js';
import { openTrees, type Trees } from './trees.js';

export interface Visit {
  target: Target;
  trees: Trees;
  /** A path of this repository as results show it, before masking. */
  displayPath: (path: string) => string;
}

export interface RepositoryFailure {
  /** The repository's folder as results show it, before masking. */
  folder: string;
  error: unknown;
}

/** One git repository's paths start at its root. Others start at the working folder, or where the repositories meet. */
function displayRootOf(targets: readonly Target[], cwd: string): string {
  const [first] = targets as [Target];
  if (targets.length === 1 && first.inGit) return first.root;
  const holdsAll = (folder: string): boolean => targets.every(({ root }) => foldersAbove(root).includes(folder));
  return holdsAll(cwd) ? cwd : (foldersAbove(first.root).find(holdsAll) ?? cwd);
}

function pathDisplayer(displayRoot: string, { root }: Target): Visit['displayPath'] {
  return (path) => {
    if (isAbsolute(path)) return relativePath(displayRoot, path);
    return root === displayRoot ? path : relativePath(displayRoot, join(root, path));
  };
}

async function open(target: Target, request: Request): Promise<Trees> {
  return target.isBare ? (await import('./bare-trees.js')).openBareTrees(target, request) : openTrees(target, request);
}

/**
 * Starting a process makes the system protect all of our memory, and the work that follows pays to undo that. So git is
 * started for several repositories in a row. More than this would gain little, and hold their listings in memory.
 */
const OPENED_TOGETHER = 16;

/**
 * Visits each repository in turn, and those found inside a plain folder. Each stands on its own, so of several, one that
 * fails doesn't stop the others. Returns those that failed.
 */
export async function eachRepository(
  request: Request,
  visit: (visit: Visit) => Promise<void>,
): Promise<RepositoryFailure[]> {
  const queue = [...request.targets];
  const queued = new Set(queue.map(targetKey));
  const displayRoot = displayRootOf(queue, request.cwd);
  const failures: RepositoryFailure[] = [];

  function enqueueNested({ nested }: Trees): void {
    for (const target of nested.toSorted((a, b) => compareText(a.root, b.root))) {
      if (!queued.has(targetKey(target))) queue.push(target);
      queued.add(targetKey(target));
    }
  }

  const openedAhead = new Map<Target, Promise<Trees>>();
  const opening = (target: Target): Promise<Trees> => cached(openedAhead, target, () => started(open(target, request)));

  for (const [at, target] of queue.entries()) {
    request.onProgress?.(queue.length > 1 ? `Scanning repository ${at + 1} of ${queue.length}` : 'Listing files');
    if (openedAhead.size === 0) for (const next of queue.slice(at, at + OPENED_TOGETHER)) void opening(next);
    let trees: Trees | undefined;
    try {
      trees = await opening(target);
      enqueueNested(trees);
      await visit({ target, trees, displayPath: pathDisplayer(displayRoot, target) });
    } catch (error) {
      if (queue.length === 1) throw error;
      failures.push({ folder: relativePath(displayRoot, target.root), error });
    } finally {
      openedAhead.delete(target);
      trees?.close();
    }
  }
  return failures;
}
