import { configuredFolder, fileKindOf, mayConcernAgents } from '../../clients/file-kinds.js';
import type { Target } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';

/** Fewer projects are read sooner than git can say what has changed. */
const FEWEST_PROJECTS = 20;

/** Whether a scan of the target would read so many projects that it pays to leave out those that a change can't affect. */
export function coversManyProjects({ folders, files }: Target, tree: Tree): boolean {
  if (!folders.includes('') || files.length > 0) return false;
  const projects = new Set<string>();
  for (const path of tree.pathsWhere(mayConcernAgents)) {
    const kind = fileKindOf(path);
    if (kind) projects.add(configuredFolder(path, kind.role));
    if (projects.size >= FEWEST_PROJECTS) return true;
  }
  return false;
}
