import { http, servers, stdio } from '../support/repository.js';
import { configuration, error, quoted, server, settings, testRule, warning } from '../support/rule-tester.js';

const URL = 'https://a.example.com/mcp';
const COMMENTED = '{\n  // note\n  "mcpServers": {}\n}';

testRule('invalid-config', {
  valid: {
    'unknown keys': server({ command: 'x', description: 'y', disabled: true }),
    'an empty URL': server(http('')),
    'a byte-order mark and CRLF': { '.mcp.json': '\ufeff{\r\n"mcpServers": {}\r\n}\r\n' },
    'keys that stand for comments': { '.mcp.json': '{ "//": "a", "//": "b", "mcpServers": { "_comment": "c" } }' },
    "a plugin's file without the wrapper": {
      'p/.claude-plugin/plugin.json': { name: 'p' },
      'p/.mcp.json': { s: stdio('x') },
    },
    'comments where the client reads them': {
      '.gemini/settings.json': COMMENTED,
      '.vscode/mcp.json': '{ "servers": {}, /* a */ }',
    },
    'an untyped URL in another client': { '.cursor/mcp.json': { mcpServers: { s: { url: URL } } } },
  },
  invalid: {
    'a comment': { files: { '.mcp.json': COMMENTED }, findings: [error('//', 'loads none of its servers')] },
    'a voided denylist': {
      files: { '.claude/settings.json': '{ "deniedMcpServers": [{ "serverName": "a" }], }' },
      findings: [error(',', 'its denylist')],
    },
    'broken managed settings': {
      files: { 'managed-settings.json': '{ "a": 1, }' },
      findings: [error(',', 'refuses to start')],
    },
    'a denylist that is no array': { files: settings({ deniedMcpServers: 'a' }), findings: [error('"a"', 'denylist')] },
    'a URL without a type': {
      files: server({ url: URL }),
      findings: [error(quoted(URL), 'Add "type": "http"')],
      fixed: ['.mcp.json', ['"url"', '"type": "http",\n      "url"']],
    },
    'the same in a subagent': {
      files: { '.claude/agents/a.md': `---\nname: a\ndescription: d\nmcpServers:\n  - s:\n      url: ${URL}\n---\n` },
      findings: [error(URL, 'no "type"')],
      fixed: ['.claude/agents/a.md', ['url:', 'type: http\n      url:']],
    },
    'an array of scopes': {
      files: {
        '.mcp.json': `{ "mcpServers": { "s": { "type": "http", "url": "${URL}", "oauth": { "scopes": ["a", "b"] } } } }`,
      },
      findings: [error('"scopes"', 'one string')],
      fixed: ['.mcp.json', ['["a", "b"]', '"a b"']],
    },
    'a number in env': { files: server({ command: 'x', env: { PORT: 80 } }), findings: [error('80', 'in quotes')] },
    "another client's type": {
      files: server({ type: 'local', command: 'x' }),
      findings: [error('"local"', '"stdio"')],
    },
    'a reserved name': { files: servers({ workspace: stdio('x') }), findings: [error('"workspace"', 'reserved')] },
    'a duplicate key': {
      files: { '.mcp.json': '{ "mcpServers": { "s": { "command": "x", "command": "y" } } }' },
      findings: [error('"command"', 'discards this value')],
      related: ['"y"'],
    },
    "VS Code's wrapper": {
      files: { '.mcp.json': { servers: { s: stdio('x') } } },
      findings: [error('"servers"', 'not under "mcpServers"')],
    },
    'a variable in managedMcpServers, once': {
      files: { 'managed-settings.json': { managedMcpServers: { s: http('https://${HOST}/mcp') } } },
      findings: [error('"https://${HOST}/mcp"', 'does not take variables')],
    },
    'a skipped entry that other rules still check': {
      files: server({ type: 'http', url: 'http://a.example.com', headers: { A: 1 } }),
      findings: [error('1', 'skips server "s"')],
      also: ['insecure-transport'],
    },
    'an unconfirmed fault as a warning': {
      files: { '.vscode/mcp.json': { mcpServers: { s: stdio('x') } } },
      findings: [warning('"mcpServers"', 'under "servers"')],
    },
    'an unread file, even with the rule off': {
      files: { '.mcp.json': '['.repeat(5000), ...configuration({ rules: { 'invalid-config': 'off' } }) },
      findings: [error('[', 'was not checked')],
    },
  },
});
