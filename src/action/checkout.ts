import { ScanError } from '../model/error.js';
import { COMMIT_ID, shortCommit } from '../model/history.js';
import { findGitRoot, linkStatus } from '../source/disk.js';
import { fetchFromOrigin } from '../source/fetch.js';
import { Git } from '../source/git.js';
import { History, parentsIn } from '../source/history.js';
import { walk } from '../source/walk.js';
import { listOf, quote } from '../text/wording.js';
import { type ProposedChange, readProposedChange } from './event.js';

function missingRepository(folder: string): ScanError {
  const checkouts = linkStatus(folder)?.isDirectory() ? walk(folder, '').repositories.sort() : [];
  if (checkouts.length === 0) {
    return new ScanError('there is no git repository here: run actions/checkout first, with fetch-depth: 2');
  }
  const folders = listOf(checkouts.slice(0, 5).map(quote), 'or');
  return new ScanError(`the checkout lies in a folder of its own: set the input "paths" to ${folders}`);
}

/**
 * The first parent of GitHub's test merge, which can be newer than the event says. If the pull request's own head was
 * checked out, its author chose its parents, so they are not used.
 */
async function mergedInto(git: Git, headOfChange: string | undefined): Promise<string | undefined> {
  // Unlike HEAD^1, the raw commit lists its parents in a shallow clone too.
  const [first, second] = parentsIn((await git.run('cat-file', 'commit', 'HEAD')).output);
  return second !== undefined && second === headOfChange ? first : undefined;
}

/** Whether the checkout around `folder` is this commit or GitHub's test merge of it, with no later push on top. */
export async function isCheckoutOf(folder: string, commit: string | undefined): Promise<boolean> {
  const root = findGitRoot(folder);
  if (root === undefined || commit === undefined) return false;
  const git = new Git(root);
  return (await mergedInto(git, commit)) !== undefined || (await git.lookUp('rev-parse', 'HEAD')) === commit;
}

/** A scan of any other commit would pass the change without having seen it. */
async function requireChange(git: Git, { event, headCommit }: ProposedChange): Promise<void> {
  const isTarget = event === 'pull_request_target';
  if (headCommit === undefined && !isTarget) return;
  // On the other events GITHUB_SHA is a merge that holds the change. On this one it is the default branch.
  const holders = [headCommit, isTarget ? undefined : process.env.GITHUB_SHA];
  for (const commit of holders.filter((id) => COMMIT_ID.test(id ?? '')) as string[]) {
    if ((await git.ask('merge-base', '--is-ancestor', commit, 'HEAD')).ok) return;
  }
  const remedy = isTarget
    ? 'give actions/checkout "ref: refs/pull/${{ github.event.number }}/merge" and fetch-depth: 2, or run on pull_request'
    : 'remove "ref" from actions/checkout';
  throw new ScanError(`this checkout does not hold the change that is to be judged: ${remedy}`);
}

async function fetchCommit(git: Git, commit: string): Promise<boolean> {
  // A depth would make a full clone shallow, and so cut its history short for the steps that follow.
  const depth = (await new History(git).isShallow()) ? ['--depth=1'] : [];
  return fetchFromOrigin(git.root, [commit], depth);
}

async function requireBase(git: Git, commit = ''): Promise<string> {
  if (!COMMIT_ID.test(commit)) {
    throw new ScanError('the event names no base commit: set the "base" input, and fetch-depth: 2 or more');
  }
  const isPresent = (await git.ask('cat-file', '-e', `${commit}^{commit}`)).ok;
  if (isPresent || (await fetchCommit(git, commit))) return commit;
  throw new ScanError(
    `the base commit ${shortCommit(commit)} is not in this checkout and could not be fetched: set fetch-depth: 2 on actions/checkout`,
  );
}

export interface PreparedCheckout {
  /** The commit to judge the change against. */
  baseCommit?: string;
  /** The checkout is GitHub's test merge of a single commit, so it holds all that the change ever wrote. */
  isWholeChange?: boolean;
}

/**
 * Makes sure that the checkout around `folder` holds the proposed change. With `findsBase` it also finds the commit
 * to judge that change against, fetching it if need be. It does nothing on events that propose no change.
 */
export async function prepareCheckout(folder: string, findsBase: boolean): Promise<PreparedCheckout> {
  const change = readProposedChange();
  if (!change) return {};
  const root = findGitRoot(folder);
  if (root === undefined) throw missingRepository(folder);
  const git = new Git(root);
  const mergeParent = change.event === 'merge_group' ? undefined : await mergedInto(git, change.headCommit);
  if (mergeParent === undefined) await requireChange(git, change);
  if (!findsBase) return {};
  const base = await requireBase(git, mergeParent ?? change.baseCommit);
  if (mergeParent !== undefined) return { baseCommit: mergeParent, isWholeChange: change.commitCount === 1 };
  return { baseCommit: (await git.lookUp('merge-base', base, 'HEAD')) ?? base };
}
