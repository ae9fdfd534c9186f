import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ACTION } from '../../shared/product.js';
import { within } from '../../shared/scratch.js';
import { mcpolint, QUICK_RUNS, summaryCheck } from '../commands.js';
import { CLEAN_SERVER_COUNT, FAULTY_SERVERS, project, PROJECT_FILES } from '../projects.js';
import { sameGitProcesses, timesBareNode } from '../targets.js';

const WIDE_CHANGE = 20;

/** A repository of `before` with `after` staged on a branch. */
function stagedChange(scratch, name, before, after) {
  const folder = scratch.repository(name, before);
  scratch.git(folder, 'switch', '--quiet', '--create', 'change');
  scratch.folder(name, after);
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
  const runner = scratch.folder(`${name}-runner`, { event: { pull_request: { base, head } }, output: '', summary: '' });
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

/** The three gates, on a change that adds a server with a secret to each of `projectCount` projects. */
function gates(scratch, projectCount) {
  const name = `change-${projectCount}`;
  const everywhere = (files) =>
    Object.assign({}, ...Array.from({ length: projectCount }, (_, at) => (at ? within(`app-${at}`, files) : files)));
  const [before, after] = [project(), project({ issues: FAULTY_SERVERS.issues })].map(everywhere);
  const staged = stagedChange(scratch, `${name}-staged`, before, after);
  const branch = stagedChange(scratch, `${name}-branch`, before, after);
  scratch.git(branch, 'commit', '--quiet', '--message=Add a server');

  const expected = { status: 1, files: projectCount * PROJECT_FILES, servers: projectCount * (CLEAN_SERVER_COUNT + 1) };
  const didTheWork = (run) => summaryCheck(expected)(run) && run.output.includes(`${projectCount} new error`);
  return [
    mcpolint({ args: ['--staged'], cwd: staged, expected, didTheWork }),
    mcpolint({ args: ['--base', 'main'], cwd: branch, expected, didTheWork }),
    { label: 'The Action', args: [ACTION], ...pullRequest(scratch, name, branch), didTheWork },
  ];
}

export function change(scratch) {
  const small = gates(scratch, 1).map((gate) => ({ ...gate, targets: [timesBareNode(4)] }));
  const wide = gates(scratch, WIDE_CHANGE).map((gate, index) => ({
    ...gate,
    label: `${gate.label}, ${WIDE_CHANGE} files changed`,
    targets: [sameGitProcesses(small[index])],
  }));
  return { title: 'A change that adds one server', runs: QUICK_RUNS, commands: [...small, ...wide] };
}

export function nothingStaged(scratch) {
  const command = mcpolint({
    args: ['--staged'],
    cwd: stagedChange(scratch, 'nothing-staged', project(), { 'src/index.js': 'export {};\n' }),
    expected: { status: 0, files: 0, servers: 0 },
    targets: [timesBareNode(2)],
  });
  return { title: 'Nothing relevant staged', runs: QUICK_RUNS, commands: [command] };
}
