import { refusedPolicySubmodule } from '../../source/refusals.js';
import type { Entry, Tree } from '../../source/tree.js';

/**
 * Policy in a submodule is read as it is checked out, for the base too. That holds only while the change leaves the
 * submodule at its commit, so one that moves is refused: it could otherwise approve the change that moves it.
 */
export async function movedPolicySubmodules(policyPaths: readonly string[], head: Tree, base: Tree): Promise<Entry[]> {
  const moved = new Set<string>();
  for (const path of policyPaths) {
    const before = await base.submoduleAround(path);
    if (before && before.commit !== (await head.submoduleAround(path))?.commit) moved.add(before.path);
  }
  return [...moved].map(refusedPolicySubmodule);
}
