import type { Level } from '../../src/index.js';
import { http, stdio } from '../support/repository.js';
import { casesFrom, configuration, error, type Invalid, server, testRule, warning } from '../support/rule-tester.js';

const GOOGLE = 'https://www.googleapis.com/auth/';
const asking = (host: string, scopes: unknown) => server(http(`https://${host}/mcp`, { oauth: { scopes } }));
const allowing = (scopes: string[]) => ({ oauth: { allowedScopes: { '*.slack.com': scopes } } });
const bridge = (...args: string[]) => server(stdio('npx', 'mcp-remote@1.0.0', 'https://a.example.com/mcp', ...args));

testRule('broad-oauth-scope', {
  valid: {
    ...casesFrom(
      [
        ['api.githubcopilot.com', 'read:org read:user user:email public_repo notifications'],
        ['gitlab.com', 'mcp read_api'],
        ['gmailmcp.googleapis.com', `${GOOGLE}gmail.readonly ${GOOGLE}drive.file`],
        ['agent365.svc.cloud.microsoft', 'User.Read User.ReadBasic.All GroupMember.Read.All'],
        ['mcp.sentry.dev', 'org:read project:write team:write event:write'],
        ['mcp.box.com', 'root_readonly'],
        [
          'a.example.com',
          'openid offline_access api write user install:app okta.myAccount.email.manage badminton:read',
        ],
      ],
      ([host, scopes]) => asking(host, scopes),
    ),
    'a broad scope inside allowedScopes': {
      ...asking('mcp.slack.com', 'admin.users:read'),
      ...configuration(allowing(['admin.*'])),
    },
    "another host's allowedScopes": { ...asking('a.example.com', 'files:read'), ...configuration(allowing(['x'])) },
  },
  invalid: {
    ...casesFrom<[string, string, Level, string], Invalid>(
      [
        ['a.example.com', '*', 'error', 'wildcard'],
        ['a.example.com', 'files:*', 'error', 'wildcard'],
        ['a.example.com', 'all', 'error', 'whole account'],
        ['a.example.com', 'full-access', 'error', 'whole account'],
        ['a.example.com', 'crm_data.modules.ALL', 'error', 'whole account'],
        ['a.example.com', 'read:all', 'warning', 'reads the whole account'],
        ['a.example.com', 'projects:admin', 'error', 'administrative'],
        ['a.example.com', 'admin:read', 'warning', 'reads administrative data'],
        ['a.example.com', 'admin:read_write', 'error', 'administrative'],
        ['gateway.example.com', 'delete_repo', 'error', 'public_repo'],
        ['api.githubcopilot.com', 'admin:org', 'error', 'read:org'],
        ['api.githubcopilot.com', 'workflow', 'error', 'CI'],
        ['api.githubcopilot.com', 'repo', 'warning', 'public_repo'],
        ['gitlab.example.com', 'api', 'error', 'read_api'],
        ['a.example.com', 'https://mail.google.com/', 'error', 'gmail.readonly'],
        ['a.example.com', `${GOOGLE}drive`, 'error', 'drive.file'],
        ['a.example.com', `${GOOGLE}drive.readonly`, 'warning', 'every Drive file'],
        ['a.example.com', `${GOOGLE}admin.directory.user`, 'error', 'administrative'],
        ['bigquery.googleapis.com', 'cloud-platform', 'error', 'one service'],
        ['a.example.com', 'Directory.ReadWrite.All', 'error', 'tenant'],
        ['a.example.com', 'https://graph.microsoft.com/.default', 'warning', 'consented'],
        ['mcp.slack.com', 'client', 'error', 'legacy'],
        ['mcp.slack.com', 'im:history', 'warning', 'private'],
        ['mcp.atlassian.com', 'manage:jira-configuration', 'error', 'read:jira-work'],
        ['api.salesforce.com', 'full', 'error', 'mcp_api'],
        ['api.salesforce.com', 'api', 'warning', 'mcp_api'],
        ['mcp.linear.app', 'write', 'warning', 'issues:create'],
        ['mcp.sentry.dev', 'org:write', 'error', ':read'],
        ['mcp.hubspot.com', 'crm.export', 'error', 'exports'],
        ['mcp.box.com', 'manage_groups', 'error', 'root_readonly'],
        ['mcp.dropbox.com', 'members.delete', 'error', 'files.metadata.read'],
        ['a.example.com', 'okta.users.manage', 'error', '.self'],
        ['mcp.cloudflare.com', 'workers:write', 'warning', 'workers:read'],
      ],
      ([host, scope, level, says]) => ({ files: asking(host, `openid ${scope}`), findings: [[level, scope, says]] }),
    ),
    'each scope between commas': {
      files: asking('api.githubcopilot.com', 'public_repo,repo, admin:org'),
      findings: [warning('repo', 'every repository'), error('admin:org', 'organisation')],
    },
    'an array': {
      files: asking('a.example.com', ['read', 'admin']),
      findings: [error('admin', 'administrative')],
      also: ['invalid-config'],
    },
    'scopes on the server itself': {
      files: server(http('https://a.example.com', { scopes: ['admin'] })),
      findings: [error('admin', 'administrative')],
    },
    'a provider known by its metadata address': {
      files: server(
        http('https://a.example.com', { oauth: { scopes: 'api', authServerMetadataUrl: 'https://gitlab.com/meta' } }),
      ),
      findings: [error('api', 'whole API')],
    },
    ...casesFrom(
      [
        ['--static-oauth-client-metadata', '{ "scope": "read admin" }'],
        ['--authorize-param', 'scope=admin'],
        ['--scope=admin'],
      ],
      (args) => ({ files: bridge(...args), findings: [error('admin', 'administrative')] }),
    ),
    'a scope outside allowedScopes': {
      files: {
        ...asking('mcp.slack.com', 'search:read.public users:read'),
        ...configuration(allowing(['search:read.*'])),
      },
      findings: [error('users:read', 'outside allowedScopes')],
      related: ['"*.slack.com"'],
    },
    'a scope that only the repository allows': {
      files: { ...asking('mcp.slack.com', 'admin'), ...configuration(allowing(['*'])) },
      config: allowing(['search:*']),
      findings: [error('admin', 'outside allowedScopes')],
    },
    ...casesFrom<[string, unknown], Invalid>(
      [
        ['.cursor/mcp.json', { mcpServers: { s: { url: 'https://a.example.com', auth: { scopes: ['admin'] } } } }],
        [
          '.gemini/settings.json',
          { mcpServers: { s: { httpUrl: 'https://a.example.com', oauth: { scopes: ['admin'] } } } },
        ],
        ['.kiro/settings/mcp.json', { mcpServers: { s: { url: 'https://a.example.com', oauthScopes: ['admin'] } } }],
        [
          'opencode.json',
          { mcp: { s: { type: 'remote', url: 'https://a.example.com', oauth: { scope: 'read admin' } } } },
        ],
        ['.codex/config.toml', '[mcp_servers.s]\nurl = "https://a.example.com"\nscopes = ["admin"]\n'],
      ],
      ([file, content]) => ({ files: { [file]: content }, findings: [error('admin', 'administrative')] }),
    ),
  },
});
