// Runs Claude Code headless (`claude -p`) against a mock, and reports what it ran and reached. Needs root, `unshare` and `ip`.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchMachine, writeFiles } from './isolated-client.js';

const TIME_LIMIT_MS = 300_000;

/** The scratch machine is mounted at /tmp, so that a recording holds the same paths on every run. */
const REPOSITORY = '/tmp/repo';

/** Takes the scratch machine, the client and Node. The last two are mounted first, since /tmp may hold them. */
const ENTER_MACHINE = [
  'ip link set lo up',
  'mount --bind "$2" "$1/client"',
  'mount --bind "$3" "$1/node"',
  'mount --bind "$1/etc" /etc',
  'mount --rbind "$1" /tmp',
  `cd ${REPOSITORY}`,
  'exec env -i /tmp/node /tmp/headless/run.js',
].join(' && ');

const MACHINE_FILES = {
  client: '',
  node: '',
  'package.json': { type: 'module' },
  'etc/hosts': '127.0.0.1 localhost a.example.com b.example.com c.example.com d.example.com\n',
  'etc/passwd': 'root:x:0:0::/tmp/home:/bin/bash\n',
  // NUL separates the values, because no argument or variable can hold one.
  'bin/note': `#!/bin/sh
record=$(/bin/mktemp -d /tmp/ran/XXXXXXXX)
printf '%s\\0' "$@" >"$record/args"
/usr/bin/env -0 >"$record/env"
`,
  'bin/mark': '#!/bin/sh\nexec /tmp/bin/note "$@"\n',
  // The argument tells a script that NODE_OPTIONS loads which process it is in.
  'bin/serve': '#!/bin/sh\n/tmp/bin/note "$@"\nexec /tmp/node /tmp/headless/stdio-server.js --serve\n',
};

function readRecord(folder, variables) {
  const valuesOf = (name) => readFileSync(join(folder, name), 'utf8').split('\0').slice(0, -1);
  const environment = valuesOf('env').map((assignment) => assignment.split(/=(.*)/s, 2));
  return { args: valuesOf('args'), env: Object.fromEntries(environment.filter(([name]) => variables.includes(name))) };
}

/**
 * The client gets private mount, network and process namespaces, an empty environment, a scratch home and a dummy key.
 * All that it can reach is the mock in `headless/mock.js`, at 127.0.0.1 and at a.example.com to d.example.com.
 *
 * A scenario has `files` (see `inScratchMachine`), and optionally:
 * - `turns`: the model's answers in order, each a list of tool calls `{ name, input }`. After them it only says "done".
 * - `prompt`, `args` and `env`: what the user types, and the variables of the user's shell.
 * - `trusted`: false for a folder whose trust dialog was never accepted.
 * - `variables`: the names whose values are recorded for each command that ran.
 *
 * Its files can use three commands: `note ARG…` and `mark ARG…` record that they ran, and `serve ARG…` also acts as an
 * MCP server. Code that can start no command may create a file in /tmp/ran, whose name is reported under `touched`.
 */
export function runHeadless(client, { files, trusted = true, variables = [], ...session }) {
  return inScratchMachine(files, '', (box) => {
    const projects = trusted ? { [REPOSITORY]: { hasTrustDialogAccepted: true } } : {};
    const userState = files['home/.claude.json'] ?? { projects };
    writeFiles(box, { ...MACHINE_FILES, 'home/.claude.json': userState, 'session.json': session });
    cpSync(new URL('headless', import.meta.url), join(box, 'headless'), { recursive: true });
    mkdirSync(join(box, 'ran'));

    const namespaces = ['--mount', '--net', '--pid', '--kill-child', '--mount-proc'];
    const run = spawnSync('unshare', [...namespaces, 'sh', '-c', ENTER_MACHINE, 'sh', box, client, process.execPath], {
      env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' },
      encoding: 'utf8',
      timeout: TIME_LIMIT_MS,
      killSignal: 'SIGKILL',
    });
    if (run.status !== 0) throw new Error(`The client did not finish: ${run.error ?? run.stderr}`);

    const traces = readdirSync(join(box, 'ran'), { withFileTypes: true });
    const touched = traces.filter((trace) => trace.isFile()).map(({ name }) => name);
    const records = traces.filter((trace) => trace.isDirectory());
    const ran = records.map(({ name }) => readRecord(join(box, 'ran', name), variables));
    ran.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    return { ran, touched, ...JSON.parse(readFileSync(join(box, 'outcome.json'), 'utf8')) };
  });
}
