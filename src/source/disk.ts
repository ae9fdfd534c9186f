import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { MAX_FILE_BYTES, tooLarge } from '../document/limits.js';
import { ScanError } from '../model/error.js';
import { refusedLink, refusedSpecial, uniqueStamp } from './refusals.js';
import { type Entry, leavesRepository, MISSING } from './tree.js';

const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would exceed the size that the system allows',
  EROFS: 'the file system is read-only',
};

const LEADS_NOWHERE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown error';
}

/** Runs a file operation, and turns its failure into one line that names the path. */
export function accessing<Result>(verb: 'read' | 'write', path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (error instanceof ScanError) throw error;
    throw new ScanError(`cannot ${verb} ${path}: ${REASONS[codeOf(error)] ?? codeOf(error)}`);
  }
}

/** The result, or nothing where the path leads nowhere. */
function ifThere<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (LEADS_NOWHERE.includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** Many of the paths that are tried don't exist, and this call can say so without the cost of an exception. */
function statusIfThere(path: string): Stats | undefined {
  return ifThere(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** The status of the path itself, and not of what a link there leads to. Nothing, if there is nothing. */
export function linkStatus(path: string): Stats | undefined {
  return accessing('read', path, () => statusIfThere(path));
}

/** With forward slashes, on Windows too. */
export function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}

export function relativePath(from: string, to: string): string {
  return slashed(relative(from, to));
}

/** The folder itself, then each one above it. */
export function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersAbove(parent)];
}

export function findGitRoot(folder: string): string | undefined {
  return foldersAbove(folder).find((candidate) => existsSync(join(candidate, '.git')));
}

/** Hashing a larger file would hold the scan up. */
const MAX_HASHED_BYTES = 100 * 1024 * 1024;

/** The id that git gives the file, so that a file which is too large to parse can still be compared with the base's. */
function stampOfLargeFile(path: string, size: number): string {
  if (size > MAX_HASHED_BYTES) return uniqueStamp();
  // Loading the hash functions would cost every run a few milliseconds.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha1').update(`blob ${size}\0`).update(readFileSync(path)).digest('hex');
}

function entryOf(real: string, path: string, status: Stats): Entry {
  if (status.isDirectory()) return { kind: 'folder', path };
  if (!status.isFile()) return refusedSpecial(path);
  if (status.size > MAX_FILE_BYTES) {
    return { kind: 'refused', path, refusal: tooLarge(stampOfLargeFile(real, status.size)) };
  }
  return { kind: 'file', path, bytes: readFileSync(real) };
}

/** Node can't open a name that isn't UTF-8, which must not pass for a deleted file. */
function missingEntry(path: string): Entry {
  if (path.includes('\ufffd')) throw new ScanError(`cannot read ${path}: its name is not UTF-8`);
  return MISSING;
}

/** For a path that leads to no file of the repository. `exists` says that it leads to one outside. */
function entryForDeadEnd(root: string, path: string, exists: boolean): Entry {
  const absolute = join(root, path);
  const target = linkStatus(absolute)?.isSymbolicLink() ? readlinkSync(absolute) : undefined;
  if (!exists && target === undefined) return missingEntry(path);
  const pointsOutside = exists || leavesRepository(relativePath(root, join(dirname(absolute), target ?? '')));
  return refusedLink(path, pointsOutside ? 'outside' : 'broken', target ?? '');
}

/** Reads a repository's file, and nothing that lies outside it. `root` has its links resolved. */
export function readInside(root: string, path: string): Entry {
  const absolute = join(root, path);
  return accessing('read', path, () => {
    const status = statusIfThere(absolute);
    if (!status) return missingEntry(path);
    const real = ifThere(() => realpathSync.native(absolute));
    if (real === undefined) return entryForDeadEnd(root, path, false);
    const realPath = real === absolute ? path : relativePath(root, real);
    if (leavesRepository(realPath)) return entryForDeadEnd(root, path, true);
    return entryOf(real, realPath, status.isSymbolicLink() ? statSync(real) : status);
  });
}

/** Reads a file that the user named as the organisation's, wherever its links lead. */
export function readNamed(path: string): Entry {
  return accessing('read', path, () => entryOf(path, slashed(path), statSync(path)));
}

export function namesInFolder(folder: string): string[] {
  return accessing('read', folder, () => readdirSync(folder));
}
