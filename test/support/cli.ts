import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { cleanEnv } from './repository.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = `${PROJECT}dist/cli.js`;

export function spawn(program: string, args: string[], cwd: string, env: Record<string, string> = {}) {
  const run = spawnSync(program, args, {
    cwd,
    env: { ...cleanEnv, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 110_000,
  });
  return { code: run.status, stdout: run.stdout, stderr: run.stderr, all: run.stdout + run.stderr };
}

/** Runs the bundle, as users do. */
export const mcpolint = (cwd: string, args: string[] = [], env: Record<string, string> = {}) =>
  spawn(process.execPath, [CLI, ...args], cwd, env);

export const isInstalled = (program: string) => !spawnSync(program, ['--version']).error;
