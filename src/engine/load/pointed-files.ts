import type { LoadPointed } from '../../clients/claude-code/plugins.js';
import type { ConfigFile } from '../../model/file.js';
import { refusedSubmodule } from '../../source/refusals.js';
import { type Entry, MISSING, type Tree } from '../../source/tree.js';
import { cached } from '../../text/collections.js';
import type { FileList } from './file-list.js';

/** A file that git doesn't list is no part of the repository, even if it lies on this disk. */
async function committedEntry(tree: Tree, path: string): Promise<Entry> {
  const entry = await tree.read(path);
  if (entry.kind !== 'file' || !tree.isIgnored?.(entry.path)) return entry;
  const submodule = await tree.submoduleAround(path);
  return submodule ? refusedSubmodule(submodule.path, submodule) : MISSING;
}

/** Adds the server files that plugins' manifests point to, each one once. */
export function pointedFileLoader(list: FileList): LoadPointed {
  const loaded = new Map<string, Promise<ConfigFile | undefined>>();
  return (path, manifest) =>
    cached(loaded, path, async () => {
      const entry = await committedEntry(list.tree, path);
      const file = await list.open(path, { role: 'plugin-servers', syntax: 'json' }, entry);
      return file && list.add({ ...file, origins: [path, ...manifest.origins], folder: manifest.folder });
    });
}
