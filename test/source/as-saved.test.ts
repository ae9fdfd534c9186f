import { describe, expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { folder } from '../support/repository.js';

const URL = 'http://far.example.com/mcp';
const AGENT = '.claude/agents/a.md';
const SAMPLES = {
  '.mcp.json': `{\n  "mcpServers": {\n    "café": { "type": "http", "url": "${URL}" }\n  }\n}\n`,
  '.vscode/mcp.json': `{\n  // Café\n  "servers": {\n    "café": { "url": "${URL}" },\n  }\n}\n`,
  '.codex/config.toml': `# Café\n[mcp_servers."café"]\nurl = "${URL}"\n`,
  [AGENT]: `---\nname: a\ndescription: d\nmcpServers:\n  - café:\n      type: http\n      url: ${URL}\n---\nReview.\n`,
};

const findingsOf = async (name: string, content: string | Buffer) =>
  (await scan({ cwd: folder({ [name]: content }) })).findings;

describe.each(Object.entries(SAMPLES))('%s', (name, text) => {
  test.for([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['no final line end', text.trimEnd()],
    ['blank lines at the end', `${text}\n\n`],
  ])('with %s gives the same findings in the same places', async ([, saved]) => {
    const clean = await findingsOf(name, text);
    expect(clean.map(({ rule }) => rule)).toContain('insecure-transport');
    expect(await findingsOf(name, saved)).toEqual(clean);
  });

  test('in Latin-1, or with blank lines, gives the same rules', async () => {
    const rules = async (content: string | Buffer) => (await findingsOf(name, content)).map(({ rule }) => rule);
    expect(await rules(Buffer.from(text, 'latin1'))).toEqual(await rules(text));
    expect(await rules(`\n${text.replaceAll('\n', '\n\n')}`)).toEqual(await rules(text));
  });

  test('in UTF-16 names the cause', async () => {
    expect(await findingsOf(name, Buffer.from(`\ufeff${text}`, 'utf16le'))).toMatchObject([
      { message: expect.stringContaining('UTF-16') },
    ]);
  });
});

test.for([
  ['.mcp.json', '{“mcpServers”: {}}', 'typographic quote'],
  ['.mcp.json', '{\u00a0"mcpServers": {}}', 'no-break space'],
  [AGENT, '---\nmcpServers:\n  - a: { command: a }\n', 'without a closing'],
  ['app/.mcp.json', '{"mcpServer": {"a": {"command": "a"}}}', 'not under "mcpServers"'],
  ['.mcp.json', '```json\n{}\n```', 'code fence'],
  ['.mcp.json', '{\n<<<<<<< HEAD\n}', 'merge conflict'],
  ['.mcp.json', '{"a": "C:\\Users"}', 'backslash'],
  ['.codex/config.toml', 'a\u00a0= 1', 'no-break space'],
  ['.codex/config.toml', 'a = 1\rb = 2', 'CR alone'],
  [AGENT, '---\nmcpServers:\n  - a: { command: a\n---\n', 'a YAML syntax error'],
  [AGENT, '---\nmcpServers:\n\t- a\n---\n', 'a tab as indentation'],
  [AGENT, '---\nname: a\n<<<<<<< HEAD\nhooks: {}\n---\n', 'merge conflict'],
  [AGENT, '---\ndescription: a --- b\nhooks: {}\n---\n', 'where Claude Code stops reading'],
])('%s as %j names the cause', async ([name, text, cause]) => {
  expect(await findingsOf(name, text)).toContainEqual(
    expect.objectContaining({ rule: 'invalid-config', message: expect.stringContaining(cause) }),
  );
});

test.for([
  ['lone CRs', SAMPLES[AGENT].replaceAll('\n', '\r')],
  [
    'a colon in its description',
    SAMPLES[AGENT].replace('description: d', 'description: Use when: user: "asks" <b>x</b>'),
  ],
  [
    'a colon in a later description',
    SAMPLES[AGENT].replace('description: d\n', '').replace('\n---', '\ndescription: Use when: asked\n---'),
  ],
])('a subagent with %s is read', async ([, text]) => {
  expect((await findingsOf(AGENT, text)).map(({ rule }) => rule)).toEqual(['unapproved-server', 'insecure-transport']);
});
