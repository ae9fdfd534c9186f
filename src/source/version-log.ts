import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Git } from './git.js';
import { LINK_MODE } from './git-tree.js';

/** What a commit wrote at a path. */
export interface Version {
  path: string;
  /** The id of its content. */
  id: string;
  commit: string;
  /** The commit's place in the list, in which parents come first. */
  order: number;
  isLink: boolean;
}

/** Each of these overrules a setting that would run a program, leave something out or change the output. */
const WHATEVER_THE_SETTINGS = [
  '--root',
  '--no-abbrev',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--no-show-signature',
  '--no-notes',
  '--no-mailmap',
  '--no-color',
  '--no-decorate',
  '--encoding=UTF-8',
  '-O/dev/null',
];

/** A stale or forged cache of the commits' parents could hide some. */
const FROM_THE_COMMITS_THEMSELVES = ['-c', 'core.commitGraph=false'];

/** Parents come before their children. With `-c` a merge lists the files that it has from none of its parents. */
const OLDEST_FIRST = ['--format=%H %P', '--raw', '-z', '-c', '--date-order', '--reverse'];

/** Each batch costs its reader a round trip to git. */
const SMALLEST_BATCH = 256;

const FILE_MODE = /^100/;

/** The commits that a `VersionLog` of these revisions would show without parents. Git reads no file to tell. */
export async function rootsAmong(git: Git, revisions: readonly string[]): Promise<string[]> {
  const { output } = await git.ask(...FROM_THE_COMMITS_THEMSELVES, 'rev-list', '--max-parents=0', ...revisions, '--');
  return output.split('\n').filter(Boolean);
}

/** Lists the versions that some commits wrote, oldest first, through one git process that starts at once. */
export class VersionLog {
  commitCount = 0;
  /** The commits that git shows without parents: first commits, and those at which a shallow clone is cut off. */
  readonly roots: string[] = [];
  /** Resolves once git has ended, to whether it listed everything. */
  readonly ended: Promise<boolean>;
  private readonly process: ChildProcessWithoutNullStreams;
  private waiting: Version[] = [];
  private hasEnded = false;
  private wake?: () => void;
  private unfinishedField: Buffer = Buffer.alloc(0);
  private commit = '';
  /** The modes and ids of the change whose path comes next. */
  private change?: string;

  constructor(
    git: Git,
    revisions: readonly string[],
    /** Versions of other files are dropped as they arrive. Links are always kept. */
    private readonly isWanted: (path: string) => boolean,
  ) {
    this.process = git.start(
      ...FROM_THE_COMMITS_THEMSELVES,
      'log',
      ...WHATEVER_THE_SETTINGS,
      ...OLDEST_FIRST,
      ...revisions,
      '--',
    );
    this.process.stdout.on('data', (chunk: Buffer) => this.take(chunk));
    this.process.stderr.resume();
    this.ended = new Promise<boolean>((resolve) => {
      this.process.on('error', () => resolve(false)).on('close', (status) => resolve(status === 0));
    }).finally(() => {
      this.hasEnded = true;
      this.wake?.();
    });
  }

  /** Hands over the versions while git is still listing more. */
  async *batches(): AsyncIterable<Version[]> {
    while (!this.hasEnded || this.waiting.length > 0) {
      if (this.waiting.length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
      const batch = this.waiting;
      this.waiting = [];
      yield batch;
    }
  }

  stop(): void {
    if (!this.hasEnded) this.process.kill();
  }

  /** Each field is decoded on its own, since a slice of a longer text would keep all of that text in memory. */
  private take(chunk: Buffer): void {
    const bytes = this.unfinishedField.length > 0 ? Buffer.concat([this.unfinishedField, chunk]) : chunk;
    let start = 0;
    for (let end = bytes.indexOf(0); end >= 0; end = bytes.indexOf(0, start)) {
      this.takeField(bytes.toString('utf8', start, end));
      start = end + 1;
    }
    this.unfinishedField = bytes.subarray(start);
    if (this.waiting.length >= SMALLEST_BATCH) this.wake?.();
  }

  private takeField(field: string): void {
    if (this.change !== undefined) {
      this.takeChange(this.change, field);
      this.change = undefined;
      return;
    }
    const record = field.trim();
    if (record.startsWith(':')) this.change = record;
    else if (record !== '') this.takeCommit(record);
  }

  private takeCommit(record: string): void {
    const endOfId = record.indexOf(' ');
    this.commit = endOfId < 0 ? record : record.slice(0, endOfId);
    this.commitCount++;
    if (endOfId < 0) this.roots.push(record);
  }

  /** A change is each parent's mode and the new one, each parent's id and the new one, and a status. */
  private takeChange(change: string, path: string): void {
    if (!this.isWanted(path) && !change.includes(`${LINK_MODE} `)) return;
    const words = change.split(' ');
    const mode = words[(words.length - 1) / 2 - 1] ?? '';
    const isLink = mode === LINK_MODE;
    if (!isLink && !FILE_MODE.test(mode)) return;
    this.waiting.push({ path, id: words.at(-2) ?? '', commit: this.commit, order: this.commitCount, isLink });
  }
}
