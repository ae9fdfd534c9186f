import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ScanError } from '../model/error.js';
import { accessing, findGitRoot, foldersAbove, linkStatus, relativePath } from './disk.js';
import { replaceFile } from './replace-file.js';
import { leavesRepository } from './tree.js';

/** These names stand for a stream that is already open, even when that stream goes to a file. */
const OPEN_STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$|^\/proc\/\w+\/fd\/\d+$/;

/** The repository, or the scanned folder outside git, whose author may have made the links in this folder. */
function ownerOfLinksIn(realFolder: string, scannedPaths: readonly string[]): string | undefined {
  const scanned = new Set(scannedPaths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)));
  return findGitRoot(realFolder) ?? foldersAbove(realFolder).findLast((folder) => scanned.has(folder));
}

/** Makes the folder and returns where it really lies. No link on the way may lead out of its repository. */
function makeFolder(folder: string, label: string, scannedPaths: readonly string[]): string {
  const parent = dirname(folder);
  if (parent === folder) return folder;
  const realParent = makeFolder(parent, label, scannedPaths);
  const path = join(realParent, basename(folder));
  const status = linkStatus(path);
  if (!status) mkdirSync(path, { recursive: true });
  if (!status?.isSymbolicLink()) return path;

  const realFolder = realpathSync.native(path);
  const owner = ownerOfLinksIn(realParent, scannedPaths);
  if (owner !== undefined && leavesRepository(relativePath(owner, realFolder))) {
    throw new ScanError(`cannot write ${label}: ${basename(folder)} is a link that leaves the repository`);
  }
  return realFolder;
}

/**
 * Writes a result whole, or leaves the old file as it is. A link in a repository may be a stranger's, so one at the
 * path itself is replaced and not followed. `scannedPaths` count as repositories, also outside git.
 */
export function saveOutput(path: string, text: string, scannedPaths: readonly string[] = []): void {
  const absolute = resolve(path);
  accessing('write', path, () => {
    if (OPEN_STREAM.test(absolute)) return writeFileSync(absolute, text, { flag: 'a' });
    const folder = makeFolder(dirname(absolute), path, scannedPaths);
    const file = join(folder, basename(absolute));
    const isLink = linkStatus(file)?.isSymbolicLink() ?? false;
    const isStrangersLink = isLink && ownerOfLinksIn(folder, scannedPaths) !== undefined;
    if (isStrangersLink || !existsSync(file)) return replaceFile({ path: file, label: path, text });
    // A pipe or a device, such as /dev/null, has no old content to protect and must stay what it is.
    if (!statSync(file).isFile()) return writeFileSync(file, text);
    return replaceFile({ path: realpathSync.native(file), label: path, text });
  });
}
