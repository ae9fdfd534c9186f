import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ScanError } from '../model/error.js';
import { accessing, readInside } from './disk.js';

const BYTE_ORDER_MARK = '\ufeff';

/**
 * Replaces a repository file's text in one step, keeping its mode and byte-order mark. `before` is the text that the
 * edit was made to: empty for a new file.
 */
export function rewrite(root: string, path: string, before: string, after: string): void {
  const entry = readInside(root, path);
  if (entry.kind === 'refused' || entry.kind === 'folder')
    throw new ScanError(`cannot write ${path}: it is not a regular file of the repository`);
  const bytes = entry.kind === 'file' ? Buffer.from(entry.bytes) : Buffer.alloc(0);
  const mark = bytes.toString('utf8', 0, 3) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK : '';
  // Bytes that aren't UTF-8, or an edit made meanwhile, would be lost.
  if (!bytes.equals(Buffer.from(mark + before)))
    throw new ScanError(`cannot write ${path}: it is not UTF-8, or changed while it was being read`);
  accessing('write', path, () =>
    writeFileAtomic.sync(join(root, entry.kind === 'file' ? entry.path : path), mark + after),
  );
}
