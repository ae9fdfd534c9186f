// Works out which paths were ever configuration: by their names, or because a manifest or a link led to them.
import type { PluginFiles } from '../clients/claude-code/plugin-files.js';
import { isSearchedFolder } from '../clients/file-kinds.js';
import type { FileKind } from '../clients/file-patterns.js';
import type { ConfigFile } from '../model/file.js';
import { Rows } from '../source/rows.js';
import type { Tree } from '../source/tree.js';
import { inFolder, parentOf, resolveFrom, restBelow } from '../text/paths.js';
import { declarationsIn, NO_PLUGIN_FILES } from './declarations.js';
import { type Reading, readingAs, readingByName, readingLike } from './old-files.js';

/** Whether a file of this kind can point to files that have no known name. */
export function isManifest({ role, description }: FileKind): boolean {
  return role === 'plugin-manifest' || role === 'marketplace' || description?.pointersIn !== undefined;
}

export class Places {
  private readonly readings = new Map<string, Reading | undefined>();
  private list: Tree['list'] = () => undefined;

  /** Today's files are read as the scan has read them, which covers those that an option or a setting names. */
  constructor(todaysFiles: readonly ConfigFile[]) {
    for (const file of todaysFiles.filter(({ role }) => role !== 'unread-folder')) {
      const { path } = file.document;
      // A link from another client's file must not change how a file with a name of its own is read.
      if (path === file.path || !readingByName(path)) this.add(path, readingLike(file));
    }
  }

  readingOf(path: string): Reading | undefined {
    if (!this.readings.has(path)) this.readings.set(path, readingByName(path));
    return this.readings.get(path);
  }

  /** Sets the paths among which manifests and links are followed. */
  searchAmong(paths: readonly string[]): void {
    const rows = Rows.of(paths.map((path) => [path, '']));
    this.list = (folder) => rows.below(folder);
  }

  /** What a manifest says is surer than a guess from the name. */
  add(path: string, reading: Reading): void {
    const known = this.readings.get(path);
    if (!known || known.kind.mustHold) this.readings.set(path, reading);
  }

  mayFollowLink(path: string): boolean {
    return this.readingOf(path) !== undefined || isSearchedFolder(path);
  }

  followLink(path: string, target: string): void {
    const destination = target.startsWith('/') ? undefined : resolveFrom(parentOf(path), target);
    if (destination === undefined) return;
    const asFile = this.readingOf(path);
    if (asFile && !this.readingOf(destination)) this.add(destination, asFile);
    for (const below of this.list(destination) ?? []) {
      const reached = this.readingOf(inFolder(path, restBelow(destination, below)));
      if (reached && !this.readingOf(below)) this.add(below, reached);
    }
  }

  /** The clients' own readers say what a manifest points to, by asking for it. */
  async followManifest(manifest: ConfigFile): Promise<void> {
    const noting: PluginFiles = {
      ...NO_PLUGIN_FILES,
      open: (paths, kind, _folder, referrers) => {
        for (const path of paths) this.add(path, readingAs(kind, path, referrers));
        return Promise.resolve([]);
      },
      below: (folder, wanted) =>
        Promise.resolve((this.list(folder) ?? []).filter((path) => wanted.test(restBelow(folder, path)))),
    };
    await declarationsIn(manifest, noting);
  }
}
