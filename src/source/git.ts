import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { ScanError } from '../model/error.js';
import { findGitRoot } from './disk.js';

export class GitUnavailable extends ScanError {}

export interface GitAnswer {
  ok: boolean;
  output: string;
  /** The first line of standard error. */
  complaint: string;
}

export const COMMIT_ID = /^[0-9a-f]{40,64}$/;

/** Windows looks for a program in the working folder first, so git never starts in the scanned one. */
export const START_FOLDER = process.platform === 'win32' ? process.env.SystemRoot : undefined;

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

  start(...args: string[]): ChildProcessWithoutNullStreams {
    return spawn('git', [...this.flags, ...args], { cwd: START_FOLDER, env: this.env });
  }

  ask(...args: string[]): Promise<GitAnswer> {
    return new Promise((resolve, reject) => {
      const child = this.start(...args);
      const [output, errors]: [Buffer[], Buffer[]] = [[], []];
      child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
      child.stderr.on('data', (chunk: Buffer) => errors.push(chunk));
      child.on('error', () => reject(new GitUnavailable('git is not installed or could not be started')));
      child.on('close', (status) => {
        const [complaint = ''] = Buffer.concat(errors)
          .toString()
          .replace(/^(fatal|error): /, '')
          .split('\n', 1);
        if (complaint.includes('not a git repository'))
          reject(new GitUnavailable(`${this.root} is not a git repository`));
        else resolve({ ok: status === 0, output: Buffer.concat(output).toString(), complaint });
      });
    });
  }

  /** The one line that a query prints, or nothing when it has no answer. */
  async lookUp(...args: string[]): Promise<string | undefined> {
    return (await this.ask(...args)).output.split('\n', 1)[0] || undefined;
  }

  async run(...args: string[]): Promise<string> {
    const { ok, output, complaint } = await this.ask(...args);
    if (!ok) throw new ScanError(`git ${args[0]} failed: ${complaint}`);
    return output;
  }
}
