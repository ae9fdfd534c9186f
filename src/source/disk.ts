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
import { createRequire } from 'node:module';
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
    if (['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'].includes(codeOf(error)))
      return undefined;
    throw error;
  }
}

export function linkStatus(path: string): Stats | undefined {
  return accessing('read', path, () => ifThere(() => lstatSync(path, { throwIfNoEntry: false })));
}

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
  const { createHash } = createRequire(process.execPath)('node:crypto') as typeof import('node:crypto');
  return createHash('sha1').update(`blob ${size}\0`).update(readFileSync(path)).digest('hex');
}

function entryOf(real: string, path: string): Entry {
  const status = statSync(real);
  if (status.isDirectory()) return { kind: 'folder', path };
  if (!status.isFile()) return refusedSpecial(path);
  if (status.size > MAX_FILE_BYTES) {
    return { kind: 'refused', path, refusal: tooLarge(stampOfLargeFile(real, status.size)) };
  }
  return { kind: 'file', path, bytes: readFileSync(real) };
}

/** Reads a repository's file, and nothing that lies outside it. `root` has its links resolved. */
export function readInside(root: string, path: string): Entry {
  const absolute = join(root, path);
  return accessing('read', path, () => {
    const real = ifThere(() => realpathSync.native(absolute));
    const realPath = real === absolute ? path : real && relativePath(root, real);
    if (real !== undefined && realPath !== undefined && !leavesRepository(realPath)) return entryOf(real, realPath);
    const target = linkStatus(absolute)?.isSymbolicLink() ? readlinkSync(absolute) : undefined;
    if (real === undefined && target === undefined) {
      // Node can't open a name that isn't UTF-8, which must not pass for a deleted file.
      if (path.includes('\ufffd')) throw Object.assign(new Error(), { code: 'its name is not UTF-8' });
      return MISSING;
    }
    const outside = real !== undefined || leavesRepository(relativePath(root, join(dirname(absolute), target ?? '')));
    return refusedLink(path, outside ? 'outside' : 'broken', target ?? '');
  });
}

/** Reads a file that the user named as the organisation's, wherever its links lead. */
export function readNamed(path: string): Entry {
  return accessing('read', path, () => entryOf(path, slashed(path)));
}

export function namesInFolder(folder: string): string[] {
  return accessing('read', folder, () => readdirSync(folder));
}
