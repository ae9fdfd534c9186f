import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeToken } from '../secrets/fakes.js';
import { manifest, pullRequest, runAction } from '../support/action.js';
import { change, commit, folder, git, link, servers, stdio } from '../support/repository.js';
import { CONFIG, denyEvil, docs, evil, leaky, SETTINGS, waiver } from '../support/samples.js';

const selfApproving = (depth?: number, ref?: string) =>
  pullRequest({ [SETTINGS]: denyEvil }, { ...servers({ evil }), [SETTINGS]: {} }, depth, ref);

test('writes annotations, SARIF, outputs and a summary before it fails', () => {
  const run = runAction(
    pullRequest(servers({ old: leaky(2), gone: docs }), servers({ old: leaky(2), wiki: leaky() })),
    { 'sarif-file': 'out/a.sarif' },
  );
  expect(run.code).toBe(1);
  expect(run.stdout.match(/^::error file=\.mcp\.json,.*"(\w+)"\./gm)).toEqual([expect.stringContaining('"wiki"')]);
  expect(run.outputs).toEqual({
    'sarif-file': 'out/a.sarif',
    findings: '2',
    errors: '1',
    warnings: '1',
    notes: '0',
    existing: '2',
  });
  expect(Object.keys(run.outputs)).toEqual(Object.keys(manifest.outputs));
  expect(JSON.parse(run.sarif).runs[0].results).toHaveLength(4);
  expect(run.summary).toMatch(/\| added \| wiki \|[^]*\| removed \| gone \|/);
  expect(run.all + run.sarif + run.summary).not.toContain(fakeToken(1).slice(4, 12));
});

test.for([
  ['pull_request', 2, 'merge'],
  ['pull_request', 1, 'merge'],
  ['pull_request', 1, 'change'],
  ['merge_group', 1, 'merge'],
] as const)("judges under the base's policy on %s at depth %i of %s", ([eventName, depth, ref]) => {
  expect(runAction(selfApproving(depth, ref), {}, eventName)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('title=denied-server'),
  });
});

test('stops and names fetch-depth when the base cannot be fetched', () => {
  const checkout = selfApproving(1);
  git(checkout.workspace, 'remote', 'remove', 'origin');
  expect(runAction(checkout)).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/^::error::.*fetch-depth: 2/),
    outputs: {},
    sarif: '',
  });
});

test("a head that is itself a merge can't choose its base", () => {
  const origin = change({ [SETTINGS]: denyEvil }, { ...servers({ evil }), [SETTINGS]: {} });
  git(origin, 'switch', '-q', '-c', 'side', 'main');
  commit(origin, { a: 'a' });
  git(origin, 'switch', '-q', 'change');
  git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'side');
  const [base, head] = ['main', 'change'].map((name) => ({ sha: git(origin, 'rev-parse', name) }));
  expect(runAction({ workspace: origin, event: { pull_request: { base, head } } }).code).toBe(1);
});

test.for([
  [{ 'trust-policy-changes': 'true' }, 0],
  [{ 'fail-on': 'never' }, 0],
  [{ base: 'HEAD' }, 0],
  [{ 'fail-on': 'sometimes' }, 2],
  [{ 'trust-policy-changes': 'yes' }, 2],
  [{ paths: '.claude\n.mcp.json' }, 1],
] as const)('inputs %j', ([inputs, code]) => {
  expect(runAction(selfApproving(), inputs).code).toBe(code);
});

test('other events scan everything', () => {
  const checkout = pullRequest(servers({ wiki: leaky() }), { a: 'a' });
  expect([runAction(checkout).code, runAction(checkout, {}, 'push').code]).toEqual([0, 1]);
});

test("the organisation's policy can be checked out inside the workspace", () => {
  const checkout = pullRequest({ [CONFIG]: waiver('denied-server') }, servers({ evil }));
  const policy = change({ 'managed/managed-settings.json': denyEvil, 'mcpolint.json': {} }, {});
  git(checkout.workspace, 'clone', '-q', policy, '.policy');
  expect(runAction(checkout, { managed: '.policy/managed', config: '.policy/mcpolint.json' }).outputs.errors).toBe('1');
});

test('a link at the SARIF path is not written through', () => {
  const outside = folder({ victim: 'kept' });
  expect(runAction(pullRequest({}, { 'mcpolint.sarif': link(join(outside, 'victim')) })).sarif).toContain('2.1.0');
  expect(readFileSync(join(outside, 'victim'), 'utf8')).toBe('kept');
});

test.for(['merge', 'change'])("on pull_request_target a checkout of %s is judged under the base's policy", (ref) => {
  expect(runAction(selfApproving(2, ref), {}, 'pull_request_target')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('title=denied-server'),
  });
});

test.for([
  ['pull_request_target', {}],
  ['pull_request_target', { base: 'HEAD' }],
  ['pull_request', {}],
] as const)('on %s a checkout that lacks the change is refused (%j)', ([eventName, inputs]) => {
  const checkout = selfApproving(2, 'main');
  // Having the commit is not enough: it is the files that are checked out that get scanned.
  git(checkout.workspace, 'fetch', '-q', 'origin', 'change');
  expect(runAction(checkout, inputs, eventName)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('does not hold the change'),
    sarif: '',
  });
});

test('a checkout in a folder of its own is named', () => {
  const { origin, event } = selfApproving();
  const workspace = folder();
  git(workspace, 'clone', '-q', '--branch=merge', origin, 'repository');
  expect(runAction({ workspace, event })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('set the input "paths" to "repository"'),
  });
  expect(runAction({ workspace, event }, { paths: 'repository' }).code).toBe(1);
});

test('fetching the base leaves a full clone full', () => {
  const { origin, event } = selfApproving();
  const workspace = folder();
  git(workspace, 'clone', '-q', '--single-branch', '--branch=change', `file://${origin}`, '.');
  git(origin, 'switch', '-q', 'main');
  event.pull_request.base.sha = commit(origin, { later: 'text' });
  expect(runAction({ workspace, event }).code).toBe(1);
  expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
});

test.for(['blob:none', 'tree:0'])('a clone with the filter %s gets the files of its base', (filter) => {
  const { origin, event } = selfApproving();
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const workspace = folder();
  git(workspace, 'clone', '-q', '--depth=2', `--filter=${filter}`, '--branch=merge', `file://${origin}`, '.');
  expect(runAction({ workspace, event })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('title=denied-server'),
  });
});

test('an added approval shows in the job summary', () => {
  const approving = (approved: object) => ({ [CONFIG]: { approved } });
  const run = runAction(pullRequest(approving({}), approving({ '.mcp.json': { a: [stdio('npx', 'a-mcp')] } })));
  expect(run).toMatchObject({
    code: 0,
    summary: expect.stringMatching(/loosened-policy.*approves server "a".*npx a-mcp/),
  });
});

test('with sarif-file: false, it writes no SARIF and skips the projects that the change cannot affect', () => {
  const projects = Array.from({ length: 20 }, (_, at) => [`p${at}/.mcp.json`, { mcpServers: { old: leaky(at) } }]);
  const checkout = pullRequest(Object.fromEntries(projects), { 'new/.mcp.json': { mcpServers: { wiki: leaky(30) } } });
  const skipping = runAction(checkout, { 'sarif-file': 'false' });
  expect(git(checkout.workspace, 'status', '--porcelain')).toBe('');
  expect(skipping.stdout).toContain('20 unaffected projects skipped');

  const whole = runAction(checkout);
  expect(whole.outputs).toMatchObject({ errors: '1', existing: '40' });
  expect(skipping.code).toBe(1);
  expect(skipping.outputs).toEqual({ ...whole.outputs, 'sarif-file': undefined, existing: '0' });
});
