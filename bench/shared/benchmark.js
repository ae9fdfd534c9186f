import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { installPeers } from './peers.js';
import { Scratch } from './scratch.js';

const OFFLINE_MARK = 'MCPOLINT_BENCH_OFFLINE';
const COMMON_OPTIONS = { 'no-peers': { type: 'boolean' }, keep: { type: 'boolean' }, help: { type: 'boolean' } };

/** Starts this script again without a network, so that no timed process pays for the namespace. */
function restartOffline() {
  const flag = ['-n', '-rn'].find((flag) => spawnSync('unshare', [flag, 'true']).status === 0);
  if (!flag) return undefined;
  const env = { ...process.env, [OFFLINE_MARK]: '1' };
  return spawnSync('unshare', [flag, process.execPath, ...process.argv.slice(1)], { env, stdio: 'inherit' });
}

function describeMachine(offline) {
  const network = offline
    ? 'Run in an empty network namespace'
    : 'Run WITH the network reachable, as `unshare` is not available';
  const machine = `${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;
  return `Node ${process.version} on ${machine}. ${network}, with a scratch home.\n`;
}

export function wholeNumber(text, name) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number above 0, not "${text}"`);
  return Number(text);
}

/** What both benchmarks do around their work: read options, install the peers, go offline, clean up. */
export function benchmark({ usage, options, run }) {
  try {
    const { values, positionals } = parseArgs({ options: { ...COMMON_OPTIONS, ...options }, allowPositionals: true });
    if (values.help) return console.log(usage);
    const withPeers = !values['no-peers'];
    if (withPeers) installPeers();
    const offline = OFFLINE_MARK in process.env;
    const restarted = offline ? undefined : restartOffline();
    if (restarted) process.exit(restarted.status ?? 1);
    console.log(describeMachine(offline));
    const scratch = new Scratch();
    try {
      run({ ...values, positionals, withPeers, scratch });
    } finally {
      scratch.close(values);
    }
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
