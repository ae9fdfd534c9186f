import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ScanError } from '../model/error.js';
import { findGitRoot } from '../source/disk.js';
import { COMMIT_ID, Git, START_FOLDER } from '../source/git.js';

interface EventPayload {
  pull_request?: { base?: { sha?: string }; head?: { sha?: string } };
  merge_group?: { base_sha?: string };
}

function readEvent(): EventPayload {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? (JSON.parse(readFileSync(path, 'utf8')) as EventPayload) : {};
}

/**
 * The first parent of GitHub's test merge, which can be newer than the event says. If the pull request's own head was
 * checked out, its author chose its parents, so they are not used.
 */
async function mergedInto(git: Git, headOfChange: string | undefined): Promise<string | undefined> {
  // Unlike HEAD^1, the raw commit lists its parents in a shallow clone too.
  const [header = ''] = (await git.run('cat-file', 'commit', 'HEAD')).split('\n\n', 1);
  const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
  return second !== undefined && second === headOfChange ? first : undefined;
}

/** The one connection that mcpolint opens. The runner's checkout, not the change, wrote the settings that it uses. */
function fetchCommit(root: string, commit: string): boolean {
  const args = [
    '-C',
    root,
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-auto-gc',
    '--depth=1',
    'origin',
    commit,
  ];
  return (
    spawnSync('git', args, { cwd: START_FOLDER, stdio: 'ignore', env: { ...process.env, GIT_TERMINAL_PROMPT: '0' } })
      .status === 0
  );
}

/** The commit that a pull request or merge group is judged against. Nothing on other events. */
export async function findBaseCommit(folder: string): Promise<string | undefined> {
  const eventName = process.env.GITHUB_EVENT_NAME;
  if (eventName !== 'pull_request' && eventName !== 'merge_group') return undefined;
  const root = findGitRoot(folder);
  if (root === undefined)
    throw new ScanError('there is no git repository here: run actions/checkout first, with fetch-depth: 2');
  const git = new Git(root);
  const { pull_request: pull, merge_group: group } = readEvent();
  const merged = eventName === 'pull_request' ? await mergedInto(git, pull?.head?.sha) : undefined;
  const commit = merged ?? (eventName === 'pull_request' ? pull?.base?.sha : group?.base_sha) ?? '';
  if (!COMMIT_ID.test(commit))
    throw new ScanError('the event names no base commit: set the "base" input, and fetch-depth: 2 or more');
  if (!(await git.ask('cat-file', '-e', `${commit}^{commit}`)).ok && !fetchCommit(root, commit)) {
    throw new ScanError(
      `the base commit ${commit.slice(0, 12)} is not in this checkout and could not be fetched: set fetch-depth: 2 on actions/checkout`,
    );
  }
  return merged ?? (await git.lookUp('merge-base', commit, 'HEAD')) ?? commit;
}
