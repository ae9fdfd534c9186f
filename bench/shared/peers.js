import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { asJson } from './scratch.js';

const SECRETLINT_PRESET = '@secretlint/secretlint-rule-preset-recommend';
export const SECRETLINT_SARIF = '@secretlint/secretlint-formatter-sarif';

const VERSIONS = {
  'ecc-agentshield': '1.6.0',
  'ferret-scan': '2.10.0',
  'claude-code-lint': '0.5.0',
  secretlint: '14.1.0',
  [SECRETLINT_PRESET]: '13.1.0',
  [SECRETLINT_SARIF]: '13.0.5',
};

const { uid, username } = userInfo();
const FOLDER = join(tmpdir(), `mcpolint-peers-${username}`);

/** `exitCodes` are those of a finished scan, with or without findings. */
function peer(name, bin, args, exitCodes) {
  return { label: `${name} ${VERSIONS[name]}`, args: [join(FOLDER, 'node_modules', name, bin), ...args], exitCodes };
}

// The first two are always given a path: without one they scan the home folder.
export const agentshield = peer('ecc-agentshield', 'dist/index.js', ['scan', '--path', '.'], [0, 2]);
export const ferret = peer('ferret-scan', 'bin/ferret.js', ['scan', '.'], [0, 1, 2]);
export const claudelint = peer('claude-code-lint', 'bin/claudelint', ['check-all', '--no-cache'], [0, 1]);
export const secretlint = peer(
  'secretlint',
  'bin/secretlint.js',
  ['--secretlintrcJSON', JSON.stringify({ rules: [{ id: SECRETLINT_PRESET }] })],
  [0, 1],
);

export function withOptions(tool, ...options) {
  return { ...tool, args: [...tool.args, ...options] };
}

export function installPeers() {
  mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
  // The name is predictable, and what is in the folder gets run.
  if (uid >= 0 && lstatSync(FOLDER).uid !== uid) throw new Error(`${FOLDER} belongs to another user`);
  const manifest = asJson({ private: true, dependencies: VERSIONS });
  const receipt = join(FOLDER, 'installed.json');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === manifest) return;
  console.error(`Installing the peers in ${FOLDER}`);
  writeFileSync(join(FOLDER, 'package.json'), manifest);
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: FOLDER,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  writeFileSync(receipt, manifest);
}
