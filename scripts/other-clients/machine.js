// Runs a client on a scratch machine. Needs root, `unshare` and `ip`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { inScratchMachine, writeFiles } from '../isolated-client.js';

const TIME_LIMIT_MS = 90_000;

/** The scratch machine is mounted at /tmp, so that a recording holds the same paths on every run. */
export const REPOSITORY = '/tmp/repo';
export const PACKAGES = '/tmp/node_modules';

/** Takes the scratch machine, the packages, Node and a shell script. The mounts come first, since /tmp may hold them. */
const ENTER_MACHINE = [
  'ip link set lo up',
  'mount --bind -o ro "$2" "$1/node_modules"',
  'mount --bind "$3" "$1/bin/node"',
  'mount --bind "$1/etc" /etc',
  'mount --rbind "$1" /tmp',
  `cd ${REPOSITORY}`,
  'exec env -i HOME=/tmp/home PATH=/tmp/bin:/usr/bin:/bin sh -c "$4"',
].join(' && ');

const MACHINE_FILES = {
  'bin/node': '',
  'bin/note': '#!/bin/sh\necho "$1" >>/tmp/ran\n',
  ran: '',
  'etc/hosts': '127.0.0.1 localhost a.example.com b.example.com c.example.com\n',
  'etc/passwd': 'root:x:0:0::/tmp/home:/bin/sh\n',
};

/**
 * The shell script gets private mount, network and process namespaces, an empty environment and a scratch home.
 * The files (see `inScratchMachine`) can use the command `note WORD`; `ran` holds the words of those that ran.
 */
export function runOnMachine(packages, files, script) {
  return inScratchMachine(files, '', (box) => {
    writeFiles(box, MACHINE_FILES);
    mkdirSync(join(box, 'node_modules'));
    const namespaces = ['--mount', '--net', '--pid', '--kill-child', '--mount-proc'];
    const command = ['sh', '-c', ENTER_MACHINE, 'sh', box, packages, process.execPath, script];
    const { status, stdout, stderr, error } = spawnSync('unshare', [...namespaces, ...command], {
      env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' },
      encoding: 'utf8',
      input: '',
      timeout: TIME_LIMIT_MS,
      killSignal: 'SIGKILL',
    });
    if (error) throw error;
    const noted = readFileSync(join(box, 'ran'), 'utf8').split('\n').filter(Boolean);
    return {
      status,
      stdout: stripVTControlCharacters(stdout),
      stderr: stripVTControlCharacters(stderr),
      ran: [...new Set(noted)].sort(),
    };
  });
}
