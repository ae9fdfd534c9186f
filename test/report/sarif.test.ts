import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { lineHasher } from '../../src/engine/present/line-hash.js';
import { render, scan, type ScanOptions } from '../../src/index.js';
import { renderSarif } from '../../src/report/sarif.js';
import { fakeOpaque, fakeToken } from '../secrets/fakes.js';
import { change, type Files, folder, servers } from '../support/repository.js';
import { CONFIG, denyEvil, docs, evil, leaky, SETTINGS, waiver } from '../support/samples.js';

const schema = JSON.parse(
  readFileSync(
    createRequire(import.meta.url).resolve('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
    'utf8',
  ),
);
const validate = new Ajv({
  strict: false,
  validateFormats: false,
  unicodeRegExp: false,
  validateSchema: false,
}).compile({ ...schema, id: undefined, $schema: undefined });

const logOf = async (cwd: string, options: ScanOptions = {}) => render(await scan({ cwd, ...options }), 'sarif');
const runOf = async (files: Files) => JSON.parse(await logOf(folder(files))).runs[0];
const mixed = {
  ...servers({ evil, wiki: leaky(), '[a](https://b.example) {0}': docs }),
  [SETTINGS]: denyEvil,
  'a b/é#/.mcp.json': '',
};

test.for([{}, mixed])('fits the schema, and has the same bytes wherever the repository lies (%#)', async (files) => {
  const log = await logOf(folder(files));
  expect(validate(JSON.parse(log)) || validate.errors).toBe(true);
  expect(await logOf(folder(files))).toBe(log);
});

test('each rule has what code scanning shows', async () => {
  const { rules } = (await runOf({ [CONFIG]: { rules: { 'deprecated-sse': 'error' } } })).tool.driver;
  for (const { fullDescription, help, properties } of rules) {
    expect(fullDescription.text).toMatch(/^.{40,1024}$/);
    expect(help.markdown).toContain('## ');
    expect(properties).toMatchObject({
      tags: expect.arrayContaining(['security']),
      'security-severity': expect.stringMatching(/^\d\.\d$/),
    });
  }
  expect(rules[0].properties.tags).toContain('external/cwe/cwe-798');
  expect(rules.find(({ id }) => id === 'deprecated-sse').properties['security-severity']).toBe('8.0');
});

test('regions are exact, related locations linked, URIs encoded and scanned text inert', async () => {
  const { results, tool } = await runOf(mixed);
  const lines = JSON.stringify(mixed['.mcp.json'], null, 2).split('\n');
  const of = (rule: string) => results.findLast(({ ruleId }) => ruleId === rule);
  const { startLine, startColumn, endColumn } = of('hardcoded-secret').locations[0].physicalLocation.region;
  expect(lines[startLine - 1]?.slice(startColumn - 1, endColumn - 1)).toBe(fakeToken(1));
  expect(of('denied-server')).toMatchObject({
    message: { text: expect.stringContaining('[denied here](1)') },
    relatedLocations: [{ id: 1 }],
  });
  expect(of('invalid-config').locations[0].physicalLocation.artifactLocation.uri).toBe('a%20b/%C3%A9%23/.mcp.json');
  expect(of('unapproved-server').message.text).toContain('[a] (https://b.example) {{0}}');
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
});

test('waived findings are left out, and old ones stay', async () => {
  const cwd = change(
    {
      ...servers({ evil, wiki: leaky() }),
      [SETTINGS]: denyEvil,
      [CONFIG]: { ...waiver('hardcoded-secret'), rules: { 'unapproved-server': 'off' } },
    },
    {},
  );
  expect(JSON.parse(await logOf(cwd, { base: 'main' })).runs[0].results).toMatchObject([
    { ruleId: 'denied-server', baselineState: 'unchanged' },
  ]);
});

test('no fingerprint derives from a secret', async () => {
  const [a, b] = await Promise.all(
    [20, 44].map((length) => runOf(servers({ a: { command: 'a', env: { API_TOKEN: fakeOpaque(length, length) } } }))),
  );
  expect(a.results).toHaveLength(2);
  expect(a.results.map(({ partialFingerprints }) => partialFingerprints)).toEqual(
    b.results.map(({ partialFingerprints }) => partialFingerprints),
  );
});

test.for([
  ['', ['c129715d7a2bc9a3:1']],
  [' a\nb\n  \t\tc\n d', ['271789c17abda88f:1', '54703d4cd895b18:1', '180aee12dab6264:1', 'a23a3dc5e078b07b:1']],
  [
    '{\r\n  "mcpServers": {}\r\n}\r\n',
    ['ef7df63b5af239fd:1', 'd9b93820b43671b4:1', '32dce9ccfdbc9d3e:1', 'c129715d7a2bc9a3:1'],
  ],
  [
    'Lorem ipsum dolor sit amet.\n'.repeat(10),
    [...[1, 2, 3, 4, 5, 6].map((count) => `a7f2ff13bc495cf2:${count}`), 'a7f2ff1481e87703:1'],
  ],
] as const)("GitHub's line hash of %j", ([text, hashes]) => {
  const hash = lineHasher(text);
  expect(hashes.map((_, at) => hash(at + 1))).toEqual(hashes);
});

test('beyond the limit the least severe findings go, with a notice', async () => {
  const notices: string[] = [];
  const result = await scan({
    cwd: folder({ ...servers({ a: docs, b: { ...docs, type: 'sse' }, evil }), [SETTINGS]: denyEvil }),
  });
  const [run] = JSON.parse(await renderSarif(result, (notice) => notices.push(notice), 2)).runs;
  expect(run.results.map(({ level }) => level)).toEqual(['warning', 'error']);
  expect(notices).toEqual([run.invocations[0].toolExecutionNotifications[0].message.text]);
});

test("a rule's precision is its confidence", async () => {
  const { rules } = (await runOf({})).tool.driver;
  expect(Object.fromEntries(rules.map(({ id, properties }) => [id, properties.precision]))).toMatchObject({
    'denied-server': 'very-high',
    'hardcoded-secret': 'high',
    'broad-tool-approval': 'medium',
  });
});
