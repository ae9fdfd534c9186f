import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ScanError } from '../model/error.js';
import { COMMIT_ID } from '../model/history.js';
import { started } from '../text/promises.js';
import { Blobs } from './blobs.js';
import type { Git } from './git.js';
import { GitTree, isLinkOrSubmodule } from './git-tree.js';
import { Listing } from './listing.js';

/** Lists changed paths with their modes and ids, and runs no program that the repository's settings name. */
const RAW_DIFF = [
  '--raw',
  '-z',
  '--no-abbrev',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=none',
];

export interface Staged {
  /** Paths that the commit adds, changes or deletes. */
  changed: string[];
  /** Whether a link or a submodule is among them, before or after the change. */
  changesLinks: boolean;
  index: GitTree;
  /** HEAD, and the other side of a merge in progress. */
  parents(): Promise<GitTree[]>;
}

/** The parents that the text of a commit names. */
export function parentsIn(rawCommit: string): string[] {
  const [header = ''] = rawCommit.split('\n\n', 1);
  return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = '']) => id);
}

/** The commits and the index of one repository. */
export class History {
  readonly blobs: Blobs;

  constructor(readonly git: Git) {
    this.blobs = new Blobs(git);
  }

  async commit(id: string): Promise<GitTree> {
    const { output } = await this.git.run('ls-tree', '-r', '-z', '--end-of-options', id);
    return new GitTree(Listing.parse(output, '\t'), this.blobs, id);
  }

  /** As the commit itself names them, also where a shallow clone lacks them. */
  async parentsOf(commit: string): Promise<string[]> {
    const raw = await this.blobs.read(commit);
    return parentsIn(typeof raw === 'number' ? '' : Buffer.from(raw).toString());
  }

  /** The index as it stands, unresolved conflicts and all. */
  async index(): Promise<GitTree> {
    const { output } = await this.git.run('ls-files', '-z', '--stage');
    // A record is `MODE ID STAGE`, and a listing wants the id last.
    const withoutStages = output.replace(/(?<=(?:^|\0)\d{6} \w+) \d(?=\t)/g, '');
    return new GitTree(Listing.parse(withoutStages, '\t'), this.blobs);
  }

  async mergeBase(ref: string): Promise<string> {
    const { ok, output, complaint } = await this.git.ask('merge-base', '--end-of-options', ref, 'HEAD');
    if (ok) return output.trim();
    const cause = complaint ? 'it or HEAD is not a commit here' : 'it shares no history with HEAD';
    const hint = (await this.isShallow()) ? ' (this clone is shallow, so fetch more history)' : '';
    throw new ScanError(`cannot compare with "${ref}": ${cause}${hint}`);
  }

  async isShallow(): Promise<boolean> {
    return (await this.git.lookUp('rev-parse', '--is-shallow-repository')) === 'true';
  }

  /** The index is taken as HEAD plus the staged changes, which leaves out paths that are only intended to be added. */
  async staged(): Promise<Staged> {
    // Where git refuses the repository, `diff` complains of its options instead, so the listing's failure comes first.
    const diffing = started(this.git.run('diff', '--cached', ...RAW_DIFF));
    const head = this.headListing();
    const changes = await diffing;
    // Each change is two fields: `:OLD_MODE MODE OLD_ID ID STATUS`, and the path.
    const fields = changes.output.split('\0');
    const records = new Map<string, string | undefined>();
    let changesLinks = false;
    for (let at = 0; at + 1 < fields.length; at += 2) {
      const [oldMode = '', mode = '', , id, status] = (fields[at] ?? '').split(' ');
      const path = fields[at + 1] ?? '';
      if (status === 'U') throw new ScanError(`${path} has unresolved conflicts: resolve and stage it first`);
      records.set(path, status === 'D' ? undefined : `${mode} blob ${id}`);
      changesLinks ||= isLinkOrSubmodule(oldMode.slice(':'.length)) || isLinkOrSubmodule(mode);
    }
    return {
      changed: [...records.keys()],
      changesLinks,
      index: new GitTree(head.with(records), this.blobs),
      parents: async () => [
        new GitTree(head, this.blobs),
        ...(await Promise.all((await this.mergeHeads()).map((id) => this.commit(id)))),
      ],
    };
  }

  private headListing(): Listing {
    const { ok, output, complaint } = this.git.askAndWait('ls-tree', '-r', '-z', 'HEAD');
    const unborn = complaint.includes('Not a valid object name');
    if (!ok && !unborn) throw new ScanError(`git ls-tree failed: ${complaint}`);
    return Listing.parse(output, '\t');
  }

  /** While `git merge` runs its own hook, the merged commits are in the environment and not yet in MERGE_HEAD. */
  private async mergeHeads(): Promise<string[]> {
    const dotGit = join(this.git.root, '.git');
    const gitFolder = statSync(dotGit).isDirectory()
      ? dotGit
      : (await this.git.run('rev-parse', '--git-dir')).output.trimEnd();
    const file = resolve(this.git.root, gitFolder, 'MERGE_HEAD');
    const idsInEnvironment = Object.keys(process.env).flatMap((name) => /^GITHEAD_(.*)/.exec(name)?.[1] ?? []);
    const ids = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : idsInEnvironment;
    return ids.filter((id) => COMMIT_ID.test(id));
  }
}
