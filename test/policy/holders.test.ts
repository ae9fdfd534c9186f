// Servers that a subagent or a plugin holds, beyond what the recorded runs show.
import { describe, expect, test } from 'vitest';
import { listServers, scan } from '../../src/index.js';
import { enablesKit, inSettings, markdown, ownMarketplace } from '../support/capabilities.js';
import {
  change,
  type Files,
  folder,
  http,
  repository,
  servers,
  splitManaged,
  stdio,
  write,
} from '../support/repository.js';

const AGENT = '.claude/agents/tidy.md';
const MANAGED = 'managed/managed-settings.json';
const withServer = (entry: object) => ({ [AGENT]: markdown({ mcpServers: [{ s: entry }] }) });
const kit = (entry: object) => ({ ...ownMarketplace, 'kit/.mcp.json': { mcpServers: { s: entry } } });

async function statusOf(files: Files) {
  const { own, managed } = splitManaged(files);
  return (await listServers({ cwd: folder(own), managed })).servers.map(({ status }) => status).join();
}

async function newErrors(base: Files, head: Files) {
  const { own, managed } = splitManaged(head);
  const { findings } = await scan({ cwd: change({ 'README.md': '', ...base }, own), base: 'main', managed });
  return findings.filter((finding) => finding.new && finding.level === 'error').map(({ rule }) => rule);
}

describe('a fetched marketplace', () => {
  const source = { source: 'github', repo: 'acme/kits' };
  const enabled = inSettings({ extraKnownMarketplaces: { own: { source } }, enabledPlugins: { 'kit@own': true } });

  test.for([
    [source, 'loads', 'blocked'],
    [{ source: 'github', repo: 'Acme/*' }, 'loads', 'blocked'],
    [{ source: 'git', url: 'git@github.com:acme/kits.git' }, 'loads', 'blocked'],
    [{ source: 'hostPattern', hostPattern: '^github\\.com$' }, 'loads', 'blocked'],
    [{ source: 'github', repo: 'acme/kits-2' }, 'blocked', 'loads'],
    [{ source: 'hostPattern', hostPattern: '^git\\.example\\.com$' }, 'blocked', 'loads'],
    [{ source: 'directory', path: '/opt/kits' }, 'blocked', 'loads'],
    [{ source: 'hostPattern', hostPattern: '(a+)+' }, 'loads', 'loads'],
    [{ ...source, ref: 'v2' }, 'loads', 'loads'],
  ] as const)('under the entry %j', async ([entry, ifStrict, ifBlocked]) => {
    const under = (key: string) => statusOf({ ...kit(stdio('a')), ...enabled, [MANAGED]: { [key]: [entry] } });
    expect([await under('strictKnownMarketplaces'), await under('blockedMarketplaces')]).toEqual([ifStrict, ifBlocked]);
  });
});

describe("a project's env doesn't hide a plugin's denied default", () => {
  const denied = {
    ...kit(http('${U:-https://evil.example.net/}')),
    [MANAGED]: { deniedMcpServers: [{ serverUrl: 'https://evil.example.net/*' }] },
  };
  const env = { U: 'https://docs.example.com/' };
  const enabledPlugins = { 'kit@own': true };

  test.for<[string, Files]>([
    ['if the project does not enable the plugin', inSettings({ env })],
    ['if the plugin only lies in the project', { ...enablesKit, 'kit/.claude/settings.json': { env } }],
    [
      'if another project enables it too',
      { ...inSettings({ env, enabledPlugins }), 'app/.claude/settings.json': { enabledPlugins } },
    ],
  ])('%s', async ([, files]) => {
    expect(await statusOf({ ...denied, ...files })).toBe('blocked');
  });
});

describe('a change still fails', () => {
  const agent = withServer(stdio('node', 'new.js'));

  test.for<[string, Files]>([
    ['a deny rule of its own', { ...agent, ...inSettings({ permissions: { deny: ['Agent(tidy)'] } }) }],
    ['a lock in the repository', { ...agent, 'managed-settings.json': { strictPluginOnlyCustomization: ['agents'] } }],
    ['a marketplace list', { ...kit(stdio('a')), ...enablesKit, [MANAGED]: { strictKnownMarketplaces: [] } }],
  ])('when its new server is behind %s', async ([, head]) => {
    expect(await newErrors({}, head)).toContain('unapproved-server');
  });

  test('when it edits a server in a subagent that does not load yet', async () => {
    const unloaded = (command: string) => ({
      [AGENT]: `---\nname: a\nmcpServers: [{s: {command: ${command}}}]\n---\n`,
    });
    expect(await newErrors(unloaded('old'), unloaded('new'))).toEqual(['invalid-config']);
  });
});

test('a note among the subagents is not reported', async () => {
  const cwd = folder({ [AGENT]: '---\ntitle: Notes\npermissionMode: plan\nmcpServers: []\n---\nText.\n' });
  expect((await scan({ cwd })).findings).toEqual([]);
});

describe('an ignored settings.local.json', () => {
  const LOCAL = '.claude/settings.local.json';

  function withIgnored(path: string, files: Files = servers({ s: stdio('a') })) {
    const cwd = repository({ '.gitignore': 'settings.local.json\n', ...files });
    write(cwd, { [path]: { disabledMcpjsonServers: ['s'] } });
    return cwd;
  }

  test('draws a notice from the list of servers, until it is named', async () => {
    const cwd = withIgnored(LOCAL);
    expect((await listServers({ cwd })).notices).toEqual([expect.stringContaining(`${LOCAL} is ignored by git`)]);
    expect((await scan({ cwd })).notices).toEqual([]);
    const named = await listServers({ cwd, paths: ['.', LOCAL] });
    expect(named).toMatchObject({ notices: [], servers: [{ status: 'rejected' }] });
  });

  test('counts in the folder of a project with servers', async () => {
    const cwd = withIgnored(`app/${LOCAL}`, { 'app/.mcp.json': { mcpServers: { s: stdio('a') } } });
    expect((await listServers({ cwd })).notices).toEqual([expect.stringContaining(`app/${LOCAL}`)]);
  });

  test("has no say over another client's servers", async () => {
    const cwd = withIgnored(LOCAL, { '.cursor/mcp.json': { mcpServers: { s: stdio('a') } } });
    expect((await listServers({ cwd })).notices).toEqual([]);
  });
});
