import { http, stdio } from '../support/repository.js';
import { casesFrom, configuration, type Invalid, quoted, server, testRule, warning } from '../support/rule-tester.js';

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
        stdio('mcp-remote', URL, '--no-oauth'),
        stdio('mcp-remote', URL, '--header-command', './headers.sh'),
        stdio('mcp-remote', URL, '--static-oauth-client-metadata', '{"scope":"read"}'),
        stdio('supergateway', '--streamable-http', URL),
        stdio('smithery', 'run', 'a'),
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
    ...casesFrom([['--scope', 'read'], ['--static-oauth-client-metadata={"scope":"read"}']], (ignored) => ({
      files: { ...required, ...server(stdio('mcp-remote', URL, ...ignored)) },
      findings: [warning('"s"', 'in --static-oauth-client-metadata')],
    })),
    ...casesFrom<[string, unknown, string], Invalid>(
      [
        ['opencode.json', { mcp: { s: { type: 'remote', url: URL } } }, '"oauth": { "scope": "read" }'],
        ['.gemini/settings.json', { mcpServers: { s: { httpUrl: URL } } }, '"oauth": { "scopes": ["read"] }'],
        ['.cursor/mcp.json', { mcpServers: { s: { url: URL } } }, '"auth": { "scopes": ["read"] }'],
        ['.kiro/settings/mcp.json', { mcpServers: { s: { url: URL } } }, '"oauthScopes": ["read"]'],
        ['.codex/config.toml', `[mcp_servers."s"]\nurl = "${URL}"\n`, 'scopes = ["read"]'],
      ],
      ([path, content, spelling]) => ({
        files: { ...required, [path]: content },
        findings: [warning('"s"', spelling)],
      }),
    ),
    'another client under requirePinned': {
      files: { ...required, '.vscode/mcp.json': { servers: { s: http(URL) } } },
      findings: [warning('"s"', 'if VS Code has a field')],
    },
  },
});
