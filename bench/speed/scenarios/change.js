import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ACTION } from '../../shared/product.js';
import { countOf, mcpolint, QUICK_RUNS } from '../commands.js';
import { monorepo } from '../inputs/monorepo.js';
import { typicalProject } from '../inputs/projects.js';

const RUNS_IN_MONOREPO = 7;

/** A clone of `origin` with the files of `change` staged on a branch. */
function stagedChange(scratch, name, origin, change) {
  const folder = scratch.folder(name);
  scratch.git(folder, 'clone', '--quiet', '--template=', origin, '.');
  scratch.git(folder, 'switch', '--quiet', '--create', 'change');
  scratch.folder(name, change);
  scratch.git(folder, 'add', '--all');
  return folder;
}

/** What the runner hands to the Action: GitHub's test merge, checked out with `fetch-depth: 2`, and its variables. */
function pullRequest(scratch, name, origin) {
  const [base, head] = ['main', 'change'].map((ref) => ({ sha: scratch.git(origin, 'rev-parse', ref) }));
  const merge = scratch.git(origin, 'commit-tree', '-p', base.sha, '-p', head.sha, '-m', 'Merge', 'change^{tree}');
  scratch.git(origin, 'branch', 'merge', merge);
  const cwd = scratch.folder(`${name}-checkout`);
  scratch.git(cwd, 'clone', '--quiet', '--depth=2', '--branch=merge', pathToFileURL(origin).href, '.');
  const event = { pull_request: { base, head, commits: 1 } };
  const runner = scratch.folder(`${name}-runner`, { event, output: '', summary: '' });
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(runner, 'event'),
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    INPUT_PATHS: '.',
    'INPUT_FAIL-ON': 'error',
    'INPUT_TRUST-POLICY-CHANGES': 'false',
    'INPUT_SARIF-FILE': 'mcpolint.sarif',
  };
  return { cwd, env };
}

/** What git alone needs to look at every file, as `--base` and the Action must have it do. */
function gitStatus(cwd) {
  const args = ['--no-optional-locks', 'status', '--porcelain'];
  return { label: '`git status`', program: 'git', args, cwd, didTheWork: ({ status }) => status === 0 };
}

/** The three gates, on a change that adds a server with a secret to the project `changed`. */
function gates(scratch, name, { cwd: origin, changed, change }) {
  const staged = stagedChange(scratch, `${name}-staged`, origin, change);
  const branch = stagedChange(scratch, `${name}-branch`, origin, change);
  scratch.git(branch, 'commit', '--quiet', '--message=Add a server');

  // A gate may leave out the projects that the change can't affect, but not the one that it changes.
  const didTheWork = (run) =>
    run.status === 1 &&
    countOf('new errors?', run) === 1 &&
    countOf('files?\\b', run) >= changed.expected.files &&
    countOf('servers?\\b', run) >= changed.expected.servers + 1;
  const action = { label: 'The Action', args: [ACTION], ...pullRequest(scratch, name, branch), didTheWork };
  return [
    mcpolint({ args: ['--staged'], cwd: staged, didTheWork }),
    mcpolint({ args: ['--base', 'main'], cwd: branch, didTheWork }),
    action,
    { ...action, label: 'The Action, `sarif-file: false`', env: { ...action.env, 'INPUT_SARIF-FILE': 'false' } },
    gitStatus(branch),
  ];
}

export function smallChange(scratch) {
  const changed = typicalProject({ hasFaults: false });
  const cwd = scratch.repository('change', changed.files);
  const nothingStaged = mcpolint({
    label: '`mcpolint --staged`, only source code staged',
    args: ['--staged'],
    cwd: stagedChange(scratch, 'change-to-source', cwd, { 'src/index.js': 'export {};\n' }),
    expected: { errors: 0, files: 0, servers: 0 },
  });
  return {
    title: 'A change that adds a server to one project',
    runs: QUICK_RUNS,
    commands: [...gates(scratch, 'change', { cwd, changed, change: changed.change }), nothingStaged],
  };
}

export function changeInMonorepo(scratch) {
  return {
    title: 'The same change to one of 500 projects, among 100,000 files',
    runs: RUNS_IN_MONOREPO,
    commands: gates(scratch, 'monorepo', monorepo(scratch)),
  };
}
