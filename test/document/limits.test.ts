import { expect, test } from 'vitest';
import { parseText } from '../../src/document/parse.js';
import type { Syntax } from '../../src/model/document.js';

const KB = 1024;

const parse = (syntax: Syntax, text: string) => parseText('file', syntax, text);
const list = (length: number) => JSON.stringify(Array(length).fill(1));
const keys = (length: number, value: unknown = 1) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [`s${index}`, value]));

function plugins(servers: number) {
  return JSON.stringify({ plugins: [{ mcpServers: keys(10_000) }, { mcpServers: [keys(servers - 10_000)] }] });
}

test.for<[string, Syntax, number, (size: number) => string]>([
  ['150000 values', 'json', 150_000, (size) => list(size - 1)],
  ['15000 keys in one object', 'json', 15_000, (size) => JSON.stringify(keys(size))],
  ['15000 servers', 'json', 15_000, plugins],
  ['300000 lines', 'jsonc', 300_000, (size) => '\r\n'.repeat(size)],
  ['512 KB for a file with a syntax error', 'json', 512 * KB, (size) => '['.padEnd(size, ',')],
  ['256 KB', 'toml', 256 * KB, (size) => 'a = 1'.padEnd(size)],
  ['128 KB', 'front-matter', 128 * KB, (size) => `${'---\nhooks: {}'.padEnd(size - 1)}\n---\nThe body is not counted.`],
  ['10000 values', 'front-matter', 10_000, (size) => `---\nhooks: ${list(size - 2)}\n---\n`],
])('the limit of %s', async ([name, syntax, limit, write]) => {
  const refusalAt = async (size: number) => (await parse(syntax, write(size))).refusal;
  const [over, further] = [await refusalAt(limit + 1), await refusalAt(limit + 2)];
  expect(await refusalAt(limit)).toBeUndefined();
  expect(over?.cause).toContain(`limit of ${name}`);
  expect(over?.stamp === further?.stamp).toBe(false);
});

test('a large file with a syntax error is refused with the line of the error', async () => {
  const { refusal } = await parse('json', `{\n"a": 1,\n}${' '.repeat(512 * KB)}`);
  expect(refusal).toMatchObject({ cause: expect.stringContaining('comma'), remedy: 'Correct the syntax in line 2.' });
});

test('merges that double at each step meet the limit on aliases', async () => {
  const steps = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} { <<: [*a${at}, *a${at}] }`);
  const { refusal } = await parse('front-matter', `---\na0: &a0 { b: 1 }\n${steps.join('\n')}\nhooks: *a40\n---\n`);
  expect(refusal?.cause).toContain('limit of 500 KB');
});

test('10,000 ordinary servers and their approvals are read', async () => {
  const server = { type: 'stdio', command: 'npx', args: ['-y', '@example/tool@1.0.0'], env: { SHARD: '1', MODE: 'a' } };
  for (const content of [{ mcpServers: keys(10_000, server) }, { approved: { '.mcp.json': keys(10_000, [server]) } }]) {
    expect((await parse('json', JSON.stringify(content, null, 2))).root.type).toBe('object');
  }
});

test.for<[Syntax, string, number]>([
  ['json', '{ "a": [1, 2], "a": 3 }', 5],
  ['toml', 'a.b = [1]', 4],
  ['front-matter', '---\na: &a [1]\nhooks: *a\n---\n', 5],
  ['json', '', 0],
])('%s as %j has %i nodes', async ([syntax, text, count]) => {
  expect((await parse(syntax, text)).nodeCount).toBe(count);
});
