// Faults that people have reported in public, against Claude Code and against other scanners.
import { expect, it } from 'vitest';
import { scan } from '../../src/index.js';
import { fakeOpaque } from '../secrets/fakes.js';
import { type Files, http, servers, stdio } from '../support/repository.js';
import { isBackground, managed, server, settings, setUp } from '../support/rule-tester.js';

const secret = fakeOpaque();
const SETTINGS = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const withEnv = (env: object) => ({ command: 'db-mcp', env });
const leaking = { mcpServers: { wiki: withEnv({ WIKI_KEY: secret }) } };
const locked = (allowedMcpServers: object[]) => managed({ allowedMcpServers, allowManagedMcpServersOnly: true });
const LEAK = /^hardcoded-secret error .*Rotate/;

/** Each pattern is for one finding, as `RULE LEVEL FILE:LINE:COLUMN MESSAGE REMEDY RELATED-FILES`. */
const REPORTS: [title: string, files: Files, ...findings: RegExp[]][] = [
  [
    "a plugin's server cannot be allowed by name",
    locked([{ serverName: 'plugin:notes:search' }]),
    /^ineffective-policy warning .*admits nothing.*"serverUrl" or "serverCommand"/,
  ],
  [
    "a plugin's server can be denied by name",
    {
      ...settings({ deniedMcpServers: [{ serverName: 'plugin:notes:search' }] }),
      'notes/.claude-plugin/plugin.json': { name: 'notes', mcpServers: { search: stdio('x') } },
    },
    /^denied-server error .*plugin:notes:search/,
  ],
  [
    'a tool prefix allows no connector',
    locked([{ serverName: 'claude_ai_Calendar' }]),
    /^ineffective-policy warning .*no connector.*serverUrl/,
  ],
  [
    'each malformed deny entry is dropped',
    managed({ deniedMcpServers: ['scraper', { serverName: 'x', serverUrl: 'https://x.example/*' }] }),
    /^ineffective-policy error .*blocks nothing.*not an object/,
    /^ineffective-policy error .*blocks nothing.*more than one matcher/,
  ],
  [
    "a project's empty allowlist blocks everything",
    { ...settings({ allowedMcpServers: [] }), ...server(stdio('x')) },
    /^unapproved-server error .* \.claude\/settings\.json$/,
  ],
  [
    'a wildcard works in a deny rule alone',
    settings({ permissions: { deny: ['mcp__*'], allow: ['mcp__*'] } }),
    /^ineffective-policy warning .*skips this allow rule/,
  ],
  [
    'a reference was rewritten to its value',
    servers({ wiki: http('https://wiki.example/mcp', { headers: { 'X-Wiki-Key': secret } }) }),
    /^hardcoded-secret error .*Rotate.*\$\{WIKI_KEY\}/,
  ],
  [
    'a saved command holds its credential',
    { [LOCAL]: { permissions: { allow: [`Bash(curl -H 'Authorization: Bearer ${secret}' https://api.example/v1)`] } } },
    /^committed-local-settings/,
    /^hardcoded-secret error .*Rotate it and delete this saved rule/,
  ],
  ['personal settings are shipped', { [LOCAL]: {} }, /^committed-local-settings warning .*Untrack.*packages/],
  [
    'a connection string holds a password',
    servers({
      a: stdio('db-mcp', `mysql://app:${secret}@db.example/shop`),
      b: stdio('db-mcp', 'mysql://app:${DB_PASSWORD}@db.example/shop'),
      c: stdio('db-mcp', 'mysql://app@db.example/shop'),
    }),
    /^hardcoded-secret error .*password.*server "a"/,
  ],
  [
    'a reference has no braces',
    servers({ a: withEnv({ DB_TOKEN: '$DB_TOKEN' }), b: stdio('sh', '-c', 'db-mcp $DB_TOKEN') }),
    /^unexpanded-variable warning .*server "a".*\$\{DB_TOKEN\}/,
  ],
  [
    'a credential in a header reads as empty',
    server(http('https://reg.example/mcp', { headers: { Authorization: 'Bearer ${NPM_TOKEN}' } })),
    /^credential-forwarding error .*as empty, older ones send it.*dedicated variable/,
  ],
  [
    'metadata decides the scopes',
    server(http('https://chat.example/mcp', { oauth: { authServerMetadataUrl: 'https://id.example/meta' } })),
    /^unpinned-oauth-scopes warning .*every scope.*"scopes"/,
  ],
  [
    'a server stays on SSE',
    server({ type: 'sse', url: 'https://tickets.example/v1/sse' }),
    /^deprecated-sse warning .*"http" with the vendor's Streamable HTTP address/,
  ],
  ['a vendor serves HTTP on its old path', server(http('https://edge.example/sse'))],
  [
    'a bridge reaches SSE',
    server(stdio('npx', 'mcp-remote', 'https://tickets.example/sse')),
    /^deprecated-sse warning .*mcp-remote.*URL policy entries/,
  ],
  [
    'servers stand in a settings file',
    settings(leaking),
    /^invalid-config error .*never reads.*Move them to \.mcp\.json/,
    LEAK,
  ],
  [
    'the server file is inside .claude',
    { '.claude/.mcp.json': leaking },
    /^invalid-config error .*inside \.claude/,
    LEAK,
  ],
  [
    'two folders define one name',
    {
      ...servers({ wiki: http('http://a.example') }),
      'app/.mcp.json': { mcpServers: { wiki: http('http://b.example') } },
    },
    /^insecure-transport error \.mcp\.json.*a\.example/,
    /^insecure-transport error app\/\.mcp\.json.*b\.example/,
  ],
  [
    'a file has a byte-order mark and CRLF',
    { '.mcp.json': '\ufeff{"mcpServers":{"a":{"type":"sse",\r\n"url":"http://a.example"}}}\r\n' },
    /^deprecated-sse warning \.mcp\.json:1:28 /,
    /^insecure-transport error \.mcp\.json:2:7 /,
  ],
  [
    'a comma or a comment voids settings',
    {
      [SETTINGS]: `{"permissions":{"deny":["Read(./keys/**)",]},"env":{"API_KEY":"${secret}"}}`,
      [`app/${SETTINGS}`]: '// a\n{"permissions":{"deny":["Read(./keys/**)"]}}',
    },
    /^invalid-config error .*ignores the whole file/,
    LEAK,
    /^invalid-config error app.*comment.*ignores the whole file/,
  ],
  ['a rule that forbids a flag does not use it', settings({ permissions: { deny: ['Bash(git push --force *)'] } })],
  [
    'placeholders are no secrets',
    servers({
      a: http('https://wiki.example', { headers: { Authorization: 'Bearer YOUR_WIKI_KEY_HERE' } }),
      b: withEnv({ WIKI_TOKEN: 'WIKI_TOKEN' }),
    }),
  ],
  ['an empty default is no secret', server(withEnv({ WIKI_KEY: '${WIKI_KEY:-}' }))],
  [
    'a connection string without a password is no secret',
    server(withEnv({ DATABASE_URL: 'postgresql://localhost/shop' })),
  ],
];

it.each(REPORTS)('%s', async (_, files, ...expected) => {
  const { findings } = await scan(setUp({ files: { 'README.md': '', ...files }, committed: true }));
  const lines = findings
    .filter((finding) => !isBackground(finding))
    .map(({ rule, level, file, line, column, message, remedy, related }) =>
      [rule, level, `${file}:${line}:${column}`, message, remedy, ...related.map((at) => at.file)].join(' '),
    );
  expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(JSON.stringify(findings)).not.toContain(secret);
});
