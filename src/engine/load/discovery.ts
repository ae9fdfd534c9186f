import {
  configuredFolder,
  fileKindOf,
  isConfigurationFile,
  isSearchedFolder,
  mayConcernAgents,
  mayHideConfiguration,
} from '../../clients/file-kinds.js';
import type { FileKind } from '../../clients/file-patterns.js';
import { OTHER_MANIFEST } from '../../clients/guessed-kinds.js';
import type { FolderMarks } from '../../clients/other-files.js';
import { followFolderLinks } from '../../source/links.js';
import { refusedUnreadableFolder } from '../../source/refusals.js';
import type { Entry, Tree } from '../../source/tree.js';
import { cached } from '../../text/collections.js';
import { parentOf, scopeOf } from '../../text/paths.js';
import { inMergeOrder } from './managed-files.js';

export interface Candidate {
  path: string;
  folder: string;
  kind: FileKind;
  /** Set when it is already known. */
  entry?: Entry;
}

export interface Discovery extends FolderMarks {
  candidates: Candidate[];
  configurationPath?: string;
}

/** Stands for a folder whose content is unknown. */
export const UNREAD_FOLDER: FileKind = { role: 'unread-folder', syntax: 'json' };

async function search(tree: Tree, paths: readonly string[]): Promise<Discovery> {
  const candidates = new Map<string, Candidate>();
  const claudeFolders = new Set(['']);
  const solutionFolders = new Set<string>();
  const searched: string[] = [];
  let configurationPath: string | undefined;
  function add(path: string, kind: FileKind | undefined, entry?: Entry): void {
    if (kind) candidates.set(path, { path, kind, entry, folder: configuredFolder(path, kind.role) });
  }

  for (const path of paths) {
    if (path.endsWith('.sln') || path.endsWith('.slnx')) solutionFolders.add(parentOf(path));
    const claude = path.search(/(^|\/)\.claude(\/|$)/i);
    if (claude > 0) claudeFolders.add(path.slice(0, claude));
    add(path, fileKindOf(path));
    if (isConfigurationFile(path)) configurationPath = path;
    else if (isSearchedFolder(path)) searched.push(path);
  }
  const followed = await followFolderLinks(tree, searched, isSearchedFolder);
  for (const path of followed.paths) add(path, fileKindOf(path));
  for (const [path, entry] of followed.refused) {
    const isOverLimit = path === followed.stoppedAt;
    add(path, fileKindOf(path) ?? (isOverLimit || mayHideConfiguration(path) ? UNREAD_FOLDER : undefined), entry);
  }
  for (const path of tree.unreadableFolders ?? []) add(path, UNREAD_FOLDER, refusedUnreadableFolder(path));

  const sorted = inMergeOrder(candidates.values(), ({ path }) => path);
  const manifests = sorted.filter(({ kind, path }) => kind.role === 'other-manifest' && OTHER_MANIFEST.test(path));
  const otherPluginFolders = new Set(manifests.map(({ folder }) => folder));
  return { candidates: sorted, configurationPath, claudeFolders, otherPluginFolders, solutionFolders };
}

const discoveries = new WeakMap<Tree, Promise<Discovery>>();

/** Picks the configuration files out of a tree by their paths, without reading any. */
export function discover(tree: Tree): Promise<Discovery> {
  return cached(discoveries, tree, () => search(tree, tree.pathsWhere(mayConcernAgents)));
}

/** As `discover`, with nothing from these folders. */
export function discoverOutside(folders: readonly string[], tree: Tree): Promise<Discovery> {
  const isLeftOut = scopeOf(folders);
  const paths = tree.pathsWhere(mayConcernAgents).filter((path) => !isLeftOut(path));
  return search(tree, paths);
}
