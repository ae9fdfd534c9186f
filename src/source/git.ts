import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { ScanError } from '../model/error.js';
import { findGitRoot } from './disk.js';

export class GitUnavailable extends ScanError {}

export interface GitAnswer {
  ok: boolean;
  output: string;
  /** The first line of standard error. */
  complaint: string;
}

/** A hook inherits these for its own repository; they must not follow us into another. */
const REPOSITORY_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_OBJECT_DIRECTORY'];

/** Runs git so that nothing in the repository's settings can start a program or open a connection. */
export class Git {
  private readonly env: NodeJS.ProcessEnv;
  private readonly flags: string[];

  constructor(readonly root: string) {
    this.env = {
      ...process.env,
      LC_ALL: 'C',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_NO_LAZY_FETCH: '1',
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_NO_REPLACE_OBJECTS: '1',
    };
    if (REPOSITORY_VARIABLES.some((name) => name in this.env) && findGitRoot(process.cwd()) !== root) {
      for (const name of REPOSITORY_VARIABLES) delete this.env[name];
    }
    this.flags = ['-C', root, '--no-pager', '--work-tree=.', '-c', 'core.fsmonitor=false'];
  }

  /** Windows looks for a program in the working folder first, so git never starts in the scanned one. */
  private get options(): { cwd: string | undefined; env: NodeJS.ProcessEnv } {
    return { cwd: process.platform === 'win32' ? process.env.SystemRoot : undefined, env: this.env };
  }

  ask(...args: string[]): GitAnswer {
    const run = spawnSync('git', [...this.flags, ...args], { ...this.options, encoding: 'utf8', maxBuffer: Infinity });
    if (run.error) throw new GitUnavailable('git is not installed or could not be started');
    const complaint = run.stderr.replace(/^(fatal|error): /, '').split('\n', 1)[0] ?? '';
    if (complaint.includes('not a git repository')) throw new GitUnavailable(`${this.root} is not a git repository`);
    return { ok: run.status === 0, output: run.stdout, complaint };
  }

  run(...args: string[]): string {
    const { ok, output, complaint } = this.ask(...args);
    if (!ok) throw new ScanError(`git ${args[0]} failed: ${complaint}`);
    return output;
  }

  start(...args: string[]): ChildProcessWithoutNullStreams {
    return spawn('git', [...this.flags, ...args], this.options);
  }
}
