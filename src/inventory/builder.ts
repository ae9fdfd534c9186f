// Gathers the repositories' listings, and groups their uses into items.
import type { CheckedRepository } from '../engine/check/repository.js';
import { joinMasked, Masker, SharedSecrets, visibleMasked } from '../engine/present/masker.js';
import type { Visit } from '../engine/targets/repositories.js';
import type { Selector } from '../model/access.js';
import { inPlaceOrder, type Inventory, type Item, type ItemKind, type Use } from '../model/inventory.js';
import type { Masked, Presented } from '../model/masked.js';
import { Redactor } from '../secrets/mask/redactor.js';
import { compareText } from '../text/collections.js';
import { count, listOf } from '../text/wording.js';
import { isOrganisations, type Listing, listingOf } from './listing.js';
import type { Row } from './uses.js';

const KIND_ORDER: ItemKind[] = ['server', 'hook', 'helper', 'shell', 'task', 'variable', 'plugin'];
const ORGANISATION = '(organisation)';

type PlacedRow = Row & Pick<Presented<Use>, 'repository'>;

/** An address is the same with and without a final slash. */
function itemKeyOf({ kind, idType, id }: Row): string {
  return `${kind} ${idType} ${idType === 'address' ? id.replace(/\/$/, '') : id}`;
}

/** The keys stand in the order in which JSON shows them. */
function useOf(row: PlacedRow): Presented<Use> {
  const { repository, file, line, client, name, version, isPinned, when, status } = row;
  const { rules, errors, level, breaksPolicy, exposure, via, reaches, target } = row;
  const judgement = { when, status, rules, errors, level, breaksPolicy, exposure };
  return { repository, file, line, client, name, version, isPinned, ...judgement, via, reaches, target };
}

function itemsOf(rows: PlacedRow[]): Presented<Item>[] {
  const items = [...Map.groupBy(rows.sort(inPlaceOrder), itemKeyOf).values()].map((alike) => {
    const { kind, id, idType } = alike[0] as PlacedRow;
    return { kind, id, idType, uses: alike.map(useOf) };
  });
  return items.sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || compareText(a.id, b.id));
}

export class InventoryBuilder {
  private readonly listings: Listing[] = [];
  private organisation?: Listing;
  private readonly secrets = new SharedSecrets();
  /** For our own words, and for those of the command line. */
  private readonly masker = new Masker(new Redactor());

  constructor(private readonly query: readonly Selector[]) {}

  add(checked: CheckedRepository, visit: Visit, name: string | undefined): void {
    const { query } = this;
    const { files } = checked.repository;
    for (const { document } of files) this.secrets.learn(checked.redactor.secretsOf(document));
    if (!this.organisation && files.some(isOrganisations)) {
      const listing = listingOf(checked, visit, { query, name: ORGANISATION, includes: isOrganisations });
      this.organisation = { ...listing, notices: [], otherErrors: [] };
    }
    const onlyHoldsRepositories =
      !checked.target.inGit && visit.trees.nested.length > 0 && files.every(isOrganisations);
    if (onlyHoldsRepositories) return;
    this.listings.push(listingOf(checked, visit, { query, name, includes: (file) => !isOrganisations(file) }));
  }

  finish(): Presented<Inventory> {
    const repositories = this.withDistinctNames();
    const all = this.organisation ? [...repositories, this.organisation] : repositories;
    const unread = all.flatMap(({ name, gaps }) =>
      gaps.map(({ file }) => ({ repository: name, file: this.secrets.hide(file) })),
    );
    const query = this.query.map(({ pattern, versions }) => (versions ? `${pattern}@${versions.text}` : pattern));
    return {
      items: itemsOf(all.flatMap(({ name, rows }) => rows.map((row) => this.placed(row, name)))),
      repositories: repositories.map(({ name }) => name).sort(compareText),
      notices: [...new Set([...all.flatMap((listing) => this.noticesOf(listing)), ...this.overallNotices(all)])],
      unread: unread.length > 0 ? unread : undefined,
      query: query.length > 0 ? query.map((text) => this.secrets.hide(this.masker.line(text))) : undefined,
    };
  }

  /** Two clones can have one remote, and masking can give two folders one name. */
  private withDistinctNames(): Listing[] {
    const { secrets } = this;
    return [...Map.groupBy(this.listings, ({ name }) => secrets.hide(name))].flatMap(([name, namesakes]) => {
      const folders = namesakes.map(({ folder }) => secrets.hide(folder));
      const areFoldersDistinct = new Set(folders).size === folders.length;
      return namesakes.map((listing, at) => {
        if (namesakes.length === 1) return { ...listing, name };
        const mark = (areFoldersDistinct && folders[at]) || at + 1;
        return { ...listing, name: mark === name ? name : joinMasked([name, mark], '#') };
      });
    });
  }

  private placed(row: Row, repository: Masked): PlacedRow {
    const hide = (text: Masked): Masked => this.secrets.hide(text);
    return {
      ...row,
      repository,
      id: hide(row.id),
      file: hide(row.file),
      name: hide(row.name),
      version: row.version && hide(row.version),
      via: row.via?.map((each) => ({ ...each, id: hide(each.id), version: each.version && hide(each.version) })),
      reaches: row.reaches?.map(hide),
      target: row.target && hide(row.target),
    };
  }

  private noticesOf({ name, gaps, notices }: Listing): Masked[] {
    const own = [...gaps.map(({ notice }) => notice), ...notices].map((notice) => this.secrets.hide(notice));
    return this.listings.length > 1 ? own.map((notice) => joinMasked([visibleMasked(name), notice], ': ')) : own;
  }

  private overallNotices(listings: readonly Listing[]): Masked[] {
    const otherErrors = this.query.length > 0 ? [] : listings.flatMap((listing) => listing.otherErrors);
    const otherRules = listOf([...new Set(otherErrors)].sort());
    const openAddresses = listings.reduce((sum, listing) => sum + listing.openAddresses, 0);
    const notices = [
      otherErrors.length > 0 &&
        `Settings and whole files have ${count(otherErrors.length, 'error')} (${otherRules}); see "mcpolint --no-config".`,
      openAddresses > 0 && `A variable decides the host of ${count(openAddresses, 'use')}, which no query can match.`,
    ];
    return notices.flatMap((notice) => (notice ? this.masker.line(notice) : []));
  }
}
