import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listServers, scan, type ScanOptions } from '../../src/index.js';
import { mcpolint } from '../support/cli.js';
import { newErrors, statuses } from '../support/findings.js';
import { commit, folder, git, link, repository, servers, stage, write } from '../support/repository.js';
import { denyEvil, docs, evil, leaky, SETTINGS } from '../support/samples.js';

const one = { mcpServers: { docs } };
const filesOf = async (cwd: string, options: ScanOptions = {}) =>
  (await scan({ cwd, ...options })).servers.map(({ file }) => file);
const messages = async (cwd: string, options: ScanOptions = {}) =>
  (await scan({ cwd, ...options })).findings.map(({ message }) => message);

describe('which files', () => {
  test('in git: tracked, and untracked unless ignored or deleted', async () => {
    const cwd = repository({
      'tracked/.mcp.json': one,
      'deleted/.mcp.json': one,
      '.gitignore': 'ignored/\n/.mcp.json\n',
    });
    write(cwd, { 'untracked/.mcp.json': one, 'ignored/.mcp.json': one, '.mcp.json': one, 'deleted/.mcp.json': null });
    expect(await filesOf(cwd)).toEqual(['tracked/.mcp.json', 'untracked/.mcp.json']);
    expect((await scan({ cwd })).notices).toEqual([expect.stringContaining('.mcp.json is ignored')]);
    expect(await filesOf(cwd, { paths: ['.mcp.json', 'ignored'] })).toEqual(['.mcp.json', 'ignored/.mcp.json']);
  });

  test('ignored settings give no verdict', async () => {
    const cwd = repository({
      ...servers({ docs }),
      '.gitignore': '*.local.json',
      '.claude/settings.local.json': { enabledMcpjsonServers: ['docs'] },
    });
    expect(await statuses(cwd)).toEqual({ docs: 'asks' });
    expect(await statuses(cwd, { paths: ['.', '.claude/settings.local.json'] })).toEqual({ docs: 'loads' });
  });

  test('outside git: everything but node_modules', async () => {
    expect(await filesOf(folder({ 'a/.mcp.json': one, 'node_modules/b/.mcp.json': one }))).toEqual(['a/.mcp.json']);
  });

  test('what a sparse checkout leaves out is read from the index', async () => {
    const cwd = repository({ 'a/.mcp.json': one, 'b/.mcp.json': one });
    git(cwd, 'sparse-checkout', 'set', 'a');
    expect(await filesOf(cwd)).toEqual(['a/.mcp.json', 'b/.mcp.json']);
  });

  test('names match in any letter case', async () => {
    expect(
      await statuses(repository({ '.MCP.JSON': { mcpServers: { evil } }, '.Claude/Settings.json': denyEvil })),
    ).toEqual({ evil: 'blocked' });
  });

  test('paths start at the git root, and only the named folder is reported', async () => {
    const root = repository({ '.mcp.json': one, 'app/.mcp.json': one });
    expect(await filesOf(join(root, 'app'))).toEqual(['app/.mcp.json']);
  });

  test.for([repository, folder])('naming one file brings in the settings around it (%#)', async (make) => {
    const cwd = make({ ...servers({ evil }), [SETTINGS]: { ...denyEvil, enableAllProjectMcpServers: true } });
    expect(await newErrors(folder(), { paths: [join(cwd, '.mcp.json')] })).toEqual(['denied-server evil']);
  });

  test.for(['a b', 'a"b\'c', 'a\nb', 'übersicht/日本', '-a', 'a%20#?[*]', ':(top)'])('the folder %j', async (name) => {
    const cwd = repository({});
    stage(cwd, {
      [`${name}/.mcp.json`]: one,
      [`${name}/.claude/agents/${name}.md`]: '---\nname: a\ndescription: d\nmcpServers:\n  - a: { command: a }\n---\n',
    });
    for (const options of [{}, { staged: true }, { paths: [name] }]) {
      expect(await filesOf(cwd, options)).toEqual([`${name}/.claude/agents/${name}.md`, `${name}/.mcp.json`]);
    }
  });

  test.for([
    ['servers.json', one, { docs: 'asks' }],
    ['bare.json', { docs }, { 'plugin:plugin:docs': 'loads' }],
    ['editor.json', { servers: { docs } }, { docs: 'unknown' }],
    ['state.json', { projects: { '/a': one } }, { docs: 'loads' }],
    ['other.toml', '[mcp_servers.docs]\ncommand = "docs"\n', { docs: 'unknown' }],
    ['tsconfig.json', '{ /* no servers */ }', {}],
  ] as const)('a named %s is recognised by its content', async ([name, content, expected]) => {
    const cwd = repository({ [name]: content });
    expect(await statuses(cwd, { paths: [name] })).toEqual(expected);
    expect(await newErrors(cwd, { paths: [name] })).toEqual([]);
  });

  test('named settings apply to the servers beside them', async () => {
    const cwd = repository({ ...servers({ evil }), 'team.json': denyEvil });
    expect(await statuses(cwd, { paths: ['.mcp.json', 'team.json'] })).toEqual({ evil: 'blocked' });
  });
});

describe('plugins', () => {
  const MANIFEST = '.claude-plugin/plugin.json';
  test.for([
    [{ [`p/${MANIFEST}`]: { name: 'notes' }, 'p/.mcp.json': one }, { 'plugin:notes:docs': 'loads' }],
    [{ 'p/.mcp.json': { docs } }, { 'plugin:p:docs': 'loads' }],
    [{ [MANIFEST]: { name: 'notes' }, '.mcp.json': one }, { docs: 'asks' }],
    [
      { [MANIFEST]: { name: 'notes', mcpServers: './.mcp.json' }, '.mcp.json': { docs } },
      { 'plugin:notes:docs': 'loads' },
    ],
    [
      { '.claude-plugin/marketplace.json': { plugins: [{ name: 'm', source: { source: 'github' }, ...one }] } },
      { 'plugin:m:docs': 'loads' },
    ],
    [
      { 'p/.mcp.json': { docs }, [SETTINGS]: { deniedMcpServers: [{ serverName: 'plugin:p:docs' }] } },
      { 'plugin:p:docs': 'blocked' },
    ],
  ] as const)('%j', async ([files, expected]) => {
    expect(await statuses(repository(files))).toEqual(expected);
  });

  test('an ignored file stays unread when a manifest points to it', async () => {
    const cwd = repository({
      [MANIFEST]: { name: 'p', mcpServers: './x.json' },
      'x.json': one,
      '.gitignore': 'x.json',
    });
    expect(await messages(cwd)).toEqual([expect.stringContaining('not in the repository')]);
  });

  test("a manifest can't point outside its plugin", async () => {
    const cwd = repository({ [`p/${MANIFEST}`]: { name: 'p', mcpServers: './../x.json' }, 'x.json': one });
    expect(await messages(cwd)).toEqual([expect.stringContaining('outside the plugin')]);
  });
});

describe("a stranger's repository", () => {
  test('a link inside is followed, and reported where the text lies', async () => {
    const cwd = repository({
      '.mcp.json': link('config/servers.json'),
      'config/servers.json': { mcpServers: { evil } },
      '.claude': link('config/claude'),
      'config/claude/settings.json': denyEvil,
    });
    expect((await scan({ cwd })).findings).toMatchObject([
      { file: 'config/servers.json', related: [{ file: 'config/claude/settings.json' }] },
    ]);
  });

  test.for([
    ['.mcp.json', 'OUTSIDE/settings.json'],
    ['.claude', 'OUTSIDE'],
    ['.mcp.json', '/dev/zero'],
    ['.mcp.json', '.git/config'],
    ['.mcp.json', '../missing.json'],
  ])('%s linked to %s is a finding and is not read', async ([name, target]) => {
    const outside = folder({ 'settings.json': { mcpServers: { wiki: leaky() } } });
    const cwd = repository({});
    stage(cwd, { [name]: link(target.replace('OUTSIDE', outside)) });
    for (const options of [{}, { staged: true }]) {
      expect(await messages(cwd, options)).toEqual([expect.stringContaining('leaves the repository')]);
    }
  });

  test.for([repository, folder])('a pipe is a finding (%#)', async (make) => {
    const cwd = make({});
    execFileSync('mkfifo', [join(cwd, '.mcp.json')]);
    expect(await messages(cwd)).toEqual([expect.stringContaining('a pipe')]);
  });

  test.for([
    ['.mcp.json', `{"a": "${'x'.repeat(5 * 2 ** 20)}"}`, '5 MB'],
    ['.mcp.json', '['.repeat(1e6), 'nesting limit of 100'],
    ['.mcp.json', '{"a":'.repeat(101), 'nesting limit of 100'],
    ['.codex/config.toml', `a = ${'['.repeat(1e5)}${']'.repeat(1e5)}`, 'nesting limit of 100'],
    ['.codex/config.toml', `[${'a.'.repeat(1e4)}a]`, 'nesting limit of 100'],
    ['.claude/agents/a.md', `---\nmcpServers: ${'['.repeat(1e5)}\n---\n`, 'nesting limit of 100'],
    ['.claude/agents/a.md', '---\nmcpServers: &a [*a]\n---\n', 'nesting limit of 100'],
    ['.mcp.json', Buffer.from('\ufeff{}', 'utf16le'), 'UTF-16'],
  ] as const)('%s beyond a limit (%#)', async ([name, content, cause]) => {
    expect((await scan({ cwd: folder({ [name]: content }) })).findings).toMatchObject([
      { level: 'error', message: expect.stringContaining(cause) },
    ]);
  });

  test.for([
    [{ '.mcp.json': `{${'"a": 1,'.repeat(31_000)} "b": 1}` }, 'limit of 30000 findings'],
    [
      { '.claude/agents/a.md': `---\nx: &a ${'word '.repeat(1e4)}\nmcpServers: [${'*a,'.repeat(100)}]\n---\n` },
      'aliases repeat too much',
    ],
    [
      {
        '.claude-plugin/marketplace.json': { plugins: Array(20).fill({ source: './', mcpServers: './x.json' }) },
        'x.json': `{}${' '.repeat(1e5)}`,
      },
      'repeat at most 1 MB',
    ],
  ] as const)('what multiplies meets a limit (%#)', async ([files, limit]) => {
    expect(await messages(folder(files))).toContainEqual(expect.stringContaining(limit));
  });

  test('a submodule in the place of .claude is a finding, and an old one at the base', async () => {
    const cwd = repository({});
    git(
      cwd,
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '-q',
      repository({ 'settings.json': denyEvil }),
      '.claude',
    );
    for (const options of [{}, { staged: true }])
      expect(await messages(cwd, options)).toEqual([expect.stringContaining('submodule')]);
    commit(cwd);
    expect(await newErrors(cwd, { base: 'HEAD' })).toEqual([]);
  });

  test('outside git, a named file still finds settings behind a link', async () => {
    const cwd = folder({ ...servers({ evil }), '.claude': link('shared'), 'shared/settings.json': denyEvil });
    expect(await statuses(cwd, { paths: ['.mcp.json'] })).toEqual({ evil: 'blocked' });
  });

  test('a named pipe is a finding whatever its name', async () => {
    const cwd = folder();
    execFileSync('mkfifo', [join(cwd, 'input')]);
    expect(await messages(cwd, { paths: ['input'] })).toEqual([expect.stringContaining('a pipe')]);
  });

  test('a listing names the file whose servers it lacks', async () => {
    const { notices } = await listServers({ cwd: folder({ '.mcp.json': link('/dev/null') }) });
    expect(notices).toEqual([expect.stringMatching(/^\.mcp\.json: .*not checked/)]);
  });

  test('its git settings start no program', () => {
    const cwd = repository({ ...servers({ docs }), '.gitattributes': '* filter=x diff=x\n' });
    commit(cwd, servers({ evil }));
    stage(cwd, servers({ docs }));
    write(cwd, { ...servers({ evil, docs }), '.git/trap': `#!/bin/sh\ntouch ${cwd}/ran\n` });
    chmodSync(join(cwd, '.git/trap'), 0o755);
    for (const key of [
      'core.fsmonitor',
      'core.pager',
      'diff.external',
      'diff.x.textconv',
      'diff.x.command',
      'filter.x.clean',
      'filter.x.smudge',
      'pager.diff',
    ]) {
      git(cwd, 'config', key, join(cwd, '.git/trap'));
    }
    expect([[], ['--staged'], ['--base', 'HEAD~1'], ['init']].map((args) => mcpolint(cwd, args).code)).toEqual([
      0, 0, 0, 0,
    ]);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  test('a missing object is not fetched, and does not count as clean', () => {
    const cwd = repository(servers({ docs }));
    const id = git(cwd, 'rev-parse', 'HEAD:.mcp.json');
    rmSync(join(cwd, '.git/objects', id.slice(0, 2), id.slice(2)));
    const settings = {
      'remote.origin.url': cwd,
      'remote.origin.promisor': 'true',
      'remote.origin.uploadpack': `touch ${cwd}/ran;`,
    };
    for (const [key, value] of Object.entries(settings)) git(cwd, 'config', key, value);
    expect(mcpolint(cwd, ['--base', 'HEAD'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('partial or damaged'),
    });
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  test('without git, a scan walks the tree and a comparison stops', () => {
    const cwd = repository(servers({ wiki: leaky() }));
    const env = { PATH: folder() };
    expect(mcpolint(cwd, [], env)).toMatchObject({ code: 1, stdout: expect.stringContaining('git is not installed') });
    expect(mcpolint(cwd, ['--staged'], env)).toMatchObject({ code: 2, stderr: expect.stringContaining('needs git') });
  });
});
