import { tooLarge } from '../document/limits.js';
import { baseName, inFolder, parentOf } from '../model/paths.js';
import type { Blobs } from './blobs.js';
import { type Entry, leavesRepository, lister, MISSING, refusedFolder, refusedLink, type Tree } from './tree.js';

const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const MAX_LINKS = 40;

/** By path, `MODE TYPE ID` as `git ls-tree` prints it. */
export type Listing = Map<string, string>;

/** A commit or the index, read from git's objects. */
export class GitTree implements Tree {
  readonly paths: string[];
  readonly list: Tree['list'];

  constructor(
    private readonly listing: Listing,
    private readonly blobs: Blobs,
  ) {
    this.paths = [...listing.keys()];
    this.list = lister(this.paths);
  }

  isTracked(path: string): boolean {
    return this.listing.has(path);
  }

  isLink(path: string): boolean {
    return this.listing.get(path)?.startsWith(LINK_MODE) ?? false;
  }

  /** Follows links segment by segment, as the file system would after a checkout. */
  async read(asked: string): Promise<Entry> {
    const pending = asked.split('/').reverse();
    let path = '';
    let links = 0;
    let first: { path: string; target: string } | undefined;
    let ownLink = false;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue;
      path = name === '..' && path !== '' ? parentOf(path) : inFolder(path, name);
      if (leavesRepository(path)) return refusedLink(first?.path ?? asked, 'outside', first?.target ?? '');
      if (!this.isLink(path)) continue;
      const blob = await this.blobOf(path);
      const target = typeof blob === 'number' ? '' : new TextDecoder().decode(blob.subarray(0, 4096));
      first ??= { path, target };
      ownLink ||= pending.length === 0 && baseName(path) === baseName(asked);
      if (/^([/\\]|[a-z]:)/i.test(target)) return refusedLink(first.path, 'outside', first.target);
      if (++links > MAX_LINKS) return refusedLink(first.path, 'broken', first.target);
      pending.push(...target.split('/').reverse());
      path = parentOf(path);
    }
    const entry = await this.entryAt(path);
    return entry.kind === 'missing' && first && ownLink ? refusedLink(first.path, 'broken', first.target) : entry;
  }

  private async entryAt(path: string): Promise<Entry> {
    const record = this.listing.get(path);
    if (record === undefined) return this.list(path) ? { kind: 'folder', path } : MISSING;
    if (record.startsWith(SUBMODULE_MODE)) return refusedFolder(path);
    const blob = await this.blobOf(path);
    return typeof blob === 'number'
      ? { kind: 'refused', path, refusal: tooLarge(blob) }
      : { kind: 'file', path, bytes: blob };
  }

  private blobOf(path: string): ReturnType<Blobs['read']> {
    const record = this.listing.get(path) ?? '';
    return this.blobs.read(record.slice(record.lastIndexOf(' ') + 1));
  }
}

/** Parses `git ls-tree -r -z`. */
export function parseListing(output: string): Listing {
  const listing: Listing = new Map();
  for (const record of output.split('\0')) {
    const tab = record.indexOf('\t');
    if (tab > 0) listing.set(record.slice(tab + 1), record.slice(0, tab));
  }
  return listing;
}
