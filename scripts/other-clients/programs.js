// How to start each program, make it trust the repository, and read its list of servers.
import { PACKAGES, REPOSITORY } from './machine.js';

const MOCK_MODEL = 'http://127.0.0.1:8080';

/** The program's complaint, on one line and without the warnings before it. */
function errorIn(output) {
  const start = output.search(/^Error/m);
  if (start < 0) throw new Error(`The program did not answer: ${output}`);
  return output.slice(start).replace(/\s+/g, ' ').trim();
}

const codex = {
  command: `${PACKAGES}/@openai/codex/bin/codex.js`,
  homeFiles: (trusted) => ({
    'home/.codex/config.toml': [
      'model_provider = "mock"',
      `model_providers.mock = { name = "mock", base_url = "${MOCK_MODEL}" }`,
      trusted ? `projects."${REPOSITORY}".trust_level = "trusted"` : '',
    ].join('\n'),
  }),
  list: (command) => `${command} mcp list --json`,
  session: (command) => `${command} exec hello`,
  read({ status, stdout, stderr }) {
    if (status !== 0) return { refuses: errorIn(stderr) };
    const servers = JSON.parse(stdout).map(({ name, enabled, transport: { type, command, args, url } }) => ({
      name,
      enabled,
      transport: type === 'streamable_http' ? 'http' : type,
      target: url ?? [command, ...args].join(' '),
    }));
    return { servers };
  },
};

const GEMINI_ROW = /^[✓…⛔○✗] (\S+): (?:(.*) \((\S+)\))? - (\w+)$/gm;

const gemini = {
  command: `${PACKAGES}/@google/gemini-cli/bundle/gemini.js`,
  homeFiles: (trusted) => ({
    'home/.gemini/settings.json': { security: { auth: { selectedType: 'gemini-api-key' } } },
    'home/.gemini/trustedFolders.json': trusted ? { [REPOSITORY]: 'TRUST_FOLDER' } : {},
  }),
  list: (command) => `${command} mcp list`,
  session: (command) => `GEMINI_API_KEY=dummy GOOGLE_GEMINI_BASE_URL=${MOCK_MODEL} ${command} -p hello`,
  read({ stdout, stderr }) {
    const output = stdout + stderr;
    if (!/Configured MCP servers|No MCP servers/.test(output)) return { refuses: errorIn(output) };
    const servers = [...output.matchAll(GEMINI_ROW)].map(([, name, target, transport, state]) => ({
      name,
      enabled: state !== 'Blocked' && state !== 'Disabled',
      transport,
      target: target?.trim(),
    }));
    const warns = /Invalid configuration/.test(output);
    return warns ? { servers, warns } : { servers };
  },
};

/** OpenCode's lists leave out the transport, so that and the target come from its resolved configuration. */
function openCodeServer(name, enabled, { type, command, url }) {
  if (type === 'remote') return { name, enabled, transport: 'http', target: url };
  return { name, enabled, transport: 'stdio', target: command.join(' ') };
}

const opencode = {
  command: `${PACKAGES}/opencode-linux-${process.arch}/bin/opencode`,
  homeFiles: () => ({}),
  list: (command) => `${command} debug config && ${command} mcp list >&2`,
  read({ status, stdout, stderr }) {
    if (status !== 0) return { refuses: errorIn(stderr) };
    const { mcp } = JSON.parse(stdout);
    const rows = [...stderr.matchAll(/^● +[✓✗○⚠] (\S+) (\w+)/gm)];
    return { servers: rows.map(([, name, state]) => openCodeServer(name, state !== 'disabled', mcp[name])) };
  },
};

const opencode2 = {
  command: `${PACKAGES}/@opencode/cli-linux-${process.arch}/bin/opencode`,
  homeFiles: () => ({}),
  // The first command starts a background service, whose list is empty until it has loaded the project's servers.
  list: (command) => `${command} debug config >~/config || exit
    cat ~/config
    for attempt in $(seq 30); do
      ${command} mcp list >~/list || exit
      grep -Eq '"(local|remote)"' ~/config && grep -q 'No MCP servers' ~/list || break
      sleep 1
    done
    sleep 2
    ${command} mcp list >&2`,
  read({ status, stdout, stderr }) {
    if (status !== 0) return { refuses: errorIn(stderr) };
    const entries = Object.assign({}, ...JSON.parse(stdout).map(({ info }) => info?.mcp?.servers));
    const rows = [...stderr.matchAll(/^[✓✗○⚠] (\S+) +(\w+)/gm)];
    if (rows.length === 0 && Object.keys(entries).length > 0) throw new Error(`The list was not ready: ${stderr}`);
    return { servers: rows.map(([, name, state]) => openCodeServer(name, state !== 'disabled', entries[name])) };
  },
};

/** By the name of a recording, the programs that read its files. */
export const PROGRAMS = { codex: { codex }, gemini: { gemini }, opencode: { opencode, opencode2 } };
