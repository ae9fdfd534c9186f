// What the command does when it finds itself on a Node that is too old for it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** The Action shares our code, and GitHub runs that on Node 24. */
const OLDEST_NODE_THAT_WORKS = 24;

export function isNodeTooOld(): boolean {
  return Number.parseInt(process.versions.node) < OLDEST_NODE_THAT_WORKS;
}

/** The `node` that the user's shell would start, if pre-commit has put an environment of its own before it. */
function nodeBehind(hookEnvironment: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // A relative folder would let the scanned repository supply the program.
  const usersOwn = folders.filter((folder) => isAbsolute(folder) && !folder.startsWith(hookEnvironment));
  return usersOwn.map((folder) => join(folder, 'node')).find(existsSync);
}

/**
 * pre-commit prefers a program named `nodejs` to `node`, so it picks a Linux distribution's old Node over the one that
 * the user installed. The run is then handed to the user's. Returns the exit code.
 */
export function leaveOldNode(): number {
  const { NODE_VIRTUAL_ENV: hookEnvironment, ...env } = process.env;
  const node = hookEnvironment && nodeBehind(hookEnvironment);
  if (node) return spawnSync(node, process.argv.slice(1), { env, stdio: 'inherit' }).status ?? 2;
  console.error(`mcpolint: this is Node ${process.versions.node}; install Node 26 or later`);
  return 2;
}
