import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { fakeToken } from '../secrets/fakes.js';
import { PROJECT } from '../support/cli.js';
import { newErrors, newFindings } from '../support/findings.js';
import { folder, link, repository, servers } from '../support/repository.js';
import { CONFIG, denyEvil, evil, leaky, SETTINGS, waiver } from '../support/samples.js';

const withSecret = servers({ wiki: leaky() });
const SECRET = ['hardcoded-secret wiki'];

test.for([
  [{ exlude: [] }, '.mcpolint.json:2: unknown key "exlude" (did you mean "exclude"?)'],
  [{ oauth: { requirePined: true } }, 'did you mean "requirePinned"'],
  [waiver('denied-server', { file: 'a' }), 'did you mean "files"'],
  [{ rules: { 'deprecated-see': 'off' } }, 'unknown rule "deprecated-see" (did you mean "deprecated-sse"?)'],
  [{ rules: { 'deprecated-sse': 'warn' } }, 'must be "error", "warning", "note" or "off"'],
  [{ waivers: [{ rule: 'denied-server' }] }, 'needs "reason"'],
  [waiver('denied-server', { reason: ' ' }), 'must not be empty'],
  [waiver('denied-server', { expires: '2027-02-30' }), 'not a day of the calendar'],
  [{ managed: '../policy' }, 'leaves the repository'],
  [{ managed: '/etc' }, 'leaves the repository'],
  ['{"rules": {},}', 'trailing comma'],
  ['{"rules": {}, "rules": {}}', 'the key "rules" appears twice'],
  ['{\n"rules":\n[]}', '.mcpolint.json:2: "rules" must be an object'],
  [waiver('denied-servers'), 'unknown rule "denied-servers"'],
  [{ exclude: ['a'.repeat(1001)] }, 'longer than the limit of 1000 characters'],
  [{ managed: 'gone' }, '.mcpolint.json:2: "managed": found no'],
  [[], 'the configuration must be an object'],
  [link('../elsewhere.json'), 'leaves the repository'],
] as const)('%j is refused', async ([config, message]) => {
  await expect(scan({ cwd: folder({ [CONFIG]: config }) })).rejects.toThrow(message);
});

test.for(['', { exclude: ['a'.repeat(1000)] }])(
  'an empty file, or a glob at the limit, is accepted (%#)',
  async (config) => {
    expect(await newErrors(folder({ ...withSecret, [CONFIG]: config }))).toEqual(SECRET);
  },
);

test('an error quotes no secret', async () => {
  await expect(scan({ cwd: folder({ [CONFIG]: { [fakeToken()]: 1 } }) })).rejects.toThrow('unknown key "ghp_****"');
});

test.for([
  [['examples/**'], []],
  [['examples'], []],
  [['./examples/'], []],
  [['examples\\a'], []],
  [['**/{a,b}/.mcp.json'], []],
  [['examples/**', '!examples/a/**'], SECRET],
  [['a'], SECRET],
  [[`${'*e'.repeat(40)}*z`], SECRET],
] as const)('exclude %j', async ([exclude, errors]) => {
  expect(await newErrors(folder({ 'examples/a/.mcp.json': withSecret['.mcp.json'], [CONFIG]: { exclude } }))).toEqual(
    errors,
  );
});

test.for([
  ['settings', { ...servers({ evil }), [SETTINGS]: denyEvil }, ['denied-server evil']],
  [
    'what a link points to',
    { '.mcp.json': link('hidden/.mcp.json'), 'hidden/.mcp.json': withSecret['.mcp.json'] },
    SECRET,
  ],
  [
    'what a manifest points to',
    { '.claude-plugin/plugin.json': { name: 'p', mcpServers: './hidden/x.json' }, 'hidden/x.json': { wiki: leaky() } },
    ['hardcoded-secret plugin:p:wiki'],
  ],
  [
    'a plugin that a marketplace points to',
    {
      '.claude-plugin/marketplace.json': { plugins: [{ name: 'p', source: './hidden' }] },
      'hidden/.mcp.json': { wiki: leaky() },
    },
    ['hardcoded-secret plugin:p:wiki'],
  ],
] as const)("exclude doesn't hide %s", async ([, files, errors]) => {
  expect(await newErrors(repository({ ...files, [CONFIG]: { exclude: ['.claude/**', 'hidden/**'] } }))).toEqual(errors);
});

test.for([
  [{}, []],
  [{ server: 'w*', files: '**', key: 'env.WIKI_TOKEN', expires: '2999-01-01' }, []],
  [{ expires: new Date().toISOString().slice(0, 10) }, []],
  [{ server: 'other' }, SECRET],
  [{ files: ['app/**'] }, SECRET],
  [{ key: 'args' }, SECRET],
  [{ expires: '2020-01-01' }, SECRET],
] as const)('a waiver with %j', async ([fields, errors]) => {
  const cwd = folder({ ...withSecret, [CONFIG]: waiver('hardcoded-secret', fields) });
  expect(await newErrors(cwd)).toEqual(errors);
  expect((await newFindings(cwd)).includes('warning stale-waiver')).toBe(errors.length > 0);
  expect(await newErrors(cwd, { waivers: false })).toEqual(SECRET);
});

test('a file that could not be read fails whatever the level', async () => {
  const cwd = folder({ '.mcp.json': Buffer.from('{}', 'utf16le'), [CONFIG]: { rules: { 'invalid-config': 'off' } } });
  expect(await newErrors(cwd)).toEqual(['invalid-config']);
});

test('the first released format opens whole, and fits the published schema', async () => {
  const text = readFileSync(`${PROJECT}fixtures/configuration-formats/first.json`, 'utf8');
  const schema = JSON.parse(readFileSync(`${PROJECT}mcpolint.schema.json`, 'utf8'));
  expect(new Ajv({ allowUnionTypes: true }).validate(schema, JSON.parse(text))).toBe(true);
  const declared = {
    tickets: { type: 'sse', url: 'https://tickets.example.com/sse', oauth: { scopes: 'read' } },
    slack: { type: 'http', url: 'https://mcp.slack.com/mcp', oauth: { scopes: 'search:read.private chat:write' } },
    docs: { type: 'http', url: 'https://docs.example.com/mcp' },
    tool: { command: 'npx', args: ['tool'], env: { MODE: '${MODE}' } },
    evil,
  };
  const files = {
    ...servers(declared),
    [SETTINGS]: { env: { MODE: 'safe' } },
    'policy/managed-settings.json': denyEvil,
    'examples/.mcp.json': 'broken',
  };
  expect(await newFindings(folder({ ...files, [CONFIG]: text }))).toEqual([
    'error broad-oauth-scope slack',
    'warning unpinned-oauth-scopes docs',
    'warning unpinned-oauth-scopes evil',
    'error denied-server evil',
  ]);
});

test('a waiver for one file, rule or server covers no other', async () => {
  const sse = { type: 'sse', url: evil.url };
  const file = { mcpServers: { a: sse, b: sse } };
  const waivers = [
    { rule: 'deprecated-sse', files: 'one/*.json', reason: 'old' },
    { rule: 'deprecated-sse', files: '*/*.toml', reason: 'old' },
    { rule: 'deprecated-sse', server: 'b*', reason: 'old' },
  ];
  const { findings } = await scan({
    cwd: folder({ 'one/.mcp.json': file, 'two/.mcp.json': file, [CONFIG]: { waivers } }),
  });
  const remaining = findings.filter(({ rule }) => rule === 'deprecated-sse');
  expect(remaining.map(({ file, server }) => `${file} ${server}`)).toEqual(['two/.mcp.json a']);
  expect(findings.filter(({ rule }) => rule === 'unapproved-server').map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining('"a" and "b"')),
  );
});

test('a waiver for a file does not cover a link to it from elsewhere', async () => {
  const files = { 'a/.mcp.json': withSecret['.mcp.json'], 'b/.mcp.json': link('../a/.mcp.json') };
  expect(await newErrors(folder({ ...files, [CONFIG]: waiver('hardcoded-secret', { files: 'a' }) }))).toEqual(SECRET);
});
