import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { CONFIGURATION_FILE } from '../model/configuration.js';
import { cached } from '../text/collections.js';
import { accessing, findGitRoot, foldersAbove, linkStatus, relativePath, slashed } from './disk.js';

/** One repository, and what was named in it, relative to its root. */
export interface Target {
  /** Absolute, with links resolved. */
  root: string;
  inGit: boolean;
  folders: string[];
  files: string[];
}

const PROJECT_MARKS = [CONFIGURATION_FILE, '.mcp.json', '.claude'];

/** Outside git, the outermost project between the folder and the working folder. The home folder holds a user's files. */
function plainRoot(folder: string, cwd: string): string {
  const above = foldersAbove(folder);
  const isProject = (candidate: string): boolean =>
    candidate !== homedir() && PROJECT_MARKS.some((mark) => existsSync(join(candidate, mark)));
  return above.slice(0, above.indexOf(cwd) + 1).findLast(isProject) ?? folder;
}

export function realPath(path: string): string {
  return accessing('read', path, () => realpathSync.native(path));
}

export interface TargetOptions {
  cwd: string;
  /** Such a folder belongs to the project above it, and keeps its name when it is a link. */
  isConfigFolder: (path: string) => boolean;
  /** A staged file need not be on disk. */
  allowMissing: boolean;
}

export function locateTargets(
  paths: readonly string[],
  { cwd, isConfigFolder, allowMissing }: TargetOptions,
): Target[] {
  const targets = new Map<string, Target>();
  for (const path of paths) {
    const absolute = resolve(cwd, path);
    const status =
      allowMissing && !linkStatus(absolute) ? undefined : accessing('read', path, () => lstatSync(absolute));
    const isFolder = status?.isSymbolicLink()
      ? existsSync(absolute) && statSync(absolute).isDirectory()
      : status?.isDirectory();
    let folder = isFolder ? absolute : dirname(absolute);
    const below = isFolder ? [] : [basename(absolute)];
    while (isConfigFolder(slashed(folder)) && !existsSync(join(folder, '.git'))) {
      below.unshift(basename(folder));
      folder = dirname(folder);
    }
    folder = realPath(folder);
    const gitRoot = findGitRoot(folder);
    const root = gitRoot ?? plainRoot(folder, cwd);
    const target = cached(targets, root, () => ({ root, inGit: gitRoot !== undefined, folders: [], files: [] }));
    (isFolder ? target.folders : target.files).push(relativePath(root, join(folder, ...below)));
  }
  return [...targets.values()];
}
