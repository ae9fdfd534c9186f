import { expect, test } from 'vitest';
import { scan } from '../../../src/index.js';
import { newErrors } from '../../support/findings.js';
import { change, folder, link, repository, servers } from '../../support/repository.js';
import { allowDocs, CONFIG, denyEvil, docs, evil, leaky, SETTINGS, waiver } from '../../support/samples.js';

const leaking = { mcpServers: { wiki: leaky() } };
const SECRET = ['hardcoded-secret wiki'];

test('what only bears on the named path is neither reported nor counted', async () => {
  const cwd = folder({
    ...servers({ wiki: leaky() }),
    'app/.mcp.json': { mcpServers: {} },
    [CONFIG]: waiver('unapproved-server'),
  });
  const { findings, summary } = await scan({ cwd, paths: ['app'] });
  expect([findings, summary]).toMatchObject([[], { files: 1, servers: 0, waived: 0 }]);
});

test('what does not bear on the named path is not read', async () => {
  const cwd = folder({
    'app/.mcp.json': leaking,
    'other/.mcp.json': `{}${' '.repeat(4.5e6)}`,
    'third/.mcp.json': `{}${' '.repeat(4.5e6)}`,
  });
  expect(await newErrors(cwd, { paths: ['app'] })).toEqual(SECRET);
});

test.for([
  ['by its link', { '.mcp.json': link('real/servers.json'), 'real/servers.json': leaking }, '.mcp.json', SECRET],
  ['by its real place', { '.mcp.json': link('real/servers.json'), 'real/servers.json': leaking }, 'real', SECRET],
  ['by one of two links', { '.mcp.json': leaking, 'app/.mcp.json': link('../.mcp.json') }, 'app', SECRET],
  [
    'by the manifest that points to it',
    { '.claude-plugin/plugin.json': { name: 'p', mcpServers: './servers.json' }, 'servers.json': leaking },
    '.claude-plugin/plugin.json',
    ['hardcoded-secret plugin:p:wiki'],
  ],
] as const)('a file is named %s', async ([, files, path, errors]) => {
  expect(await newErrors(folder(files), { paths: [path] })).toEqual(errors);
});

test("the organisation's files are reported whichever path is named", async () => {
  const managed = folder({ 'managed-mcp.json': leaking });
  expect(await newErrors(folder({ 'app/README.md': '' }), { paths: ['app'], managed })).toEqual(SECRET);
});

test('a named settings file answers for a server that it keeps out, but only in a change', async () => {
  const cwd = change(
    { ...servers({ evil }), 'app/.mcp.json': {} },
    { [SETTINGS]: denyEvil, 'other/.mcp.json': leaking },
  );
  expect(await newErrors(cwd, { paths: [SETTINGS], base: 'main' })).toEqual(['denied-server evil']);
  expect(await newErrors(cwd, { paths: [SETTINGS] })).toEqual([]);
  expect(await newErrors(cwd, { paths: ['app'], base: 'main' })).toEqual([]);
});

test('a file that moves into the named path is not new', async () => {
  const cwd = change({ 'old/.mcp.json': leaking }, { old: null, 'app/.mcp.json': leaking });
  expect(await newErrors(cwd, { paths: ['app'], base: 'main' })).toEqual([]);
});

test('a waiver is not called unused when only a part was scanned', async () => {
  const cwd = folder({ 'app/.mcp.json': leaking, [CONFIG]: waiver('hardcoded-secret') });
  expect((await scan({ cwd, paths: [CONFIG] })).findings).toEqual([]);
});

test('an ignored .mcp.json is mentioned only where it was asked about', async () => {
  const cwd = repository({ ...servers({ docs }), '.gitignore': '/.mcp.json', 'app/README.md': '' });
  expect((await scan({ cwd })).notices).toEqual([expect.stringContaining('.mcp.json is ignored by git')]);
  expect((await scan({ cwd, paths: ['app'] })).notices).toEqual([]);
});

test.for([
  [{ 'policy/managed-settings.json': allowDocs, 'policy/managed-settings.d/a.json': {} }, 1],
  [{ 'policy/managed-settings.json': { model: 'a' } }, 0],
] as const)('managed files that govern no project are mentioned if they have a list (%#)', async ([files, notices]) => {
  expect((await scan({ cwd: folder(files) })).notices).toEqual(
    Array(notices).fill(expect.stringContaining('governs no project')),
  );
});

test("the organisation's files are reported whichever path is named", async () => {
  const cwd = folder({ 'app/.mcp.json': { mcpServers: {} } });
  const managed = folder({ 'managed-mcp.json': leaking });
  expect(await newErrors(cwd, { paths: ['app'], managed })).toEqual(SECRET);
});
