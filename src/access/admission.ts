// `allow`, which binds the servers and the plugins of every client.
import type { AccessEntry, AccessList, Resource } from '../model/access.js';
import { approvalGroupOf } from '../model/approvals.js';
import { type Capability, isServer, needsReview } from '../model/capability.js';
import { hasAllowList, type Layer } from '../model/configuration.js';
import type { Repository } from '../model/repository.js';
import { recordsApproving } from '../policy/approvals.js';
import { cached, firstOf } from '../text/collections.js';
import { type Match, matchesFor } from './matching.js';
import { withPackageSources } from './package-sources.js';
import { resourcesOf } from './resources.js';

/** Why one configuration's `allow` keeps a capability out. */
export interface Refusal {
  layer: Layer;
  list: AccessList;
  /** All that it runs or reaches and no entry admits. */
  resources: [Resource, ...Resource[]];
}

const ridersByRepository = new WeakMap<readonly Capability[], Map<unknown, Capability[]>>();

/** A helper runs whenever its server connects, so it is a part of what the server runs. */
function helpersOf(capability: Capability, { capabilities }: Repository): Capability[] {
  if (!isServer(capability) || !capability.helper) return [];
  const riders = cached(ridersByRepository, capabilities, () => Map.groupBy(capabilities, ({ server }) => server));
  return (riders.get(capability) ?? []).filter(({ kind }) => kind === 'command');
}

/** The resources that each need an entry. */
export function resourcesToAdmit(capability: Capability, repository: Repository): Resource[] {
  const parts = [capability, ...helpersOf(capability, repository)];
  const all = parts.flatMap((part) => withPackageSources(resourcesOf(part), part, repository));
  const needed = all.filter(({ isBridge }) => !isBridge);
  return needed.length > 0 ? needed : [{ kind: 'other', name: 'names nothing that it runs', node: capability.node }];
}

/** A variable in a version can also name another package, as `npm:other` does. */
function admits({ entry, resource: { asked }, overlap }: Match<AccessEntry>): boolean {
  if (asked?.version?.includes('$')) return false;
  return !entry.versions || (overlap === 'all' && asked?.exact === true);
}

function refusalBy(layer: Layer, resources: readonly Resource[]): Refusal | undefined {
  const list = layer.allow;
  if (!list) return undefined;
  const [first, ...rest] = resources.filter((resource) => !matchesFor(resource, list.entries).some(admits));
  return first && { layer, list, resources: [first, ...rest] };
}

function isBound(capability: Capability, { configuration }: Repository): boolean {
  const isServerOrPlugin = capability.kind === 'server' || capability.kind === 'plugin';
  return isServerOrPlugin && needsReview(capability) && hasAllowList(configuration);
}

/** An approval makes an exception to the `allow` beside it or below it. A repository's makes none to its organisation's. */
function isExcepted(capability: Capability, { layer }: Refusal, repository: Repository): boolean {
  const mayExcept = repository.configuration.filter((other) => other === layer || other.organisation);
  const records = mayExcept.flatMap(({ approvals }) => approvals[approvalGroupOf(capability)] ?? []);
  return records.some((approvals) => recordsApproving(capability, approvals, repository).length > 0);
}

const knownRefusals = new WeakMap<Capability, Refusal[]>();

function refusalsOf(capability: Capability, repository: Repository): Refusal[] {
  return cached(knownRefusals, capability, () => {
    const resources = resourcesToAdmit(capability, repository);
    return repository.configuration.flatMap((layer) => refusalBy(layer, resources) ?? []);
  });
}

/** Whether there is an `allow`, and each one admits the capability by its entries. It then needs no approval. */
export function isAdmitted(capability: Capability, repository: Repository): boolean {
  return isBound(capability, repository) && refusalsOf(capability, repository).length === 0;
}

/** The `allow` that keeps the capability out, if one does. The organisation's comes first. */
export function refusalOf(capability: Capability, repository: Repository): Refusal | undefined {
  if (!isBound(capability, repository)) return undefined;
  return firstOf(refusalsOf(capability, repository), (refusal) =>
    isExcepted(capability, refusal, repository) ? undefined : refusal,
  );
}
