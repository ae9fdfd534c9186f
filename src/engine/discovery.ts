import { configuredFolder, type FileKind, isConfigFolder, isConfigurationFile, kindOf } from '../clients/file-kinds.js';
import { followFolderLinks } from '../source/links.js';
import type { Entry, Tree } from '../source/tree.js';
import { inMergeOrder } from './managed-files.js';

export interface Candidate {
  path: string;
  folder: string;
  kind: FileKind;
  /** Set when it is already known. */
  entry?: Entry;
}

export interface Discovery {
  candidates: Candidate[];
  configurationPath?: string;
  /** The root, and each folder with `.claude` in it. */
  claudeFolders: Set<string>;
}

/** Stands for a linked folder that can't be followed; it has no content, so the role hardly matters. */
const UNFOLLOWED: FileKind = { role: 'misplaced-servers', syntax: 'json' };

/** Picks the configuration files out of a tree by their paths, without reading any. */
export async function discover(tree: Tree): Promise<Discovery> {
  const found: Discovery = { candidates: [], claudeFolders: new Set(['']) };
  const links: string[] = [];
  const seen = new Set<string>();
  function add(path: string, kind: FileKind | undefined, entry?: Entry): boolean {
    if (kind && !seen.has(path))
      found.candidates.push({ path, kind, entry, folder: configuredFolder(path, kind.role) });
    if (kind) seen.add(path);
    return kind !== undefined;
  }
  for (const path of tree.paths) {
    const claude = path.search(/(^|\/)\.claude(\/|$)/i);
    if (claude > 0) found.claudeFolders.add(path.slice(0, claude));
    if (add(path, kindOf(path))) continue;
    if (isConfigurationFile(path)) found.configurationPath = path;
    else if (isConfigFolder(path)) links.push(path);
  }
  const followed = await followFolderLinks(tree, links, isConfigFolder);
  for (const path of followed.paths) add(path, kindOf(path));
  for (const [path, entry] of followed.refused) add(path, UNFOLLOWED, entry);
  found.candidates.sort((a, b) => inMergeOrder(a.path, b.path));
  return found;
}
