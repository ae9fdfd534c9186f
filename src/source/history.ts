import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ScanError } from '../model/error.js';
import { Blobs } from './blobs.js';
import { COMMIT_ID, type Git } from './git.js';
import { GitTree, type Listing, parseListing } from './git-tree.js';

export interface Staged {
  /** Paths that the commit adds, changes or deletes. */
  changed: string[];
  index: GitTree;
  /** HEAD, and the other side of a merge in progress. */
  parents(): Promise<GitTree[]>;
}

/** The commits and the index of one repository. */
export class History {
  readonly blobs: Blobs;

  constructor(private readonly git: Git) {
    this.blobs = new Blobs(git);
  }

  async commit(id: string): Promise<GitTree> {
    return new GitTree(parseListing(await this.git.run('ls-tree', '-r', '-z', '--end-of-options', id)), this.blobs);
  }

  async mergeBase(ref: string): Promise<string> {
    const { ok, output, complaint } = await this.git.ask('merge-base', '--end-of-options', ref, 'HEAD');
    if (ok) return output.trim();
    const cause = complaint ? 'it or HEAD is not a commit here' : 'it shares no history with HEAD';
    throw new ScanError(`cannot compare with "${ref}": ${cause} (in a shallow clone, fetch more history)`);
  }

  /** The index is taken as HEAD plus the staged changes, which leaves out paths that are only intended to be added. */
  async staged(): Promise<Staged> {
    const flags = [
      '--raw',
      '-z',
      '--no-abbrev',
      '--no-renames',
      '--no-ext-diff',
      '--no-textconv',
      '--ignore-submodules=none',
    ];
    const [changes, head] = await Promise.all([this.git.run('diff', '--cached', ...flags), this.headListing()]);
    const fields = changes.split('\0');
    const index = new Map(head);
    const changed: string[] = [];
    for (let at = 0; at + 1 < fields.length; at += 2) {
      const [, mode, , id, status] = (fields[at] ?? '').split(' ');
      const path = fields[at + 1] ?? '';
      if (status === 'U') throw new ScanError(`${path} has unresolved conflicts: resolve and stage it first`);
      if (status === 'D') index.delete(path);
      else index.set(path, `${mode} blob ${id}`);
      changed.push(path);
    }
    return {
      changed,
      index: new GitTree(index, this.blobs),
      parents: async () => [
        new GitTree(head, this.blobs),
        ...(await Promise.all((await this.mergeHeads()).map((id) => this.commit(id)))),
      ],
    };
  }

  private async headListing(): Promise<Listing> {
    const { ok, output, complaint } = await this.git.ask('ls-tree', '-r', '-z', 'HEAD');
    const unborn = complaint.includes('Not a valid object name');
    if (!ok && !unborn) throw new ScanError(`git ls-tree failed: ${complaint}`);
    return parseListing(output);
  }

  /** While `git merge` runs its own hook, the merged commits are in the environment and not yet in MERGE_HEAD. */
  private async mergeHeads(): Promise<string[]> {
    const dotGit = join(this.git.root, '.git');
    const gitFolder = statSync(dotGit).isDirectory()
      ? dotGit
      : (await this.git.run('rev-parse', '--git-dir')).trimEnd();
    const file = resolve(this.git.root, gitFolder, 'MERGE_HEAD');
    const ids = existsSync(file)
      ? readFileSync(file, 'utf8').split('\n')
      : Object.keys(process.env).map((name) => (name.startsWith('GITHEAD_') ? name.slice('GITHEAD_'.length) : ''));
    return ids.filter((id) => COMMIT_ID.test(id));
  }
}
