// Finds the entries that are about a resource.
import { spend } from '../limits/effort.js';
import type { Overlap, Resource, Selector } from '../model/access.js';
import { cached } from '../text/collections.js';
import { hostOf } from '../text/hosts.js';

export interface Match<Entry extends Selector> {
  entry: Entry;
  resource: Resource;
  /** How many of the versions that the resource could be the entry is about. */
  overlap: Overlap;
}

const TRIED_ON_ALL = '*';

/** The last two labels, as the pattern that covers all hosts below them. */
function domainShelfOf(host: string): string {
  return `*.${host.split('.').slice(-2).join('.')}`;
}

/** An entry for one package, host or domain is looked up by that name, so that a long list stays quick. */
function shelfOf({ kind, pattern }: Selector): string {
  if (kind === 'host' && /^\*\.[^*.]+\.[^*]+$/.test(pattern)) return domainShelfOf(pattern);
  const isOneName = !pattern.includes('*') && !pattern.startsWith('go:');
  return (kind === 'package' || kind === 'host') && isOneName ? pattern : TRIED_ON_ALL;
}

const indexes = new WeakMap<readonly Selector[], Map<string, Selector[]>>();

function candidatesFor<Entry extends Selector>({ name, url }: Resource, entries: readonly Entry[]): Entry[] {
  const index = cached(indexes, entries, () => Map.groupBy(entries, shelfOf));
  const host = url ? hostOf(url).toLowerCase() : '';
  const shelves = new Set([name, host, domainShelfOf(host), TRIED_ON_ALL]);
  return [...shelves].flatMap((shelf) => index.get(shelf) ?? []) as Entry[];
}

/** The entries that name the resource, also those whose versions it lies outside of. */
export function matchesFor<Entry extends Selector>(resource: Resource, entries: readonly Entry[]): Match<Entry>[] {
  const candidates = candidatesFor(resource, entries);
  spend(candidates.length);
  return candidates
    .filter((entry) => entry.names(resource))
    .map((entry) => ({
      entry,
      resource,
      overlap: entry.versions?.overlapWith(resource.asked ?? { exact: false }) ?? 'all',
    }));
}
