import { isAbsolute, join } from 'node:path';
import { ScanError } from '../../model/error.js';
import { foldersAbove, relativePath } from '../../source/disk.js';
import type { Target } from '../../source/targets.js';
import { groupBy } from '../../text/collections.js';
import { listOf } from '../../text/wording.js';
import type { Request } from './request.js';
import { openRevisions, type Revisions } from './revisions.js';

export interface Visit {
  target: Target;
  revisions: Revisions;
  /** A path of this repository as results show it. */
  displayPath: (path: string) => string;
}

/** One git repository's paths start at its root. Others start at the working folder, or where the repositories meet. */
function displayRoot(targets: readonly Target[], cwd: string): string {
  const [first] = targets as [Target];
  if (targets.length === 1 && first.inGit) return first.root;
  const holdsAll = (folder: string): boolean => targets.every(({ root }) => foldersAbove(root).includes(folder));
  return holdsAll(cwd) ? cwd : (foldersAbove(first.root).find(holdsAll) ?? cwd);
}

interface Failure {
  /** The repository's folder as results show it. */
  folder: string;
  error: unknown;
}

const MOST_NAMED = 10;

/** One masked line for each cause, since a fault in the organisation's files strikes every repository alike. */
async function describeFailures(failures: readonly Failure[]): Promise<string[]> {
  if (failures.length === 0) return [];
  const { describeFailure } = await import('../present/failure.js');
  return [...groupBy(failures, ({ error }) => describeFailure(error))].map(([cause, alike]) => {
    const folders = alike.slice(0, MOST_NAMED).map(({ folder }) => folder || '.');
    const others = alike.length > MOST_NAMED ? [`${alike.length - MOST_NAMED} more`] : [];
    return describeFailure(new ScanError(`${listOf([...folders, ...others])}: ${cause}`));
  });
}

/**
 * Visits each repository in turn, and those found inside a plain folder. Each stands on its own, so of several, one that
 * fails doesn't stop the others. Returns why any failed.
 */
export async function eachRepository(request: Request, visit: (visit: Visit) => Promise<void>): Promise<string[]> {
  const failures: Failure[] = [];
  const targets = [...request.targets];
  const roots = new Set(targets.map(({ root }) => root));
  const shownFrom = displayRoot(targets, request.cwd);
  let next: Promise<Revisions> | undefined;
  for (const [at, target] of targets.entries()) {
    request.onProgress?.(targets.length > 1 ? `Scanning repository ${at + 1} of ${targets.length}` : 'Listing files');
    const prefix = relativePath(shownFrom, target.root);
    const displayPath = (path: string): string =>
      isAbsolute(path)
        ? relativePath(shownFrom, path)
        : prefix === ''
          ? path
          : relativePath(shownFrom, join(target.root, path));
    let revisions: Revisions | undefined;
    try {
      const opening = next ?? openRevisions(target, request);
      // Git lists the next repository while this one is checked. A failure is reported when its turn comes.
      const following = targets[at + 1];
      next = following && openRevisions(following, request);
      next?.catch(() => undefined);
      revisions = await opening;
      for (const root of revisions.nested.sort().filter((nested) => !roots.has(nested))) {
        roots.add(root);
        targets.push({ root, inGit: true, folders: [''], files: [] });
      }
      await visit({ target, revisions, displayPath });
    } catch (error) {
      if (targets.length === 1) throw error;
      failures.push({ folder: prefix, error });
    } finally {
      revisions?.close();
    }
  }
  return describeFailures(failures);
}
