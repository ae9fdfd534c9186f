import { ALPHANUMERIC, Random } from '../shared/random.js';

const SERVERS = {
  github: {
    type: 'http',
    url: 'https://api.githubcopilot.com/mcp/',
    headers: { Authorization: 'Bearer ${GITHUB_PAT}' },
  },
  sentry: { type: 'http', url: 'https://mcp.sentry.dev/mcp' },
  docs: { type: 'http', url: 'https://docs.example.com/mcp', oauth: { scopes: 'docs:read' } },
  browser: { command: 'npx', args: ['-y', '@playwright/mcp@0.0.41', '--headless'] },
  orders: {
    command: 'uvx',
    args: ['orders-mcp==2.1.0'],
    env: { ORDERS_API_KEY: '${ORDERS_API_KEY}', LOG_LEVEL: 'info' },
  },
};

/** A secret, a denied server and the old transport. */
export const FAULTY_SERVERS = {
  scraper: { type: 'http', url: 'https://scraper.example.net/mcp' },
  tickets: { type: 'sse', url: 'https://tickets.example.com/sse' },
  // Last and under this name, because ferret-scan ignores a secret near the word "example".
  issues: {
    command: 'npx',
    args: ['-y', '@acme/issues-mcp@1.4.2'],
    env: { GITHUB_TOKEN: `ghp_${new Random('speed').text(ALPHANUMERIC, 36)}` },
  },
};

const entryFor = ({ url, command, args }) => (url ? { serverUrl: url } : { serverCommand: [command, ...args] });

const SETTINGS = {
  permissions: { allow: ['Bash(npm run test:*)', 'mcp__docs__search'], deny: ['Read(./.env)', 'Bash(curl:*)'] },
  allowedMcpServers: [...Object.values(SERVERS), FAULTY_SERVERS.issues, FAULTY_SERVERS.tickets].map(entryFor),
  deniedMcpServers: [{ serverUrl: '*://scraper.example.net:*/*' }],
};

export const PROJECT_FILES = 2;
export const CLEAN_SERVER_COUNT = Object.keys(SERVERS).length;
export const FAULTY_SERVER_COUNT = Object.keys(FAULTY_SERVERS).length;

/** A team's `.mcp.json` and settings, which have no findings until servers are added. */
export function project(addedServers = {}) {
  return { '.mcp.json': { mcpServers: { ...SERVERS, ...addedServers } }, '.claude/settings.json': SETTINGS };
}

/** Many projects, of which every tenth has faults, and what a scan of them all must say. */
export function projects(count) {
  const faults = Array.from({ length: count }, (_, index) => (index % 10 === 0 ? FAULTY_SERVERS : undefined));
  const servers = count * CLEAN_SERVER_COUNT + faults.filter(Boolean).length * FAULTY_SERVER_COUNT;
  return { fileSets: faults.map(project), expected: { status: 1, files: count * PROJECT_FILES, servers } };
}
