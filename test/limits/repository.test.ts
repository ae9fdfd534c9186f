import { expect, test } from 'vitest';
import { approve, listServers, scan } from '../../src/index.js';
import { type Files, folder, http, servers, stdio } from '../support/repository.js';
import { CONFIG, denyEvil, docs, SETTINGS } from '../support/samples.js';

const times = <Item>(count: number, make: (at: number) => Item) => Array.from({ length: count }, (_, at) => make(at));
const manyServers = (count: number, make: (at: number) => object = (at) => http(`https://h${at}.example.com`)) =>
  servers(Object.fromEntries(times(count, (at) => [`s${at}`, make(at)])));
const LIMIT = expect.stringContaining('exceeds the limit of 10000000 steps');

const selfMultiplying = {
  ...servers({ a: stdio('tool', '${A}'.repeat(20_000)) }),
  'managed-settings.json': { env: { A: '${A}'.repeat(20_000) } },
};

test.for<[string, Files]>([
  ['a variable that repeats itself', selfMultiplying],
  [
    'references to one long variable',
    { ...manyServers(500, () => stdio('tool', '${A}')), [SETTINGS]: { env: { A: 'ab'.repeat(200_000) } } },
  ],
  [
    'wildcard entries',
    {
      ...manyServers(4000),
      [SETTINGS]: { deniedMcpServers: times(4000, (at) => ({ serverUrl: `https://*x${at}*/*` })) },
    },
  ],
  [
    'drop-ins',
    { ...manyServers(2000), ...Object.fromEntries(times(500, (at) => [`managed-settings.d/${at}.json`, denyEvil])) },
  ],
  [
    'globs with braces',
    { ...servers({ docs }), [CONFIG]: { exclude: times(500, (at) => `${'{a,b}'.repeat(8)}{${at},x}`) } },
  ],
])('%s end at a limit, which no configuration hides', async ([, files]) => {
  const cwd = folder({ [CONFIG]: { rules: { 'invalid-config': 'off' }, exclude: ['**'] }, ...files });
  expect((await scan({ cwd })).findings).toMatchObject([{ level: 'error', message: LIMIT }]);
});

test('a repository over the limit is neither listed as empty nor approved', async () => {
  const cwd = folder(selfMultiplying);
  expect((await listServers({ cwd })).notices).toEqual([LIMIT]);
  await expect(approve({ cwd })).rejects.toThrow('exceeds the limit');
});

test('thousands of waivers by file, and of approvals of one name, stay under the limit', async () => {
  const sse = { type: 'sse', url: docs.url };
  const cwd = folder({
    ...Object.fromEntries(times(2000, (at) => [`p${at}/.mcp.json`, { mcpServers: { a: sse } }])),
    [CONFIG]: {
      waivers: times(2000, (at) => ({ rule: 'deprecated-sse', files: `p${at}/**`, reason: 'old' })),
      approved: { 'p0/.mcp.json': { a: [sse, ...times(5000, (at) => stdio(`tool${at}`))] } },
    },
  });
  expect((await scan({ cwd })).summary).toMatchObject({ waived: 2000, errors: 0, warnings: 0 });
});

const inFolders = (count: number, name: string, content: unknown) =>
  Object.fromEntries(times(count, (at) => [`p${at}/${name}`, content]));

test.for([
  ['20000 servers, commands, variables and plugins', inFolders(3, '.mcp.json', manyServers(7000)['.mcp.json'])],
  ['400000 values', inFolders(3, '.mcp.json', `[${'1,'.repeat(140_000)}1]`)],
  ['8 MB of configuration', inFolders(3, '.mcp.json', `{}${' '.repeat(3e6)}`)],
  ['64 MB', inFolders(14, '.claude/agents/a.md', 'a'.repeat(5e6))],
] as const)('files that together exceed %s give one error', async ([limit, files]) => {
  const cwd = folder({ [CONFIG]: { exclude: ['**'] }, ...files });
  expect((await scan({ cwd })).findings).toMatchObject([
    { rule: 'invalid-config', level: 'error', message: expect.stringContaining(`exceeds the limit of ${limit}`) },
  ]);
});
