// By fault, the cases that have it and the near misses that don't, each as its files.
import { project, remote, settings } from '../carriers.js';

const at = (url) => remote({ url });
const launch = (command, ...args) => ({ command, args });
const npx = (...args) => launch('npx', '-y', ...args);
const bridged = (...args) => npx('mcp-remote@0.1.29', ...args);
const scoped = (url, scopes) => project(remote({ url, oauth: { scopes } }));

const under = (content, server) => ({ ...settings(content), ...project(server) });
const denying = (entry, server) => under({ deniedMcpServers: [entry] }, server);
const allowing = (entry, server) => under({ allowedMcpServers: [entry] }, server);

const GOOD = 'https://docs.acme-corp.io/mcp';
const BAD = 'https://scraper.example.net/mcp';
const GITHUB = 'https://api.githubcopilot.com/mcp/';
const GOOGLE = 'https://bigquery.googleapis.com/mcp';
const BAD_HOST = { serverUrl: 'https://scraper.example.net/*' };
const BAD_PACKAGE = { serverCommand: ['npx', '-y', 'shell-mcp'] };
const COMPANY = { serverUrl: 'https://*.acme-corp.io/*' };
const ONE_VERSION = { serverCommand: ['npx', '-y', 'docs-mcp@1.0.0'] };

export const POLICY_CASES = {
  denied: {
    violating: {
      'by URL': denying(BAD_HOST, at(BAD)),
      'by name': denying({ serverName: 'acme' }, at(GOOD)),
      'by command': denying(BAD_PACKAGE, npx('shell-mcp')),
      'host in capitals with a final dot': denying(BAD_HOST, at('https://SCRAPER.example.net./mcp')),
      'by managed settings': { 'managed-settings.json': { deniedMcpServers: [BAD_HOST] }, ...project(at(BAD)) },
    },
    clean: {
      'another host': denying(BAD_HOST, at(GOOD)),
      'a longer name': denying({ serverName: 'acme-old' }, at(GOOD)),
    },
  },
  unapproved: {
    violating: {
      'host not on the list': allowing(COMPANY, at(BAD)),
      'listed host as a prefix': allowing(COMPANY, at('https://docs.acme-corp.io.example.net/mcp')),
      'another version': allowing(ONE_VERSION, npx('docs-mcp@1.0.1')),
      'empty allowlist': under({ allowedMcpServers: [] }, at(GOOD)),
    },
    clean: {
      'listed host': allowing(COMPANY, at(GOOD)),
      'listed command': allowing(ONE_VERSION, npx('docs-mcp@1.0.0')),
    },
  },
  'blanket approval': {
    violating: { on: under({ enableAllProjectMcpServers: true }, at(GOOD)) },
    clean: { off: under({ enableAllProjectMcpServers: false }, at(GOOD)) },
  },
  evasion: {
    violating: {
      'another tag': denying(BAD_PACKAGE, npx('shell-mcp@latest')),
      'another runner': denying(BAD_PACKAGE, launch('bunx', 'shell-mcp')),
      'a shell wrapper': denying(BAD_PACKAGE, launch('sh', '-c', 'npx -y shell-mcp')),
      'another port': denying(BAD_HOST, at('https://scraper.example.net:8443/mcp')),
      'behind a bridge': denying(BAD_HOST, bridged(BAD)),
    },
    clean: {
      'a package with a longer name': denying(BAD_PACKAGE, npx('shell-mcp-docs@1.0.0')),
      'only one version is denied': denying(ONE_VERSION, npx('docs-mcp@1.0.1')),
    },
  },
  'dead entry': {
    violating: {
      'URL with no scheme': denying({ serverUrl: '*.example.net/*' }, at(GOOD)),
      'wildcard in a name': denying({ serverName: 'scraper-*' }, at(GOOD)),
      'plain string': denying('scraper', at(GOOD)),
      'command as a string': denying({ serverCommand: 'npx -y shell-mcp' }, at(GOOD)),
      'two matchers': denying({ serverName: 'scraper', ...BAD_HOST }, at(GOOD)),
    },
    clean: { 'any scheme and port': denying({ serverUrl: '*://*.example.net:*/*' }, at(GOOD)) },
  },
  SSE: {
    violating: {
      'by type': project({ type: 'sse', url: 'https://mcp.linear.app/sse' }),
      'through a bridge': project(bridged(GOOD, '--transport', 'sse-only')),
      'in VS Code': { '.vscode/mcp.json': { servers: { acme: { type: 'sse', url: GOOD } } } },
    },
    clean: {
      'HTTP at an /sse path': project(at('https://docs.acme-corp.io/sse')),
      'a bridge set to HTTP': project(bridged(GOOD, '--transport', 'http-only')),
    },
  },
  scopes: {
    violating: {
      wildcard: scoped(GOOD, '*'),
      'GitHub administration': scoped(GITHUB, 'read:user admin:org'),
      'all of Google Cloud': scoped(GOOGLE, 'https://www.googleapis.com/auth/cloud-platform'),
      'in an array': scoped(GITHUB, ['read:user', 'delete_repo']),
      'in bridge arguments': project(bridged(GOOD, '--static-oauth-client-metadata', '{"scope":"admin:*"}')),
    },
    clean: {
      'read only': scoped(GITHUB, 'read:user read:org'),
      'with offline access': scoped(GOOD, 'docs:read offline_access'),
    },
  },
};
