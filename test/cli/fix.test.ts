import { chmodSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeToken } from '../secrets/fakes.js';
import { mcpolint } from '../support/cli.js';
import { folder, link, repository, servers } from '../support/repository.js';
import { CONFIG, docs, leaky, waiver } from '../support/samples.js';

const read = (cwd: string, name = '.mcp.json') => readFileSync(join(cwd, name), 'utf8');
const untyped = servers({ docs: { url: docs.url } })['.mcp.json'];

test('keeps the mark, line ends, indentation and mode, and a second run changes nothing', () => {
  const file = (entry: string) => `\ufeff{\r\n\t"mcpServers": {\r\n\t\t"é": {\r\n\t\t\t${entry}\r\n\t\t}\r\n\t}\r\n}`;
  const cwd = repository({ '.mcp.json': file(`"url":   "${docs.url}", "oauth": { "scope": ["a", "b"] }`) });
  chmodSync(join(cwd, '.mcp.json'), 0o640);
  expect(mcpolint(cwd, ['--fix'])).toMatchObject({ code: 0, stderr: 'Made 3 fixes in .mcp.json.\n' });
  expect(read(cwd)).toBe(file(`"type": "http",\r\n\t\t\t"url":   "${docs.url}", "oauth": { "scopes": "a b" }`));
  expect(statSync(join(cwd, '.mcp.json')).mode & 0o777).toBe(0o640);
  expect(mcpolint(cwd, ['--fix']).stderr).toBe('');
});

test('a secret is replaced only under --fix-unsafe, which says what to do next', () => {
  const cwd = repository(servers({ wiki: leaky() }));
  expect(mcpolint(cwd, ['--fix']).code).toBe(1);
  expect(mcpolint(cwd, ['--fix-unsafe'])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/WIKI_TOKEN.*rotate/),
  });
  expect(JSON.parse(read(cwd)).mcpServers.wiki.env).toEqual({ WIKI_TOKEN: '${WIKI_TOKEN}' });
});

test('--dry-run shows a masked diff and writes nothing', () => {
  const cwd = repository(servers({ wiki: leaky() }));
  const { stdout, code } = mcpolint(cwd, ['--fix-unsafe', '--dry-run']);
  expect(stdout).toMatch(/^- +"WIKI_TOKEN": "ghp_\*{4}"\n\+ +"WIKI_TOKEN": "\$\{WIKI_TOKEN\}"$/m);
  expect([code, read(cwd).includes(fakeToken(1))]).toEqual([1, true]);
});

test('writes through a link inside the repository, and never outside it', () => {
  const outside = folder({ 'servers.json': untyped, 'managed-mcp.json': untyped });
  const cwd = repository({
    '.mcp.json': link('real.json'),
    'real.json': untyped,
    'app/.mcp.json': link(join(outside, 'servers.json')),
  });
  mcpolint(cwd, ['--fix-unsafe', '--managed', outside]);
  expect(lstatSync(join(cwd, '.mcp.json')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(read(cwd)).mcpServers.docs).toEqual(docs);
  expect(['servers.json', 'managed-mcp.json'].map((name) => JSON.parse(read(outside, name)))).toEqual([
    untyped,
    untyped,
  ]);
});

test.for([
  ['is waived', { '.mcp.json': untyped, [CONFIG]: waiver('invalid-config') }],
  ['is excluded', { '.mcp.json': untyped, [CONFIG]: { exclude: ['**'] } }],
  ["doesn't parse", { '.mcp.json': '{"mcpServers": {"a": {"command": "a", "args": ["$HOME"]},}}' }],
  ["isn't UTF-8", { '.mcp.json': Buffer.from(`{"mcpServers": {"caf\xe9": {"url": "${docs.url}"}}}`, 'latin1') }],
] as const)('leaves alone what %s', ([, files]) => {
  const cwd = repository(files);
  const before = readFileSync(join(cwd, '.mcp.json'));
  mcpolint(cwd, ['--fix-unsafe']);
  expect(readFileSync(join(cwd, '.mcp.json'))).toEqual(before);
});

const entry = (lines: string) =>
  `---\nname: a\ndescription: d\nmcpServers:\n  - a:\n${lines.replace(/^/gm, '      ')}\n---\nBody.\n`;
const typed = `type: http\nurl: ${docs.url}`;

test.for([
  [`${typed}\noauth:\n  scopes:\n    - a # why\n    - b`, `${typed}\noauth:\n  scopes: "a b" # why`],
  [`oauth:\n  scopes:\n  - a\n  - b\n${typed}`, `oauth:\n  scopes: "a b"\n${typed}`],
  ['type: sse\nurl: >-\n  https://mcp.linear.app/sse', 'type: "http"\nurl: "https://mcp.linear.app/mcp"'],
  [`{url: '${docs.url}', headers: {A: $BAR}}`, `{"type": "http", url: '${docs.url}', headers: {A: "\${BAR}"}}`],
  [`${typed}\nheaders: {A_TOKEN: ${fakeToken()}}`, `${typed}\nheaders: {A_TOKEN: "\${A_TOKEN}"}`],
  ['url: https://mcp.linear.app/sse', 'type: "http"\nurl: "https://mcp.linear.app/mcp"'],
])('front matter stays YAML (%#)', ([before = '', after = '']) => {
  const cwd = folder({ '.claude/agents/a.md': entry(before) });
  mcpolint(cwd, ['--fix-unsafe']);
  expect(read(cwd, '.claude/agents/a.md')).toBe(entry(after));
});

test.for([
  ['${AA:-$BB} $BB', '${AA:-$BB} ${BB}'],
  ['%BBB% ${AA:-%BBB%}', '${BBB} ${AA:-%BBB%}'],
  ['$BB ${AA:-$BB/x} $BB', '${BB} ${AA:-$BB/x} ${BB}'],
])('respelling leaves a default as it is: %s', ([before = '', after = '']) => {
  const withArgument = (argument: string) => servers({ a: { command: 'node', args: [argument] } });
  const cwd = folder(withArgument(before));
  mcpolint(cwd, ['--fix-unsafe']);
  expect(JSON.parse(read(cwd, '.mcp.json')).mcpServers.a.args).toEqual([after]);
});

test("doesn't respell a server out of its deny entry", () => {
  const command = ['node', '$HOME/server.js'];
  const files = {
    ...servers({ a: { command: 'node', args: command.slice(1) } }),
    '.claude/settings.json': { deniedMcpServers: [{ serverCommand: command }] },
  };
  expect(mcpolint(folder(files), ['--fix']).code).toBe(1);
});
