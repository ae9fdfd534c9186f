import { http, stdio } from '../support/repository.js';
import { error, managed, quoted, server, settings, testRule } from '../support/rule-tester.js';

const URL = 'https://a.example.com/mcp';
const denying = (entry: object) => ({ deniedMcpServers: [entry] });
const byName = denying({ serverName: 's' });

testRule('denied-server', {
  valid: {
    'another host': { ...settings(denying({ serverUrl: 'https://b.example.com/*' })), ...server(http(URL)) },
    'a near miss': { ...settings(denying({ serverCommand: ['x'] })), ...server(stdio('x', '-v')) },
    "a sibling project's list": { 'a/.claude/settings.json': byName, 'b/.mcp.json': { mcpServers: { s: stdio('x') } } },
    "another client's server": { ...settings(byName), '.cursor/mcp.json': { mcpServers: { s: stdio('x') } } },
    "a managed server under a project's list": {
      ...settings(byName),
      'managed/managed-mcp.json': { mcpServers: { s: stdio('x') } },
    },
  },
  invalid: {
    'a name': {
      files: { ...settings(byName), ...server(stdio('x')) },
      findings: [error('"s"', 'denied by its name')],
      related: ['"s"'],
    },
    'a URL': {
      files: { ...managed(denying({ serverUrl: '*://*.example.com/*' })), ...server(http(URL)) },
      findings: [error(quoted(URL), 'denied by its URL')],
      related: ['"*://*.example.com/*"'],
    },
    'a command': {
      files: { ...settings(denying({ serverCommand: ['x', 'y'] })), ...server(stdio('x', 'y')) },
      findings: [error('"x"', 'denied by its command')],
    },
    'a server that no allowlist admits either, once': {
      files: { ...settings({ ...byName, allowedMcpServers: [] }), ...server(stdio('x')) },
      findings: [error('"s"', 'blocks it')],
    },
    'a server moved down a folder': {
      files: { ...settings(byName), 'app/.mcp.json': { mcpServers: { s: stdio('x') } } },
      findings: [error('"s"', 'would not enforce')],
    },
    "a subagent's server": {
      files: {
        ...settings(byName),
        '.claude/agents/a.md': '---\nname: a\ndescription: d\nmcpServers:\n  - s:\n      command: x\n---\n',
      },
      findings: [error('s', 'denied')],
    },
    'an entry that the client skips': {
      files: { ...settings(byName), ...server({ url: URL }) },
      findings: [error('"s"', 'denied')],
      also: ['invalid-config'],
    },
  },
});
