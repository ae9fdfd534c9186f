import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../document/limits.js';
import { ScanError } from '../model/error.js';
import { readInside } from './disk.js';
import { replaceFile, WriteConflict } from './replace-file.js';

const BYTE_ORDER_MARK = '\ufeff';

/** Where the file really lies, and its text with any byte-order mark. A missing file has no text. */
function readCurrent(root: string, path: string): { realPath: string; text: string } {
  const entry = readInside(root, path);
  if (entry.kind === 'missing') return { realPath: path, text: '' };
  if (entry.kind !== 'file') throw new ScanError(`cannot write ${path}: it is not a regular file of the repository`);
  // Decoding replaces bytes that aren't UTF-8, so writing the text back would lose them.
  if (!isUtf8(entry.bytes)) throw new ScanError(`cannot write ${path}: it is not UTF-8`);
  return { realPath: entry.path, text: Buffer.from(entry.bytes).toString() };
}

/**
 * Replaces a repository file's text in one step, keeping its mode and byte-order mark. `before` is the text that the
 * edit was made to: empty for a new file.
 */
export function rewrite(root: string, path: string, before: string, after: string): void {
  const current = readCurrent(root, path);
  const mark = current.text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  if (Buffer.byteLength(mark + after) > MAX_FILE_BYTES) {
    throw new ScanError(`cannot write ${path}: it would grow past the size limit, and could no longer be read`);
  }
  replaceFile({
    path: join(root, current.realPath),
    label: path,
    text: mark + after,
    verify() {
      const isUnchanged = readCurrent(root, path).text === mark + before;
      if (!isUnchanged) throw new WriteConflict(`cannot write ${path}: it changed after it was read`);
    },
  });
}
