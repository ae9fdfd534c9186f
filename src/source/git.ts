import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { ScanError } from '../model/error.js';
import { looksBare } from './bare.js';
import { findGitRoot } from './disk.js';

export class GitUnavailable extends ScanError {}

export class NotARepository extends GitUnavailable {}

export interface GitAnswer {
  ok: boolean;
  output: string;
  /** All of standard error. */
  errors: string;
  /** Its first line. */
  complaint: string;
}

/** Windows looks for a program in the working folder first, so git never starts in the scanned one. */
const START_FOLDER = process.platform === 'win32' ? process.env.SystemRoot : undefined;

/** A hook inherits these for its own repository; they must not follow us into another. */
const REPOSITORY_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_OBJECT_DIRECTORY'];

/** With these, git fails where a partial clone would fetch an object that it lacks. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

/** The first would start a program. The second could give a commit other parents, or other files, than it has. */
const OVERRULED_SETTINGS = ['-c', 'core.fsmonitor=false', '-c', 'core.useReplaceRefs=false'];

function notStarted(): GitUnavailable {
  return new GitUnavailable('git is not installed or could not be started');
}

function distrustedOwner(root: string): ScanError {
  return new ScanError(
    `git distrusts ${root}, because another user owns it: if you trust it, add that path to git's safe.directory setting`,
  );
}

/**
 * Runs git so that nothing in the repository's settings can start a program or open a connection. `mayFetch` lifts the
 * second part, and is only for a clone whose settings are known not to come from a stranger.
 */
export class Git {
  private readonly env: NodeJS.ProcessEnv;
  private readonly flags: string[];

  constructor(
    readonly root: string,
    mayFetch = false,
  ) {
    this.env = {
      ...process.env,
      LC_ALL: 'C',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_GRAFT_FILE: '',
      // Into a pipe, git would otherwise write each commit of a log on its own.
      GIT_FLUSH: '0',
      GIT_TERMINAL_PROMPT: '0',
      ...(mayFetch ? {} : OFFLINE),
    };
    if (REPOSITORY_VARIABLES.some((name) => name in this.env) && findGitRoot(process.cwd()) !== root) {
      for (const name of REPOSITORY_VARIABLES) delete this.env[name];
    }
    // Left to search, git would pass from a broken bare repository to the checkout around it, or from a broken `.git`
    // to a look-alike of a bare repository.
    const location = looksBare(root) ? ['--git-dir=.'] : ['-c', 'safe.bareRepository=explicit'];
    this.flags = ['-C', root, ...location, '--no-pager', '--work-tree=.', ...OVERRULED_SETTINGS];
  }

  start(...args: string[]): ChildProcessWithoutNullStreams {
    return spawn('git', [...this.flags, ...args], { cwd: START_FOLDER, env: this.env });
  }

  ask(...args: string[]): Promise<GitAnswer> {
    return this.answerOf(this.start(...args));
  }

  /** As `ask`, for a command that reads any number of ids from its input. */
  askAbout(ids: readonly string[], ...args: string[]): Promise<GitAnswer> {
    const child = this.start(...args);
    // If git ends before it has read them, its exit code says so.
    child.stdin.on('error', () => undefined).end(ids.map((id) => `${id}\n`).join(''));
    return this.answerOf(child);
  }

  /** As `ask`, but nothing else runs meanwhile. That is quicker for megabytes of output, which a stream hands over in scraps. */
  askAndWait(...args: string[]): GitAnswer {
    const options = { cwd: START_FOLDER, env: this.env, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { error, status, stdout, stderr } = spawnSync('git', [...this.flags, ...args], options);
    if (error) throw notStarted();
    return this.answerFrom(status, stdout, stderr);
  }

  private async answerOf(child: ChildProcessWithoutNullStreams): Promise<GitAnswer> {
    let output = '';
    let errors = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
    const status = await new Promise<number | null>((resolve, reject) => {
      child.on('error', () => reject(notStarted())).on('close', resolve);
    });
    return this.answerFrom(status, output, errors);
  }

  /** Throws if git refuses the repository as a whole. */
  private answerFrom(status: number | null, output: string, errors: string): GitAnswer {
    const ok = status === 0;
    const [complaint = ''] = errors.replace(/^(fatal|error): /, '').split('\n', 1);
    if (!ok && errors.includes('safe.directory')) throw distrustedOwner(this.root);
    if (!ok && /not a git repository|cannot use bare repository/i.test(complaint)) {
      throw new NotARepository(`${this.root} is not a git repository`);
    }
    return { ok, output, errors, complaint };
  }

  /** The one line that a query prints, or nothing when it has no answer. */
  async lookUp(...args: string[]): Promise<string | undefined> {
    return (await this.ask(...args)).output.split('\n', 1)[0] || undefined;
  }

  /** As `ask`, for a command that must succeed. */
  async run(...args: string[]): Promise<GitAnswer> {
    const answer = await this.ask(...args);
    if (!answer.ok) throw new ScanError(`git ${args[0]} failed: ${answer.complaint}`);
    return answer;
  }
}
