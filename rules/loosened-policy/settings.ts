import { canonical, type Node } from '../../src/model/document.js';
import type { ConfigFile } from '../../src/model/file.js';
import type { Repository } from '../../src/model/repository.js';
import { ROLES } from '../../src/model/roles.js';
import type { Base } from '../../src/model/rule.js';
import type { FolderPolicy, PolicyList } from '../../src/model/settings.js';
import { allDefined } from '../../src/text/collections.js';
import { quote } from '../../src/text/wording.js';
import { loosenedGuards } from './guard-settings.js';
import { type Loosening, missingFrom } from './loosening.js';

const keyAndValueOf = (node: Node): string => `${node.key}:${canonical(node.value)}`;

function entriesOf(lists: readonly PolicyList[]): Node[] {
  return lists.flatMap(({ entries }) => entries.map(({ node }) => node));
}

/** An unchanged file is one document in both revisions, so a long list that every folder shares costs nothing. */
function entriesMissingFrom(lists: readonly PolicyList[], others: readonly PolicyList[]): Node[] {
  const unchanged = new Set(others.map(({ node }) => node));
  const changed = entriesOf(lists.filter(({ node }) => !unchanged.has(node)));
  return changed.length > 0 ? missingFrom(changed, entriesOf(others), keyAndValueOf) : [];
}

function locksOf({ managed }: FolderPolicy): Node[] {
  const flags = allDefined(managed.flatMap(({ lock, pluginOnly }) => [lock, pluginOnly]));
  return flags.filter(({ on }) => on).map(({ node }) => node);
}

function rejectionsOf({ settings }: FolderPolicy): Node[] {
  return settings.flatMap(({ rejected }) => [...rejected.values()]);
}

function* loosenedBetween(before: FolderPolicy, after: FolderPolicy): Iterable<Loosening> {
  for (const node of entriesMissingFrom(before.deny, after.deny)) {
    yield { node, what: 'removes a deniedMcpServers entry', isEntry: true };
  }
  for (const node of missingFrom(rejectionsOf(before), rejectionsOf(after), keyAndValueOf)) {
    yield { node, what: 'removes a disabledMcpjsonServers entry', isEntry: true };
  }
  yield* loosenedGuards(before, after);
  for (const node of missingFrom(locksOf(before), locksOf(after), ({ key = '' }) => key)) {
    yield { node, what: `removes the lock ${node.key}` };
  }
  const exclusive = before.managed.find((set) => set.exclusive)?.exclusive;
  if (exclusive && !after.managed.some((set) => set.exclusive)) {
    yield { node: exclusive, what: 'removes managed-mcp.json, which shut out all other servers' };
  }
  const [allowlist] = before.allow;
  if (allowlist && after.allow.length === 0) {
    yield { node: allowlist.node, what: 'removes the allowlist, so every server is admitted' };
  }
  if (!allowlist) return;
  for (const node of entriesMissingFrom(after.allow, before.allow)) {
    yield { node, what: 'widens the allowlist', isEntry: true };
  }
}

/** Compares the policy in force in each folder that has any, so that an entry which only moves between files is no loss. */
export function* loosenedSettings(base: Base, head: Repository): Iterable<Loosening> {
  const isPolicy = ({ role }: ConfigFile): boolean => ROLES[role].isPolicy;
  const folders = [...base.files, ...head.files].filter(isPolicy).map(({ folder }) => folder);
  const inUse = new Set(head.files.map(({ folder }) => folder));
  // What a broken file loses is for invalid-config to say.
  const broken = new Set(head.settings.filter(({ voided }) => voided).map(({ file }) => file.document.path));
  for (const folder of new Set(['', ...folders])) {
    // A project that is gone altogether has nothing left to guard.
    if (folder !== '' && !inUse.has(folder) && !head.projects.has(folder)) continue;
    for (const change of loosenedBetween(base.policyAt(folder), head.policyAt(folder))) {
      if (!broken.has(change.node.document.path)) yield change;
    }
  }
  for (const [folder, formerFolder] of base.formerFolders) {
    const move = `moves configuration from ${quote(formerFolder)} to ${folder === '' ? 'the root' : quote(folder)}`;
    for (const change of loosenedBetween(base.policyAt(formerFolder), head.policyAt(folder))) {
      yield { ...change, what: `${move}, which ${change.what}` };
    }
  }
}
