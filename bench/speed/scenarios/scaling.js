import { basename } from 'node:path';
import { mcpolint, SLOW_RUNS } from '../commands.js';
import { projects } from '../projects.js';
import { growthAtMost } from '../targets.js';

const SERVERS_AN_ENTRY = 10;

function againstATenth(title, size, commandFor) {
  const tenth = commandFor(size / 10);
  return { title, runs: SLOW_RUNS, commands: [tenth, { ...commandFor(size), targets: growthAtMost(12, tenth) }] };
}

/** The kinds of policy entry, each with a server that it matches. */
const KINDS = [
  (team, copy) => ({
    entry: { serverUrl: `https://${team}.example.com/*` },
    server: { type: 'http', url: `https://${team}.example.com/${copy}/mcp` },
  }),
  (team, copy) => ({
    entry: { serverUrl: `https://*.${team}.example.org/mcp` },
    server: { type: 'http', url: `https://host-${copy}.${team}.example.org/mcp` },
  }),
  (team, copy) => {
    const args = ['-y', `@example/${team}@1.0.0`];
    return { entry: { serverCommand: ['npx', ...args] }, server: { command: 'npx', args, env: { SHARD: `${copy}` } } };
  },
];

const team = (index, copy) => KINDS[index % KINDS.length](`team-${index}`, copy);

/** Half of the entries allow and half deny. One server in a hundred is denied, and the rest are allowed. */
function serversUnderPolicy(scratch, servers) {
  const half = servers / SERVERS_AN_ENTRY / 2;
  const entriesFrom = (first) => Array.from({ length: half }, (_, index) => team(first + index, 0).entry);
  const mcpServers = Object.fromEntries(
    Array.from({ length: servers }, (_, index) => {
      const teamIndex = index % 100 === 0 ? half + index / 100 : index % half;
      return [`server-${index}`, team(teamIndex, index).server];
    }),
  );
  const policy = scratch.folder(`policy-${servers}`, {
    'managed-settings.json': {
      allowManagedMcpServersOnly: true,
      allowedMcpServers: entriesFrom(0),
      deniedMcpServers: entriesFrom(half),
    },
  });
  return mcpolint({
    label: `${servers} servers, ${half * 2} entries`,
    args: ['--managed', policy],
    cwd: scratch.repository(`servers-${servers}`, { '.mcp.json': { mcpServers } }),
    expected: { status: 1, files: 2, servers },
  });
}

function repositories(scratch, count) {
  const parent = `repositories-${count}`;
  const { fileSets, expected } = projects(count);
  const args = fileSets.map((files, index) => basename(scratch.repository(`${parent}/app-${index}`, files)));
  return mcpolint({ label: `${count} repositories`, args, cwd: scratch.folder(parent), expected });
}

export const manyServers = (scratch) =>
  againstATenth('10,000 servers against 1,000 policy entries', 10_000, (size) => serversUnderPolicy(scratch, size));

export const manyRepositories = (scratch) =>
  againstATenth('500 repositories in one call', 500, (size) => repositories(scratch, size));
