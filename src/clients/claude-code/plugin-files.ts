import type { ConfigFile } from '../../model/file.js';
import { isWithin, resolveFrom } from '../../text/paths.js';
import type { FileKind } from '../file-patterns.js';

/** The means to reach a plugin's files, which have no names or places of their own to be found by. */
export interface PluginFiles {
  /** Whether the file is already read, as whatever it is. */
  isOpen(path: string): boolean;
  /** Opens those that exist, each only once. `referrers` are the files that lead to them. */
  open(paths: readonly string[], kind: FileKind, folder: string, referrers: readonly string[]): Promise<ConfigFile[]>;
  /** The paths below a folder that `wanted` picks by their rest. Linked folders count at any depth, or directly below it. */
  below(folder: string, wanted: RegExp, isDeep: boolean): Promise<string[]>;
  /** Where a folder lies once links are followed. Nothing, when its content is no part of this repository. */
  realFolder(folder: string): Promise<string | undefined>;
}

/** The path in the repository that a relative one leads to, unless it leaves the folder. */
export function resolveInside(folder: string, relative: string): string | undefined {
  const path = relative.startsWith('/') ? undefined : resolveFrom(folder, relative);
  return path !== undefined && isWithin(path, folder) ? path : undefined;
}

export function pathInPlugin(folder: string, written: string): string | undefined {
  return resolveInside(folder, written.replace('${CLAUDE_PLUGIN_ROOT}', '.'));
}
