import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { ScanError } from '../model/error.js';
import { accessing, linkStatus } from './disk.js';

/** Another run is writing the file, or wrote it after this run had read it. Starting over can succeed. */
export class WriteConflict extends ScanError {}

export interface Replacement {
  /** Absolute. A link at this path is replaced, not followed. */
  path: string;
  /** The path as messages name it. */
  label: string;
  text: string;
  /** Runs while no other run can write the file, and throws to leave the file as it is. */
  verify?: () => void;
}

const WRITE_PERMISSIONS = 0o222;
const DRAFT_SUFFIX = '.mcpolint-lock';

/** A rename would replace a read-only file without complaint, and the system lets root write to any file. */
function requireWritable(path: string, label: string, { mode }: Stats): void {
  if ((mode & WRITE_PERMISSIONS) === 0) throw new ScanError(`cannot write ${label}: it is read-only`);
  accessSync(path, constants.W_OK);
}

/** Only one run can create the draft, so the draft is also the lock. */
function createDraft(draft: string, label: string): number {
  try {
    return openSync(draft, 'wx');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new WriteConflict(
      `cannot write ${label}: another run is writing it; if none is, delete ${label}${DRAFT_SUFFIX}`,
    );
  }
}

function copyPermissions(descriptor: number, { mode, uid, gid }: Stats): void {
  try {
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems know no owners. The text is worth more than its owner.
  }
  fchmodSync(descriptor, mode);
}

/** Writes the whole text beside the file and then renames it, so that a failure leaves the old file intact. */
export function replaceFile({ path, label, text, verify }: Replacement): void {
  accessing('write', label, () => {
    const status = linkStatus(path);
    const oldFile = status?.isFile() ? status : undefined;
    if (oldFile) requireWritable(path, label, oldFile);
    const draft = path + DRAFT_SUFFIX;
    const descriptor = createDraft(draft, label);
    try {
      try {
        verify?.();
        if (oldFile) copyPermissions(descriptor, oldFile);
        writeFileSync(descriptor, text);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  });
}
