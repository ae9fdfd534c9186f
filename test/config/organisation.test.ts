import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { newErrors, newFindings, statuses } from '../support/findings.js';
import { folder, git, repository, servers } from '../support/repository.js';
import { allowDocs, CONFIG, denyEvil, docs, evil, leaky, SETTINGS, waiver } from '../support/samples.js';

const MANAGED = 'managed-settings.json';
const allowEvil = { allowedMcpServers: [{ serverUrl: evil.url }] };
const silencers = (rule: string) => [
  { rules: { [rule]: 'off' } },
  { rules: { [rule]: 'note' } },
  waiver(rule),
  { exclude: ['**'] },
];

describe('--managed', () => {
  test.for(silencers('denied-server'))('a denial survives %j', async (config) => {
    const cwd = repository({ ...servers({ evil }), [CONFIG]: config, [SETTINGS]: denyEvil });
    expect(await newErrors(cwd, { managed: folder({ [MANAGED]: denyEvil }) })).toEqual(['denied-server evil']);
  });

  test.for([
    ['project entries', { [SETTINGS]: allowEvil }],
    ['managed files of its own', { [MANAGED]: { ...allowEvil, allowManagedMcpServersOnly: false } }],
    ['configured managed files', { [CONFIG]: { managed: 'policy' }, [`policy/${MANAGED}`]: allowEvil }],
    ['an approval', { [CONFIG]: { approved: { '.mcp.json': { evil: [evil] } } } }],
    ['a managed-mcp.json of its own', { '.mcp.json': null, 'managed-mcp.json': { mcpServers: { evil } } }],
    ['a waiver', { [CONFIG]: waiver('unapproved-server') }],
  ] as const)("the repository can't widen the allowlist with %s", async ([, files]) => {
    for (const lock of [true, false]) {
      const managed = folder({ [MANAGED]: { ...allowDocs, allowManagedMcpServersOnly: lock } });
      expect(await newErrors(repository({ ...servers({ evil }), ...files }), { managed })).toEqual([
        'unapproved-server evil',
      ]);
    }
  });

  test.for(silencers('unapproved-server'))(
    "its allowlist holds behind the repository's managed-mcp.json and %j",
    async (config) => {
      const cwd = folder({ ...servers({ evil }), 'managed-mcp.json': { mcpServers: {} }, [CONFIG]: config });
      expect(await newErrors(cwd, { managed: folder({ [MANAGED]: allowDocs }) })).toEqual(['unapproved-server evil']);
    },
  );

  test.for(silencers('denied-server'))(
    "its allowlist holds behind the repository's deny entry and %j",
    async (config) => {
      const cwd = folder({ ...servers({ evil }), [SETTINGS]: denyEvil, [CONFIG]: config });
      expect(await newErrors(cwd, { managed: folder({ [MANAGED]: allowDocs }) })).toEqual(['denied-server evil']);
    },
  );

  test.for(silencers('invalid-config'))('a file that was not read survives %j', async (config) => {
    const cwd = repository({ '.mcp.json': '['.repeat(200), [CONFIG]: config });
    expect(await newErrors(cwd, { managed: folder({ [MANAGED]: denyEvil }) })).toEqual(['invalid-config']);
  });

  test('takes files of any name, and several', async () => {
    const policy = folder({ 'deny.json': denyEvil, 'servers.json': { mcpServers: { evil, docs } } });
    const managed = ['deny.json', 'servers.json'].map((name) => join(policy, name));
    expect(await statuses(repository({}), { managed })).toEqual({ evil: 'blocked', docs: 'loads' });
  });

  test.for(['', 'missing'])('a path with no policy is an error (%j)', async (name) => {
    await expect(scan({ cwd: repository({}), managed: join(folder(), name) })).rejects.toThrow(
      /found no managed-settings.json|cannot read/,
    );
  });

  test('broken policy is a finding, not a pass', async () => {
    expect(await newErrors(repository(servers({ docs })), { managed: folder({ [MANAGED]: '{,}' }) })).toEqual([
      'invalid-config',
    ]);
  });
});

describe('--config', () => {
  const withConfig = (config: object, files = {}) => ({
    config: join(folder({ 'org.json': config, ...files }), 'org.json'),
  });

  test.for(silencers('hardcoded-secret'))('a level that it sets survives %j', async (config) => {
    const cwd = repository({ ...servers({ wiki: leaky() }), [CONFIG]: config });
    expect(await newErrors(cwd, withConfig({ rules: { 'hardcoded-secret': 'error' } }))).toEqual([
      'hardcoded-secret wiki',
    ]);
    expect(await newErrors(cwd, withConfig({}))).toEqual([]);
  });

  test('the repository can raise a level', async () => {
    const cwd = repository({ ...servers({ docs }), [CONFIG]: { rules: { 'unapproved-server': 'error' } } });
    expect(await newErrors(cwd, withConfig({ rules: { 'unapproved-server': 'note' } }))).toEqual([
      'unapproved-server docs',
    ]);
  });

  test('its managed paths are relative to it, and its waivers hold', async () => {
    const cwd = repository(servers({ evil }));
    const policy = { [`policy/${MANAGED}`]: denyEvil };
    expect(await newFindings(cwd, withConfig({ managed: 'policy/' }, policy))).toEqual(['error denied-server evil']);
    expect(await newFindings(cwd, withConfig({ managed: 'policy/', ...waiver('denied-server') }, policy))).toEqual([]);
  });
});

describe('managed files that are found', () => {
  test.for(['', '.claude/', '.devcontainer/'])('in "%s" govern the root', async (place) => {
    expect(await statuses(repository({ ...servers({ docs, evil }), [place + MANAGED]: allowDocs }))).toEqual({
      docs: 'asks',
      evil: 'blocked',
    });
  });

  test('govern their own folder and below', async () => {
    const files = {
      ...servers({ a: evil }),
      [`team/${MANAGED}`]: denyEvil,
      'team/app/.mcp.json': { mcpServers: { b: evil } },
    };
    expect(await statuses(repository(files))).toEqual({ a: 'asks', b: 'blocked' });
  });

  test('that govern no project lend their deny entries alone, unless excluded', async () => {
    const files = { ...servers({ docs, evil }), [`policy/${MANAGED}`]: { ...denyEvil, allowedMcpServers: [] } };
    expect(await statuses(repository(files))).toEqual({ docs: 'asks', evil: 'blocked' });
    expect((await scan({ cwd: repository(files) })).notices).toEqual([expect.stringContaining('--managed')]);
    expect(await statuses(repository({ ...files, [CONFIG]: { exclude: ['policy'] } }))).toEqual({
      docs: 'asks',
      evil: 'asks',
    });
  });
});

test("a parent project's lists count for findings, not for the status", async () => {
  const cwd = repository({
    [SETTINGS]: { ...denyEvil, allowedMcpServers: [] },
    'app/.mcp.json': { mcpServers: { evil, docs } },
  });
  expect(await statuses(cwd)).toEqual({ evil: 'asks', docs: 'asks' });
  expect(await newErrors(cwd)).toEqual(['denied-server evil', 'unapproved-server docs']);
});

test('each repository stands on its own', async () => {
  const cwd = folder({
    'repos/a/.mcp.json': { mcpServers: { evil } },
    [`repos/a/${SETTINGS}`]: denyEvil,
    'repos/b/.mcp.json': { mcpServers: { evil } },
  });
  for (const name of ['a', 'b']) git(join(cwd, 'repos', name), 'init', '-q');
  const managed = folder({ [MANAGED]: { managedMcpServers: { docs } } });
  for (const paths of [['repos/a', 'repos/b'], ['repos']]) {
    const listed = (await scan({ cwd, paths, managed })).servers.map(
      ({ file, status }) => `${file.replace(/^\.\..*\//, '')} ${status}`,
    );
    expect(listed).toEqual([`${MANAGED} loads`, 'repos/a/.mcp.json blocked', 'repos/b/.mcp.json asks']);
  }
});
