// What the two tables show: how each groups the uses, its columns, and the columns of an opened row.
import type { Item } from '../../../model/inventory.js';
import { allDefined } from '../../../text/collections.js';
import { counted, figure, repositoriesCounted } from '../../figures.js';
import { type ItemUse, repositoryCount, specOf } from '../../inventory-uses.js';
import { AGAINST_POLICY, EXPOSURE_LABELS, KIND_LABELS, LEVEL_LABELS, WHEN_LABELS } from '../labels.js';
import { aside, code, place, type Scale, scaleOf, shortList } from './cells.js';
import type { Child } from './dom.js';

/** One row of a table, with the uses that pass the filters. */
export interface Group {
  key: Item | string;
  title: string;
  uses: ItemUse[];
}

export interface Column {
  label: string;
  className: string;
  cell: (group: Group) => Child[];
  /** Texts sort from A to Z at first, and numbers from the largest down. */
  sortKey: (group: Group) => string | number;
}

export interface UseColumn {
  label: string;
  cell: (use: ItemUse) => Child[];
}

export interface View {
  counted: (amount: number) => string;
  /** `repositories` are to be listed even if they use nothing. */
  groupsOf: (uses: readonly ItemUse[], repositories: readonly string[]) => Group[];
  /** The first is the row's title. */
  columns: [Column, ...Column[]];
  firstSort: Column;
  useColumns: UseColumn[];
}

const WHEN = scaleOf(WHEN_LABELS, ({ when }) => when);
const LEVEL = scaleOf({ policy: AGAINST_POLICY, ...LEVEL_LABELS }, (use) => (use.breaksPolicy ? 'policy' : use.level));
const EXPOSURE = scaleOf(EXPOSURE_LABELS, ({ exposure }) => exposure);

function titleColumn(label: string): Column {
  return { label, className: 'title', cell: ({ title }) => [code(title)], sortKey: ({ title }) => title };
}

function numberColumn(label: string, className: string, amountOf: (uses: ItemUse[]) => number): Column {
  const sortKey = ({ uses }: Group): number => amountOf(uses);
  return { label, className: `number ${className}`, cell: (group) => [figure(sortKey(group))], sortKey };
}

function scaleColumn(label: string, className: string, { worstBadge, weight }: Scale): Column {
  return {
    label,
    className: `scale ${className}`,
    cell: ({ uses }) => worstBadge(uses),
    sortKey: ({ uses }) => weight(uses),
  };
}

/** Sorts by how many different values a row has. */
function listColumn(label: string, pick: (use: ItemUse) => string | undefined): Column {
  const valuesOf = ({ uses }: Group): string[] => [...new Set(allDefined(uses.map(pick)))];
  const naturalOrder = new Intl.Collator('en', { numeric: true });
  return {
    label,
    className: 'list from-wide',
    cell: (group) => shortList(valuesOf(group).sort((a, b) => naturalOrder.compare(a, b))),
    sortKey: (group) => valuesOf(group).length,
  };
}

function kindOf({ uses: [use] }: Group): string {
  return use ? KIND_LABELS[use.item.kind] : '';
}

function itemGroups(uses: readonly ItemUse[]): Group[] {
  return [...Map.groupBy(uses, ({ item }) => item)].map(([item, own]) => ({ key: item, title: item.id, uses: own }));
}

function repositoryGroups(uses: readonly ItemUse[], repositories: readonly string[]): Group[] {
  const byRepository = Map.groupBy(uses, ({ repository }) => repository);
  const names = new Set([...repositories, ...byRepository.keys()]);
  return [...names].map((name) => ({ key: name, title: name, uses: byRepository.get(name) ?? [] }));
}

/** The version that an address has is its bridge's, and is shown with the bridge. */
function versionOf({ item, version }: ItemUse): string | undefined {
  if (item.idType === 'address') return undefined;
  return version ?? (item.idType === 'package' ? 'unspecified' : undefined);
}

/** What a use runs and reaches, as far as its item doesn't already say it. */
function definitionOf(use: ItemUse): string[] {
  const { item, target, via = [], reaches = [] } = use;
  const version = versionOf(use);
  return allDefined([
    target === item.id ? undefined : target,
    version && `version ${version}`,
    ...via.map((carrier) => `through ${specOf(carrier)}`),
    ...reaches.map((address) => `reaches ${address}`),
  ]);
}

function useColumnsAfter(first: UseColumn, showsExposure: boolean): UseColumn[] {
  // The status `unknown` only says that the use is not Claude Code's to decide.
  const status = (use: ItemUse): Child[] => (use.status === 'unknown' ? [] : [aside(use.status)]);
  return [
    first,
    { label: 'File and line', cell: (use) => [place(use)] },
    { label: 'Definition', cell: (use) => [code(use.name), ...definitionOf(use).map(aside)] },
    { label: 'Client', cell: (use) => [use.client, ...status(use)] },
    ...(showsExposure ? [{ label: 'Exposure', cell: (use: ItemUse) => EXPOSURE.worstBadge([use]) }] : []),
    { label: 'Runs', cell: (use) => WHEN.worstBadge([use]) },
    { label: 'Findings', cell: (use) => [...LEVEL.worstBadge([use]), ...use.rules.map(aside)] },
  ];
}

export function viewsFor(showsExposure: boolean, isOfMany: boolean): Record<'item' | 'repository', View> {
  const exposure = showsExposure ? [scaleColumn('Exposure', '', EXPOSURE)] : [];
  const runs = scaleColumn('Runs', showsExposure ? 'from-medium' : '', WHEN);
  const findings = scaleColumn('Findings', showsExposure ? 'from-medium' : '', LEVEL);
  const useCount = numberColumn('Uses', 'from-medium', (uses) => uses.length);
  const repositories = isOfMany ? [numberColumn('Repositories', 'from-medium', repositoryCount)] : [];
  const kind = { label: 'Kind', className: 'kind from-wide', cell: (group: Group) => [kindOf(group)], sortKey: kindOf };
  const versions = listColumn('Versions', versionOf);
  return {
    item: {
      counted: (amount) => counted(amount, 'item'),
      groupsOf: itemGroups,
      columns: [titleColumn('Item'), ...exposure, kind, versions, ...repositories, useCount, runs, findings],
      firstSort: exposure[0] ?? repositories[0] ?? runs,
      useColumns: useColumnsAfter({ label: 'Repository', cell: ({ repository }) => [code(repository)] }, showsExposure),
    },
    repository: {
      counted: repositoriesCounted,
      groupsOf: repositoryGroups,
      columns: [
        titleColumn('Repository'),
        ...exposure,
        showsExposure ? versions : listColumn('Clients', ({ client }) => client),
        numberColumn('Items', 'from-medium', (uses) => new Set(uses.map(({ item }) => item)).size),
        useCount,
        runs,
        findings,
      ],
      firstSort: exposure[0] ?? runs,
      useColumns: useColumnsAfter(
        { label: 'Item', cell: ({ item }) => [code(item.id), aside(KIND_LABELS[item.kind])] },
        showsExposure,
      ),
    },
  };
}

/** What needs attention comes first in an opened row. */
export function inOrderOfConcern(uses: readonly ItemUse[]): ItemUse[] {
  const weighed = uses.map((use) => ({
    use,
    exposure: EXPOSURE.weight([use]),
    when: WHEN.weight([use]),
    level: LEVEL.weight([use]),
  }));
  weighed.sort((a, b) => b.exposure - a.exposure || b.when - a.when || b.level - a.level);
  return weighed.map(({ use }) => use);
}
