import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const PENDING = '⏸';
const ROW = /^(\S.*?): .* - ([⏸✘✔!-]) /gm;

/** Private mount and network namespaces and an empty environment: no login, no network, and a scratch /etc and home. */
function runIsolated(client, box, start, args) {
  const variables = [
    `HOME=${box}/home`,
    'PATH=/usr/bin:/bin',
    'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1',
    'DISABLE_AUTOUPDATER=1',
    'MCP_TIMEOUT=1500',
  ];
  const script = 'mount --bind "$0" /etc && exec env -i "$@"';
  const options = { cwd: join(box, 'repo', start), encoding: 'utf8', input: '', timeout: 60_000 };
  const { stdout, stderr, error } = spawnSync(
    'unshare',
    ['--mount', '--net', 'sh', '-c', script, `${box}/etc`, ...variables, client, ...args],
    options,
  );
  if (error) throw error;
  return stdout + stderr;
}

/** Writes text as it is and other values as JSON. A text that starts with `#!` becomes executable. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

function placeInMachine(name) {
  if (name.startsWith('managed/')) return name.replace('managed', 'etc/claude-code');
  return name.startsWith('home/') ? name : `repo/${name}`;
}

/** Of the files, `managed/…` go to the system's folder, `home/…` to the user's home and the rest into a repository. */
export function inScratchMachine(files, start, use) {
  const box = mkdtempSync(join(tmpdir(), 'mcpolint-client-'));
  try {
    for (const name of ['etc', 'home', 'repo']) mkdirSync(join(box, name));
    copyFileSync('/etc/passwd', join(box, 'etc/passwd'));
    const trusted = ['', start].map((folder) => [join(box, 'repo', folder), { hasTrustDialogAccepted: true }]);
    writeFileSync(join(box, 'home/.claude.json'), JSON.stringify({ projects: Object.fromEntries(trusted) }));
    writeFiles(
      box,
      Object.fromEntries(Object.entries(files).map(([name, content]) => [placeInMachine(name), content])),
    );
    for (const args of [
      ['init', '-q'],
      ['add', '-A', '-f'],
    ])
      execFileSync('git', args, { cwd: join(box, 'repo') });
    return use(box);
  } finally {
    rmSync(box, { recursive: true, force: true });
  }
}

export function clientVersion(client) {
  const output = inScratchMachine({}, '', (box) => runIsolated(client, box, '', ['--version']));
  const [version] = /^\d+\.\d+\.\d+/.exec(output) ?? [];
  if (!version) throw new Error(`The client did not start: ${output}`);
  return version;
}

/** The names that the client loads unasked, and those that it asks about, when started in the folder `start`. */
export function askClient(client, { files, start = '' }) {
  const output = inScratchMachine(files, start, (box) => runIsolated(client, box, start, ['mcp', 'list']));
  if (!/MCP server|could not be parsed/.test(output)) throw new Error(`The client did not answer: ${output}`);
  const rows = [...output.matchAll(ROW)];
  const named = (test) => rows.flatMap(([, name, mark]) => (test(mark) ? name : [])).sort();
  return { loads: named((mark) => mark !== PENDING), asks: named((mark) => mark === PENDING) };
}
