// Who is exposed to this package or host?
import { type Exposure, inPlaceOrder, type Inventory } from '../../model/inventory.js';
import { count, listOf, visible } from '../../text/wording.js';
import { repositoriesCounted } from '../figures.js';
import { type ItemUse, repositoriesOf, specOf, usesOf, WHEN_WORDS } from '../inventory-uses.js';
import type { Style } from '../style.js';
import { clipped, placeText, section, table } from './layout.js';

/** The worst comes first. */
const EXPOSURES: Record<Exposure, { heading: string; inSummary: string }> = {
  exposed: { heading: 'Exposed', inSummary: 'exposed' },
  possibly: { heading: 'Possibly exposed, because the file does not fix the version', inSummary: 'possibly exposed' },
  blocked: { heading: 'Blocked, so the client does not start it', inSummary: 'with only blocked uses' },
};
const LONGEST_ID = 80;

function rowOf(use: ItemUse): string[] {
  const { repository, item, version, client, when, status, exposure } = use;
  const what = item.idType === 'package' ? specOf({ id: item.id, version }) : item.id;
  const how = `${client} ${item.kind} "${visible(use.name)}", ${exposure === 'blocked' && status !== 'unknown' ? status : WHEN_WORDS[when]}`;
  return [visible(repository), placeText(use), clipped(what, LONGEST_ID), how];
}

export function exposureSections(inventory: Inventory, style: Style): string[] {
  const byExposure = Map.groupBy(usesOf(inventory).sort(inPlaceOrder), ({ exposure }) => exposure);
  return Object.entries(EXPOSURES).flatMap(([exposure, { heading }]) => {
    const uses = byExposure.get(exposure as Exposure) ?? [];
    return section(`${heading} (${uses.length})`, table(uses.map(rowOf)), style);
  });
}

/** A repository counts once, under the worst of its uses. */
export function exposureSummary(inventory: Inventory): string {
  const { query = [], repositories, unread = [], failures = [] } = inventory;
  const uses = usesOf(inventory);
  const counted = new Set<string>();
  const amounts = Object.entries(EXPOSURES).flatMap(([exposure, { inSummary }]) => {
    const fresh = repositoriesOf(uses.filter((use) => use.exposure === exposure && !counted.has(use.repository)));
    for (const repository of fresh) counted.add(repository);
    return fresh.length > 0 ? `${fresh.length} ${inSummary}` : [];
  });
  const gaps = [
    ...(unread.length > 0 ? [count(unread.length, 'file')] : []),
    ...(failures.length > 0 ? ['some repositories'] : []),
  ];
  const doubt = gaps.length > 0 ? ` The answer is incomplete, because ${listOf(gaps)} could not be read.` : '';
  return `${listOf(query, 'or')}: ${repositoriesCounted(repositories.length)} read, ${listOf(amounts) || 'no use found'}.${doubt}`;
}
