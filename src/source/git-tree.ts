import { tooLarge } from '../document/limits.js';
import { baseName, inFolder, parentOf } from '../text/paths.js';
import type { Blobs } from './blobs.js';
import type { Listing } from './listing.js';
import { refusedLink, refusedSubmodule } from './refusals.js';
import { type Entry, leavesRepository, MISSING, type PathTest, type Submodule, type Tree } from './tree.js';

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';
/** Links that lead in a circle have no end. */
export const MAX_LINKS = 40;
const LONGEST_LINK_TARGET = 4096;

const LINK_OR_SUBMODULE_MODE = new RegExp(`${LINK_MODE}|${SUBMODULE_MODE}`);

export function isLinkOrSubmodule(mode: string): boolean {
  return LINK_OR_SUBMODULE_MODE.test(mode);
}

interface Link {
  path: string;
  target: string;
}

/** Where a path ends up once its links are followed. */
interface Destination {
  path: string;
  firstLink?: Link;
  /** The last segment of the path that was asked for is itself a link. */
  endsInLink: boolean;
  problem?: 'outside' | 'broken';
  submodule?: Submodule;
}

/** A commit or the index, read from git's objects. */
export class GitTree implements Tree {
  private knownCrossings?: ReadonlyMap<string, string>;

  constructor(
    /** Each record starts with the mode and ends with the object's id, as `git ls-tree` prints it. */
    private readonly listing: Listing,
    private readonly blobs: Blobs,
    /** The commit, as it was named. Unset for the index. */
    readonly commit?: string,
  ) {}

  pathsWhere(holds: PathTest): readonly string[] {
    return this.listing.pathsWhere(holds);
  }

  list(folder: string): readonly string[] | undefined {
    return this.listing.below(folder);
  }

  isEmpty(): boolean {
    return this.listing.isEmpty();
  }

  isTracked(path: string): boolean {
    return this.listing.has(path);
  }

  isLink(path: string): boolean {
    return this.crossings().get(path)?.startsWith(LINK_MODE) ?? false;
  }

  mayBeFolder(path: string): boolean {
    return this.crossings().has(path);
  }

  linksAndSubmodules(): readonly string[] {
    return [...this.crossings().keys()];
  }

  async submoduleAround(path: string): Promise<Submodule | undefined> {
    return (await this.follow(path)).submodule;
  }

  async read(asked: string): Promise<Entry> {
    const { path, firstLink, endsInLink, problem, submodule } = await this.follow(asked);
    if (submodule) return refusedSubmodule(firstLink?.path ?? submodule.path, submodule);
    if (problem) return refusedLink(firstLink?.path ?? asked, problem, firstLink?.target ?? '');
    const entry = await this.entryAt(path);
    const isDangling = entry.kind === 'missing' && firstLink && endsInLink;
    return isDangling ? refusedLink(firstLink.path, 'broken', firstLink.target) : entry;
  }

  /** The records of the links and submodules. Every segment of every path that is read is looked up here. */
  private crossings(): ReadonlyMap<string, string> {
    const { listing } = this;
    return (this.knownCrossings ??= new Map(
      listing.pathsOfRecords(LINK_OR_SUBMODULE_MODE).map((path) => [path, listing.get(path) ?? '']),
    ));
  }

  /** Follows links segment by segment, as the file system would after a checkout. */
  private async follow(asked: string): Promise<Destination> {
    const pending = asked.split('/').reverse();
    const reached: Destination = { path: '', endsInLink: false };
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue;
      const path = name === '..' && reached.path !== '' ? parentOf(reached.path) : inFolder(reached.path, name);
      reached.path = path;
      if (leavesRepository(path)) return { ...reached, problem: 'outside' };
      if (this.crossings().get(path)?.startsWith(SUBMODULE_MODE)) {
        return { ...reached, submodule: { path, commit: this.idOf(path), pathInside: pending.reverse().join('/') } };
      }
      if (!this.isLink(path)) continue;

      const target = await this.targetOf(path);
      reached.firstLink ??= { path, target };
      reached.endsInLink ||= pending.length === 0 && baseName(path) === baseName(asked);
      const isAbsolute = /^([/\\]|[a-z]:)/i.test(target);
      if (isAbsolute) return { ...reached, problem: 'outside' };
      if (++links > MAX_LINKS) return { ...reached, problem: 'broken' };
      pending.push(...target.split('/').reverse());
      reached.path = parentOf(path);
    }
    return reached;
  }

  private async targetOf(link: string): Promise<string> {
    const blob = await this.blobs.read(this.idOf(link));
    return typeof blob === 'number' ? '' : new TextDecoder().decode(blob.subarray(0, LONGEST_LINK_TARGET));
  }

  private async entryAt(path: string): Promise<Entry> {
    const id = this.idOf(path);
    if (id === '') return this.list(path) ? { kind: 'folder', path } : MISSING;
    const blob = await this.blobs.read(id);
    return typeof blob === 'number'
      ? { kind: 'refused', path, refusal: tooLarge(id) }
      : { kind: 'file', path, bytes: blob };
  }

  /** Empty for a path that the tree doesn't list. */
  idOf(path: string): string {
    const record = this.listing.get(path) ?? '';
    return record.slice(record.lastIndexOf(' ') + 1);
  }
}
