import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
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

/** A link counts as what it leads to. */
function isFolderAt(absolute: string, label: string, allowMissing: boolean): boolean {
  if (allowMissing && !linkStatus(absolute)) return false;
  const status = accessing('read', label, () => lstatSync(absolute));
  return status.isSymbolicLink() ? existsSync(absolute) && statSync(absolute).isDirectory() : status.isDirectory();
}

/** The nearest folder, from this one up, that is not just a project's place for configuration. */
function projectFolderOf(folder: string, { isConfigFolder }: TargetOptions): string {
  const isProject = (above: string): boolean => !isConfigFolder(slashed(above)) || existsSync(join(above, '.git'));
  return foldersAbove(folder).find(isProject) ?? folder;
}

/** Sorts the named paths into the repositories that they lie in. */
export function locateTargets(paths: readonly string[], options: TargetOptions): Target[] {
  const targets = new Map<string, Target>();
  for (const path of paths) {
    const absolute = resolve(options.cwd, path);
    const isFolder = isFolderAt(absolute, path, options.allowMissing);
    const project = projectFolderOf(isFolder ? absolute : dirname(absolute), options);
    // Links are resolved only down to the project, because below it a client goes by the names as they are.
    const realProject = realPath(project);
    const gitRoot = findGitRoot(realProject);
    const root = gitRoot ?? plainRoot(realProject, options.cwd);
    const target = cached(targets, root, () => ({ root, inGit: gitRoot !== undefined, folders: [], files: [] }));
    const named = isFolder ? target.folders : target.files;
    named.push(relativePath(root, join(realProject, relative(project, absolute))));
  }
  return [...targets.values()];
}
