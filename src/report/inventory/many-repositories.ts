// Who uses what, at which versions?
import type { Inventory, Item } from '../../model/inventory.js';
import { compareText } from '../../text/collections.js';
import { count, visible } from '../../text/wording.js';
import { repositoriesCounted } from '../figures.js';
import { type ItemUse, oncePerPlace, repositoriesOf, repositoryCount, runsUnasked, usesOf } from '../inventory-uses.js';
import type { Style } from '../style.js';
import { clipped, fewOf, hasError, section, table } from './layout.js';

const MOST_ROWS = 15;
const LONGEST_ID = 56;

type Group = [name: string, uses: ItemUse[]];

const HEADINGS = [
  'Servers from packages',
  'Remote servers',
  'Servers from scripts and local programs',
  'Packages that hooks and other commands run',
  'Other hooks and commands',
  'Variables that steer code or traffic',
  'Marketplaces',
  'Plugins',
] as const;

type Heading = (typeof HEADINGS)[number];

/** Most of these are one repository's own, and there are many. */
const LONG_TAILS: readonly Heading[] = [
  'Servers from scripts and local programs',
  'Other hooks and commands',
  'Plugins',
];

function headingOf({ kind, idType }: Item): Heading {
  if (kind === 'variable') return 'Variables that steer code or traffic';
  if (kind === 'plugin') return idType === 'name' ? 'Plugins' : 'Marketplaces';
  if (kind !== 'server') {
    return idType === 'package' ? 'Packages that hooks and other commands run' : 'Other hooks and commands';
  }
  if (idType === 'package') return 'Servers from packages';
  return idType === 'address' ? 'Remote servers' : 'Servers from scripts and local programs';
}

function mostUsedFirst(groups: Iterable<Group>): Group[] {
  const ranked = [...groups].map((group) => ({ group, spread: repositoryCount(group[1]) }));
  ranked.sort(
    (a, b) => b.spread - a.spread || b.group[1].length - a.group[1].length || compareText(a.group[0], b.group[0]),
  );
  return ranked.map(({ group }) => group);
}

/** As in `latest (3), 1.2.0 (1)`, with the number of repositories where they differ. */
function versionsText(uses: ItemUse[]): string {
  const versions = mostUsedFirst(Map.groupBy(uses, ({ version = 'unpinned' }) => clipped(version, 20)));
  return fewOf(
    versions.map(([version, some]) => (versions.length > 1 ? `${version} (${repositoryCount(some)})` : version)),
  );
}

interface Ranking {
  detailOf?: (uses: ItemUse[]) => string;
  /** Where not all fit, what only one repository uses is counted and not listed. */
  prefersShared?: boolean;
}

/** One row for each name: how many repositories use it, and the first of them. */
export function rankedSection(heading: string, groups: Iterable<Group>, style: Style, ranking: Ranking): string[] {
  const { detailOf = () => '', prefersShared } = ranking;
  const ranked = mostUsedFirst(groups);
  const shared = ranked.filter(([, uses]) => repositoryCount(uses) > 1);
  const listed = (prefersShared && ranked.length > MOST_ROWS ? shared : ranked).slice(0, MOST_ROWS);
  const details = listed.map(([, uses]) => detailOf(uses));
  const rows = listed.map(([name, uses], at) => {
    const repositories = repositoriesOf(uses);
    const detail = details.some(Boolean) ? [details[at] ?? ''] : [];
    return [
      String(repositories.length).padStart(3),
      clipped(name, LONGEST_ID),
      ...detail,
      style.faint(fewOf(repositories, 2)),
    ];
  });
  const unlisted = ranked.length - listed.length;
  const spread = listed.length >= shared.length ? ', each in one repository' : '';
  const rest = `${unlisted}${listed.length > 0 ? ' more' : ''}${spread}`;
  return section(`${heading} (${ranked.length})`, table(rows), style, unlisted > 0 && rest);
}

function unaskedSection(places: readonly ItemUse[], style: Style): string[] {
  const unasked = places.filter(runsUnasked);
  const ranked = [...Map.groupBy(unasked, ({ repository }) => repository)].sort(
    (a, b) => b[1].length - a[1].length || compareText(a[0], b[0]),
  );
  const rows = ranked.slice(0, MOST_ROWS).map(([repository, uses]) => {
    const kinds = [...Map.groupBy(uses, ({ item }) => item.kind)].map(([kind, some]) => count(some.length, kind));
    return [visible(repository), kinds.join(', ')];
  });
  const unlisted = ranked.length - rows.length;
  return section(
    `Repositories that run something unasked (${ranked.length})`,
    table(rows),
    style,
    unlisted > 0 && `${unlisted} more`,
  );
}

/** Each bridge as if it were the item, with its own version. */
function bridgeUses(uses: readonly ItemUse[]): ItemUse[] {
  return uses.flatMap((use) =>
    use.item.kind === 'plugin'
      ? []
      : (use.via ?? []).map(({ id, version }) => ({ ...use, version, item: { ...use.item, id } })),
  );
}

export function byId(uses: readonly ItemUse[]): Map<string, ItemUse[]> {
  return Map.groupBy(uses, ({ item }) => item.id);
}

export function rulesText(uses: readonly ItemUse[]): string {
  return fewOf([...new Set(uses.flatMap(({ errors = [] }) => errors))].sort(compareText));
}

export function fleetSections(inventory: Inventory, style: Style): string[] {
  const uses = usesOf(inventory);
  const byHeading = Map.groupBy(uses, ({ item }) => headingOf(item));
  const versionsOfPackage = (some: ItemUse[]): string => (some[0]?.item.idType === 'package' ? versionsText(some) : '');
  const [packages = [], ...others] = HEADINGS.map((heading) =>
    rankedSection(heading, byId(byHeading.get(heading) ?? []), style, {
      detailOf: versionsOfPackage,
      prefersShared: LONG_TAILS.includes(heading),
    }),
  );
  const faulty = uses.filter((use) => hasError(use) && !use.breaksPolicy);
  return [
    ...(uses.length > 0 ? [style.faint('The number before an item is how many repositories use it.'), ''] : []),
    ...packages,
    ...rankedSection('Bridges', byId(bridgeUses(uses)), style, { detailOf: versionsText }),
    ...others.flat(),
    ...unaskedSection(oncePerPlace(uses), style),
    ...rankedSection(
      inventory.hasPolicy ? 'Items with errors of their own' : 'Items with errors',
      byId(faulty),
      style,
      { detailOf: rulesText },
    ),
  ];
}

export function fleetSummary(inventory: Inventory): string {
  const { items, repositories } = inventory;
  const uses = usesOf(inventory);
  const read = `${repositoriesCounted(repositories.length)} read`;
  if (uses.length === 0) return `${read}, and nothing was found that they run or reach.`;
  const unasked = repositoryCount(uses.filter(runsUnasked));
  const totals = `${count(items.length, 'item')} in ${count(uses.length, 'use')}`;
  return `${read}: ${totals}; ${count(unasked, 'repository runs', 'repositories run')} something unasked. --format html or csv lists every use.`;
}
