import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scan } from '../../../src/index.js';
import { newErrors, newFindings } from '../../support/findings.js';
import { commit, folder, git, link, repository, servers, stage, write } from '../../support/repository.js';
import { CONFIG, denyEvil, docs, evil, leaky, SETTINGS, waiver } from '../../support/samples.js';

const STAGED = { staged: true };
const SECRET = ['hardcoded-secret wiki'];
const withSecret = servers({ wiki: leaky() });

test('the index is judged, not the work tree', async () => {
  const cwd = repository({});
  stage(cwd, withSecret);
  write(cwd, servers({}));
  expect(await newErrors(cwd, STAGED)).toEqual(SECRET);
  stage(cwd, servers({ docs }));
  write(cwd, withSecret);
  expect(await newErrors(cwd, STAGED)).toEqual([]);
});

test('a first commit', async () => {
  const cwd = repository();
  stage(cwd, withSecret);
  expect(await newErrors(cwd, STAGED)).toEqual(SECRET);
});

test("an old finding doesn't block other work", async () => {
  const cwd = repository(withSecret);
  stage(cwd, servers({ wiki: leaky(), docs }));
  expect(await newFindings(cwd, STAGED)).toEqual(['warning unapproved-server docs']);
});

test('with nothing relevant staged nothing is read', async () => {
  const cwd = repository({ ...withSecret, [CONFIG]: 'broken' });
  stage(cwd, { 'main.c': 'int main;' });
  expect(await scan({ cwd, ...STAGED })).toMatchObject({ findings: [], summary: { files: 0 } });
});

test('a deleted settings file', async () => {
  const cwd = repository({ ...servers({ docs }), [SETTINGS]: { enabledMcpjsonServers: ['docs'], ...denyEvil } });
  git(cwd, 'rm', '-q', '--cached', SETTINGS);
  expect(await newFindings(cwd, STAGED)).toEqual(['warning loosened-policy']);
});

test('a path that is only intended to be added is not part of the commit', async () => {
  const cwd = repository({});
  stage(cwd, { 'a.json': {} });
  write(cwd, withSecret);
  git(cwd, 'add', '--intent-to-add', '.mcp.json');
  expect(await newFindings(cwd, STAGED)).toEqual([]);
});

test.for([
  [
    'a link',
    { '.mcp.json': link('servers.txt'), 'servers.txt': {} },
    { 'servers.txt': withSecret['.mcp.json'] },
    SECRET,
  ],
  [
    'a linked folder',
    { '.claude': link('shared'), 'shared/settings.json': {}, ...servers({ evil }) },
    { 'shared/settings.json': denyEvil },
    ['denied-server evil'],
  ],
  [
    'a manifest',
    { 'p/.claude-plugin/plugin.json': { name: 'p', mcpServers: './x.json' }, 'p/x.json': {} },
    { 'p/x.json': { wiki: leaky() } },
    ['hardcoded-secret plugin:p:wiki'],
  ],
  ['a link that leaves', {}, { '.mcp.json': link('../servers.json') }, ['invalid-config']],
  ['a link to itself', {}, { '.mcp.json': link('.mcp.json') }, ['invalid-config']],
  [
    'a chain of links',
    { 'a/b/c.txt': withSecret['.mcp.json'], d: link('a/b') },
    { '.mcp.json': link('d/../b/c.txt') },
    SECRET,
  ],
  [
    'an oversized blob',
    {},
    { '.mcp.json': ' '.repeat(6_000_000), 'z/.mcp.json': withSecret['.mcp.json'] },
    ['invalid-config', ...SECRET],
  ],
] as const)('a change behind %s', async ([, before, after, errors]) => {
  const cwd = repository(before);
  stage(cwd, after);
  expect(await newErrors(cwd, STAGED)).toEqual(errors);
});

test('the staged policy is trusted, with a line about the pull request', async () => {
  const cwd = repository({ 'README.md': 'text' });
  stage(cwd, { ...withSecret, [CONFIG]: waiver('hardcoded-secret') });
  const { summary, notices } = await scan({ cwd, ...STAGED });
  expect(summary.errors).toBe(0);
  expect(notices).toEqual([expect.stringContaining('merged first')]);
});

test('a merge brings in only what no parent has', async () => {
  const cwd = repository({});
  git(cwd, 'switch', '-q', '-c', 'other');
  commit(cwd, withSecret);
  git(cwd, 'switch', '-q', 'main');
  commit(cwd, { 'app/.mcp.json': { mcpServers: { ours: leaky(2) } } });
  git(cwd, 'merge', '-q', '--no-commit', 'other');
  expect(await newFindings(cwd, STAGED)).toEqual([]);
  stage(cwd, servers({ wiki: leaky(), slipped: leaky(3) }));
  expect(await newErrors(cwd, STAGED)).toEqual(['hardcoded-secret slipped']);
});

test('a linked worktree has its own index', async () => {
  const main = repository({});
  const cwd = join(folder(), 'linked');
  git(main, 'worktree', 'add', '-q', cwd);
  stage(cwd, withSecret);
  expect(await newErrors(cwd, STAGED)).toEqual(SECRET);
  expect(await newErrors(main, STAGED)).toEqual([]);
});

test('a named settings file brings in the server that it newly denies', async () => {
  const cwd = repository(servers({ evil }));
  stage(cwd, { [SETTINGS]: denyEvil });
  expect(await newErrors(cwd, { ...STAGED, paths: [join(cwd, SETTINGS)] })).toEqual(['denied-server evil']);
});

test('outside git it cannot be done', async () => {
  await expect(scan({ cwd: folder(), ...STAGED })).rejects.toThrow('--staged needs a git repository');
});
