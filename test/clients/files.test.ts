import { describe, expect, it } from 'vitest';
import { OTHER_CLIENTS } from '../../src/clients/others/index.js';
import { scan } from '../../src/index.js';
import { folder } from '../support/repository.js';

const URL = 'https://a.example.com/sse';
const FORMS = ['${AB}', '${AB:-c}', '$AB', '%ABC%', '${env:AB}', '{env:AB}', '${workspaceFolder}', '${localEnv:AB}'];
const EDITOR = ['${env:AB}', '${workspaceFolder}'];

interface Layout {
  /** The file's content, for a map of servers. */
  wrap: (entries: Record<string, object>) => unknown;
  local: (args: string[]) => object;
  remote: object;
  /** Unset where the client has no way to ask for SSE. */
  sse?: object;
}

interface Client extends Partial<Layout> {
  id: string;
  files: string[];
  expands: string[];
}

const headers = { 'X-Team': 'a' };
const env = { MODE: 'a' };
const COMMON: Layout = {
  wrap: (mcpServers) => ({ mcpServers }),
  local: (args) => ({ command: 'x', args, env }),
  remote: { type: 'http', url: URL, headers },
  sse: { type: 'sse', url: URL },
};
const untyped = { remote: { url: URL, headers } };

function toml(entries: Record<string, object>) {
  const inline = (value: unknown) => JSON.stringify(value).replaceAll('":', '" = ');
  const table = (entry: object) => Object.entries(entry).map(([key, value]) => `${key} = ${inline(value)}\n`);
  return Object.entries(entries)
    .map(([name, entry]) => `[mcp_servers.${name}]\n${table(entry).join('')}`)
    .join('\n');
}

function frontMatter(entries: Record<string, object>) {
  const items = Object.entries(entries).map(([name, entry]) => `  - ${name}: ${JSON.stringify(entry)}\n`);
  return `---\nname: a\ndescription: d\nmcpServers:\n  - declared-elsewhere\n${items.join('')}---\nmcpServers: in the body is prose.\n`;
}

const CLIENTS: Client[] = [
  { id: 'claude-code', files: ['.mcp.json'], expands: ['${AB}', '${AB:-c}'] },
  {
    id: 'claude-code',
    files: ['.claude/agents/a.md', 'app/.claude/agents/team/a.md'],
    wrap: frontMatter,
    expands: [],
  },
  { id: 'vscode', files: ['.vscode/mcp.json'], wrap: (servers) => ({ servers, inputs: [] }), expands: EDITOR },
  { id: 'vscode', files: ['.vscode/settings.json'], wrap: (servers) => ({ mcp: { servers } }), expands: EDITOR },
  {
    id: 'devcontainer',
    files: ['.devcontainer.json', '.devcontainer/devcontainer.json', '.devcontainer/go/devcontainer.json'],
    wrap: (servers) => ({ customizations: { vscode: { mcp: { servers } } } }),
    expands: [...EDITOR, '${localEnv:AB}'],
  },
  { id: 'copilot', files: ['.github/mcp.json', '.copilot/mcp-config.json'], expands: ['${AB}', '${AB:-c}', '$AB'] },
  {
    id: 'copilot',
    files: ['.github/mcp.json'],
    wrap: (entries) => entries,
    local: (args) => ({ type: 'local', command: 'x', args, env }),
    expands: ['${AB}', '${AB:-c}', '$AB'],
  },
  { id: 'cursor', files: ['.cursor/mcp.json'], ...untyped, expands: EDITOR },
  {
    id: 'gemini',
    files: ['.gemini/settings.json'],
    ...untyped,
    expands: ['${AB}', '${AB:-c}', '$AB', '%ABC%'],
  },
  {
    id: 'gemini',
    files: ['gemini-extension.json'],
    remote: { httpUrl: URL, headers },
    expands: ['${AB}', '${AB:-c}', '$AB', '%ABC%', '${workspaceFolder}'],
  },
  {
    id: 'codex',
    files: ['.codex/config.toml'],
    wrap: toml,
    remote: { url: URL, http_headers: headers },
    sse: undefined,
    expands: [],
  },
  {
    id: 'opencode',
    files: ['opencode.json', 'opencode.jsonc'],
    wrap: (mcp) => ({ mcp }),
    local: (args) => ({ type: 'local', command: ['x', ...args], environment: env }),
    remote: { type: 'remote', url: URL, headers },
    sse: undefined,
    expands: ['{env:AB}'],
  },
  { id: 'roo', files: ['.roo/mcp.json'], remote: { type: 'streamable-http', url: URL, headers }, expands: EDITOR },
  {
    id: 'cline',
    files: ['cline_mcp_settings.json'],
    remote: { transportType: 'streamableHttp', url: URL, headers },
    sse: { url: URL },
    expands: ['${env:AB}'],
  },
  { id: 'kiro', files: ['.kiro/settings/mcp.json'], ...untyped, expands: ['${AB}'] },
  { id: 'amazon-q', files: ['.amazonq/mcp.json', '.amazonq/cli-agents/a.json'], expands: ['${env:AB}'] },
  {
    id: 'windsurf',
    files: ['.devin/mcp_config.json', '.windsurf/mcp_config.json'],
    remote: { serverUrl: URL, headers },
    expands: ['${env:AB}'],
  },
  {
    id: 'zed',
    files: ['.zed/settings.json'],
    wrap: (context_servers) => ({ context_servers }),
    ...untyped,
    sse: undefined,
    expands: [],
  },
  {
    id: 'zed',
    files: ['.zed/settings.json'],
    wrap: (context_servers) => ({ context_servers }),
    local: (args) => ({ command: { path: 'x', args, env } }),
    ...untyped,
    sse: undefined,
    expands: [],
  },
  { id: 'claude-desktop', files: ['examples/claude_desktop_config.json'], sse: undefined, expands: [] },
];

const scanned = (file: string, content: unknown) => scan({ cwd: folder({ [file]: content }) });

// The others are in places.test.ts.
it('covers every client whose variables are known from its vendor', () => {
  const verified = OTHER_CLIENTS.filter(({ expansionVerified }) => expansionVerified);
  expect(CLIENTS.map(({ id }) => id)).toEqual(expect.arrayContaining(verified.map(({ id }) => id)));
});

describe.each(CLIENTS.flatMap((client) => client.files.map((file) => ({ ...COMMON, ...client, file }))))(
  '$file',
  ({ id, file, wrap, local, remote, sse, expands }) => {
    it('maps to servers, and only one that asks for SSE is reported', async () => {
      const { servers, findings } = await scanned(
        file,
        wrap({ local: local(['y']), remote, ...(sse && { old: sse }) }),
      );
      expect(servers).toMatchObject([
        { name: 'local', client: id, transport: 'stdio', target: 'x y', env: ['MODE'] },
        { name: 'remote', client: id, transport: 'http', target: URL, headers: ['X-Team'] },
        ...(sse ? [{ name: 'old', transport: 'sse' }] : []),
      ]);
      expect(servers.map(({ status }) => status === 'unknown')).not.toContain(id === 'claude-code');
      const reported = findings.filter(({ rule }) => rule !== 'unapproved-server');
      expect(reported.map(({ rule, server }) => [rule, server])).toEqual(sse ? [['deprecated-sse', 'old']] : []);
    });

    it('expands its own variable syntax and no other', async () => {
      const { findings } = await scanned(
        file,
        wrap(Object.fromEntries(FORMS.map((form, at) => [`s${at}`, local([form])]))),
      );
      const asText = findings.filter(({ rule }) => rule === 'unexpanded-variable').map(({ server }) => server);
      expect(FORMS.filter((_, at) => !asText.includes(`s${at}`))).toEqual(expands);
    });
  },
);

describe('syntax', () => {
  it.each([
    ['.vscode/mcp.json', '{ /* a */ "servers": {}, }', []],
    ['.cursor/mcp.json', '{ /* a */ "mcpServers": {}, }', []],
    ['.gemini/settings.json', '{ /* a */ "mcpServers": {} }', []],
    ['.gemini/settings.json', '{ "mcpServers": {}, }', ['invalid-config']],
    ['.github/mcp.json', '{ /* a */ "mcpServers": {} }', ['invalid-config']],
    ['.codex/config.toml', '[mcp_servers.a\n', ['invalid-config']],
    ['.vscode/settings.json', '{ "editor.tabSize": 2 "a" }', []],
    ['.claude/agents/a.md', '---\ndescription: Use when: asked\n---\n', []],
    ['copilot/managed-settings.json', '{ "allowedMcpServers": [{ "serverName": "a/b.c" }] }', []],
  ])('%s holding %j gives %j', async (file, text, rules) => {
    expect((await scanned(file, text)).findings.map(({ rule }) => rule)).toEqual(rules);
  });

  it('reads quoted names, sub-tables and dotted keys in TOML', async () => {
    const text = `mcp_servers.b.url = '${URL}'\n[mcp_servers."a.b"]\ncommand = 'x'\nargs = [\n  "y", # z\n]\n[mcp_servers."a.b".env]\nMODE = "a"\n`;
    expect((await scanned('.codex/config.toml', text)).servers).toMatchObject([
      { name: 'b', line: 1, target: URL },
      { name: 'a.b', line: 2, target: 'x y', env: ['MODE'] },
    ]);
  });

  it('reads block-style front matter with CRLF', async () => {
    const text =
      '---\nmcpServers:\n  - a:\n      command: x\n      args:\n        - y\nname: a\ndescription: d\n---\n'.replaceAll(
        '\n',
        '\r\n',
      );
    expect((await scanned('.claude/agents/a.md', text)).servers).toMatchObject([
      { name: 'a', line: 3, target: 'x y', status: 'loads' },
    ]);
  });
});
