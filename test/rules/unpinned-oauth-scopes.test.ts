import { http, stdio } from '../support/repository.js';
import { casesFrom, configuration, quoted, server, testRule, warning } from '../support/rule-tester.js';

const URL = 'https://a.example.com/mcp';
const METADATA = 'https://id.example.com/meta';
const required = configuration({ oauth: { requirePinned: true } });

testRule('unpinned-oauth-scopes', {
  valid: {
    'no OAuth settings': server(http(URL)),
    'metadata with scopes': server(http(URL, { oauth: { authServerMetadataUrl: METADATA, scopes: 'read' } })),
    "OpenCode's own key": { 'opencode.json': { mcp: { s: { type: 'remote', url: URL, oauth: { scope: 'read' } } } } },
    'OAuth turned off': { ...required, 'opencode.json': { mcp: { s: { type: 'remote', url: URL, oauth: false } } } },
    ...casesFrom(
      [
        http(URL, { oauth: { scopes: 'read' } }),
        http(URL, { headers: { authorization: 'Bearer ${T}' } }),
        http(URL, { headersHelper: './headers.sh' }),
        http('http://localhost:3000'),
        http(''),
        { type: 'ws', url: 'wss://a.example.com' },
        stdio('x'),
        stdio('mcp-remote', URL, '--header', 'Authorization:${T}'),
        stdio('supergateway', '--streamableHttp', URL, '--oauth2Bearer', '${T}'),
      ],
      (entry) => ({ ...required, ...server(entry) }),
    ),
  },
  invalid: {
    ...casesFrom([{}, { scopes: ' ' }], (more) => ({
      files: server(http(URL, { oauth: { authServerMetadataUrl: METADATA, ...more } })),
      findings: [warning(quoted(METADATA), 'every scope')],
    })),
    'scope for scopes, once': {
      files: { ...required, ...server(http(URL, { oauth: { authServerMetadataUrl: METADATA, scope: 'read' } })) },
      findings: [warning('"scope"', 'Rename it')],
      fixed: ['.mcp.json', ['"scope"', '"scopes"']],
    },
    'the same where scopes is an array, without a fix': {
      files: { '.gemini/settings.json': { mcpServers: { s: { url: URL, oauth: { scope: 'read' } } } } },
      findings: [warning('"scope"', 'Gemini CLI ignores')],
    },
    'any remote server under requirePinned': {
      files: { ...required, ...server(http(URL)) },
      findings: [warning('"s"', '"oauth": { "scopes"')],
    },
    'a bridge under requirePinned': {
      files: { ...required, ...server(stdio('mcp-remote', URL)) },
      findings: [warning('"s"', 'Give mcp-remote')],
    },
    'another client under requirePinned': {
      files: { ...required, '.vscode/mcp.json': { servers: { s: http(URL) } } },
      findings: [warning('"s"', 'if VS Code has a field')],
    },
  },
});
