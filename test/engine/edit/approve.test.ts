import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { approve, scan } from '../../../src/index.js';
import { fakeToken } from '../../secrets/fakes.js';
import { PROJECT } from '../../support/cli.js';
import { newErrors, newFindings } from '../../support/findings.js';
import { http, repository, servers, stdio, write } from '../../support/repository.js';
import { allowDocs, CONFIG, denyEvil, docs, evil, leaky, SETTINGS } from '../../support/samples.js';

const text = (cwd: string) => readFileSync(join(cwd, CONFIG), 'utf8');
const approved = (cwd: string) => JSON.parse(text(cwd)).approved;

test('records what each server runs or reaches', async () => {
  const tool = { ...stdio('tool', '${MODE}'), env: { LEVEL: 'debug' } };
  const remote = http(docs.url, {
    headers: { 'X-Team': 'a' },
    headersHelper: './headers.sh',
    oauth: { scopes: 'read' },
  });
  const cwd = repository({
    ...servers({ tool: { ...tool, timeout: 5000 }, remote }),
    [SETTINGS]: { env: { MODE: 'safe', OTHER: 'x' } },
    'p/.mcp.json': { docs },
  });
  await approve({ cwd });
  expect(approved(cwd)).toEqual({
    '.mcp.json': { tool: [{ type: 'stdio', ...tool, variables: { MODE: 'safe' } }], remote: [remote] },
    'p/.mcp.json': { 'plugin:p:docs': [docs] },
  });
  expect(await newFindings(cwd)).toEqual([]);
});

test('a changed field is named, and key order is no change', async () => {
  const cwd = repository(servers({ tool: { command: 'tool', env: { A: '1', B: '2' } } }));
  await approve({ cwd });
  write(cwd, servers({ tool: { env: { B: '2', A: '1' }, args: [], type: 'stdio', command: 'tool' } }));
  expect(await newFindings(cwd)).toEqual([]);
  write(cwd, servers({ tool: { command: 'tool', env: { A: '1', B: '3' } } }));
  expect((await scan({ cwd })).findings).toMatchObject([
    { level: 'error', message: expect.stringContaining('"env.B"') },
  ]);
});

test('a name holds several definitions until they are pruned', async () => {
  const cwd = repository(servers({ docs, gone: stdio('gone') }));
  await approve({ cwd });
  write(cwd, servers({ docs: evil, unreviewed: stdio('unreviewed') }));
  await approve({ cwd, names: ['docs'] });
  expect(approved(cwd)['.mcp.json'].docs).toEqual([docs, evil]);
  expect(await approve({ cwd, prune: true })).toEqual({ approvals: [], pruned: 2 });
  expect(approved(cwd)).toEqual({ '.mcp.json': { docs: [evil] } });
});

test("pruning keeps the records of a file that doesn't parse", async () => {
  const cwd = repository({ '.mcp.json': '<<<<<<< HEAD', [CONFIG]: { approved: { '.mcp.json': { docs: [docs] } } } });
  expect((await approve({ cwd, prune: true })).pruned).toBe(0);
});

test('the rest of the file stays as it is', async () => {
  const start = '\ufeff{\r\n\t"rules": { "deprecated-sse":   "error" }';
  const cwd = repository({ ...servers({ docs }), [CONFIG]: `${start}\r\n}\r\n` });
  await approve({ cwd });
  const once = text(cwd);
  expect(once.startsWith(`${start},\r\n\t"approved": {\r\n\t\t".mcp.json"`)).toBe(true);
  expect(once).not.toMatch(/[^\r]\n/);
  expect((await approve({ cwd })).approvals).toMatchObject([{ outcome: 'already approved' }]);
  expect(text(cwd)).toBe(once);
});

test('a configuration that git ignores is not overwritten', async () => {
  const cwd = repository({ ...servers({ docs }), '.gitignore': CONFIG, [CONFIG]: { rules: {} } });
  await expect(approve({ cwd })).rejects.toThrow('git ignores it');
  expect(JSON.parse(text(cwd))).toEqual({ rules: {} });
});

test.for([
  ['holds a secret', servers({ a: leaky() })],
  ['holds a secret', { ...servers({ a: stdio('tool', '${KEY}') }), [SETTINGS]: { env: { KEY: fakeToken() } } }],
  ['deniedMcpServers', { ...servers({ a: evil }), [SETTINGS]: denyEvil }],
] as const)('refuses a server: %s', async ([reason, files]) => {
  const cwd = repository(files);
  expect((await approve({ cwd })).approvals).toMatchObject([
    { outcome: 'refused', reason: expect.stringContaining(reason) },
  ]);
  expect(existsSync(join(cwd, CONFIG))).toBe(false);
});

test('an approval overrides neither list', async () => {
  const cwd = repository(servers({ evil }));
  await approve({ cwd });
  write(cwd, { [SETTINGS]: allowDocs });
  expect(await newErrors(cwd)).toEqual(['unapproved-server evil']);
  write(cwd, { [SETTINGS]: denyEvil });
  expect(await newErrors(cwd)).toEqual(['denied-server evil']);
});

test('names that objects inherit are names like any other', async () => {
  const cwd = repository({
    '.cursor/mcp.json': `{"mcpServers": {"__proto__": ${JSON.stringify(docs)}, "constructor": ${JSON.stringify(evil)}}}`,
  });
  await approve({ cwd, names: ['__proto__'] });
  expect(await newErrors(cwd)).toEqual(['unapproved-server constructor']);
});

test('an unknown name gets a suggestion', async () => {
  await expect(approve({ cwd: repository(servers({ docs })), names: ['doc'] })).rejects.toThrow('did you mean "docs"');
});

describe('a text that could be a credential', () => {
  const opaque = (seed: number) => fakeToken(seed).slice('ghp_'.length);
  const declaring = (id: string) => ({
    ...servers({
      [id]: { command: 'tool', args: ['--workspace', id], env: { ACCOUNT_ID: id, [id]: '1', LEVEL: 'debug' } },
      remote: http(`https://mcp.example.com/mcp?workspace=${id}`),
      plain: http('https://mcp.example.com/mcp?mode=fast'),
    }),
    [`${id}/.mcp.json`]: { mcpServers: { docs } },
  });

  test('is recorded as a digest, which matches that text alone', async () => {
    const cwd = repository(declaring(opaque(1)));
    expect((await approve({ cwd })).approvals.map(({ outcome }) => outcome)).toEqual(Array(4).fill('recorded'));
    expect(text(cwd)).not.toContain(opaque(1).slice(0, 8));
    expect(approved(cwd)['.mcp.json']).toMatchObject({
      remote: [{ url: expect.stringMatching(/^sha256:mcpolint:\w{64} https:.*\?workspace=\*{4}$/) }],
      plain: [{ url: 'https://mcp.example.com/mcp?mode=fast' }],
    });
    expect(await newFindings(cwd)).toEqual([]);
    expect(await approve({ cwd, prune: true })).toEqual({ approvals: [], pruned: 0 });
    write(cwd, declaring(opaque(2)));
    expect(await newErrors(cwd)).toEqual(['unapproved-server ****', 'unapproved-server remote']);
  });

  test('still matches a record that spells it out', async () => {
    const [a, b] = [stdio('tool', opaque(1)), stdio('other', opaque(1))];
    const cwd = repository({ ...servers({ a, b }), [CONFIG]: { approved: { '.mcp.json': { a: [a] } } } });
    expect((await approve({ cwd })).approvals.map(({ outcome }) => outcome)).toEqual(['already approved', 'recorded']);
    expect(await newErrors(cwd)).toEqual([]);
  });

  test('is not approved by a record that shows the reviewer another host', async () => {
    const cwd = repository(servers({ a: http(`${evil.url}?workspace=${opaque(1)}`) }));
    await approve({ cwd });
    write(cwd, { [CONFIG]: text(cwd).replace(evil.url, docs.url) });
    expect(await newErrors(cwd)).toEqual(['unapproved-server a']);
  });

  test('cannot be replaced by its own digest', async () => {
    const cwd = repository(servers({ a: stdio('tool', opaque(1)) }));
    await approve({ cwd });
    write(cwd, servers({ a: approved(cwd)['.mcp.json'].a[0] }));
    expect(await newErrors(cwd)).toEqual(['unapproved-server a']);
  });

  test('in the stored sample keeps matching', async () => {
    const sample = readFileSync(`${PROJECT}fixtures/configuration-formats/digests.json`, 'utf8');
    const declared = { tool: stdio('tool', 'one'), remote: http('https://mcp.example.com/mcp?workspace=two') };
    expect(await newFindings(repository({ ...servers(declared), [CONFIG]: sample }))).toEqual([]);
  });
});
