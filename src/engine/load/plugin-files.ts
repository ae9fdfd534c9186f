import type { PluginFiles } from '../../clients/claude-code/plugin-files.js';
import { isOnlyInstructions } from '../../clients/claude-code/skills.js';
import { mayHideConfiguration } from '../../clients/file-kinds.js';
import type { FileKind } from '../../clients/file-patterns.js';
import type { ConfigFile } from '../../model/file.js';
import { followFolderLinks } from '../../source/links.js';
import { readAhead } from '../../source/read-ahead.js';
import { refusedSubmodule } from '../../source/refusals.js';
import { type Entry, MISSING, type Tree } from '../../source/tree.js';
import { allDefined } from '../../text/collections.js';
import { inFolder, restBelow } from '../../text/paths.js';
import { UNREAD_FOLDER } from './discovery.js';
import { FileList } from './file-list.js';

/** A file that git doesn't list is no part of the repository, even if it lies on this disk. */
export async function committedEntry(tree: Tree, path: string): Promise<Entry> {
  const entry = await tree.read(path);
  if (entry.kind !== 'file' || !tree.isIgnored?.(entry.path)) return entry;
  const submodule = await tree.submoduleAround(path);
  return submodule ? refusedSubmodule(submodule.path, submodule) : MISSING;
}

/** Opens plugins' files from a revision's tree, and adds them to its list. */
export class TreePluginFiles implements PluginFiles {
  private readonly opened = new Map<string, ConfigFile | undefined>();

  constructor(
    private readonly list: FileList,
    /** Whether a skill with these origins bears on the scan. */
    private readonly isWanted: (origins: readonly string[]) => boolean,
  ) {
    for (const file of list.files) this.opened.set(`${file.role} ${file.path}`, file);
  }

  isOpen(path: string): boolean {
    return this.list.has(path);
  }

  async open(
    paths: readonly string[],
    kind: FileKind,
    folder: string,
    referrers: readonly string[],
  ): Promise<ConfigFile[]> {
    const wanted = paths.filter((path) => kind.role !== 'skill' || this.isWanted([path, ...referrers]));
    const keyOf = (path: string): string => `${kind.role} ${path}`;
    const unopened = wanted.filter((path) => !this.opened.has(keyOf(path)));
    for await (const [path, entry] of readAhead(unopened, (each) => committedEntry(this.list.tree, each))) {
      const file = await this.list.open(path, kind, entry);
      this.opened.set(keyOf(path), file && !isOnlyInstructions(file) ? this.list.add({ ...file, folder }) : undefined);
    }
    const files = allDefined(wanted.map((path) => this.opened.get(keyOf(path))));
    for (const file of files) file.origins = [...new Set([...file.origins, ...referrers])];
    return files;
  }

  async below(folder: string, wanted: RegExp, isDeep: boolean): Promise<string[]> {
    const { tree } = this.list;
    const entry = await tree.read(folder);
    if (entry.kind === 'refused') await this.addUnread(folder, entry);
    if (entry.kind !== 'folder') return [];
    const restOf = (path: string): string => restBelow(entry.path, path);
    const listed = tree.list(entry.path) ?? [];
    this.list.count('listedPaths', listed.length + 1, folder);
    const isSearched = (path: string): boolean => isDeep || !restOf(path).includes('/');
    const followed = await followFolderLinks(tree, listed.filter(isSearched), isSearched);
    for (const [path, refused] of followed.refused) {
      if (path === followed.stoppedAt || mayHideConfiguration(path)) await this.addUnread(path, refused);
    }
    const rests = [...listed, ...followed.paths].map(restOf).filter((rest) => wanted.test(rest));
    return rests.sort().map((rest) => inFolder(folder, rest));
  }

  async realFolder(folder: string): Promise<string | undefined> {
    if (folder === '') return folder;
    const entry = await this.list.tree.read(folder);
    if (entry.kind === 'missing') return folder;
    return entry.kind === 'folder' ? entry.path : undefined;
  }

  private async addUnread(path: string, entry: Entry): Promise<void> {
    const file = this.list.has(path) ? undefined : await this.list.open(path, UNREAD_FOLDER, entry);
    if (file) this.list.add(file);
  }
}
