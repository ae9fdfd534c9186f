// Turns one repository's capabilities into masked uses.
import { sourceOf } from '../access/marketplaces.js';
import { resourcesOf } from '../access/resources.js';
import type { Outcome } from '../engine/check/outcome.js';
import { markedLineOf } from '../engine/present/locations.js';
import { joinMasked, type MaskedNames, type Masker } from '../engine/present/masker.js';
import type { Resource, Selector } from '../model/access.js';
import { canRun, type Capability, isServer } from '../model/capability.js';
import { SEVERITY, type Status } from '../model/finding.js';
import type { Carrier, IdType, Item, Use } from '../model/inventory.js';
import type { Masked, Presented } from '../model/masked.js';
import type { Repository } from '../model/repository.js';
import { brief } from '../text/wording.js';
import { isLockedOut } from './locks.js';
import { hitsFor } from './query.js';
import type { Reports } from './reports.js';
import { carriersOf, subjectsOf } from './subjects.js';

/** A use with its item. Its repository gets a name once all are known. */
export type Row = Presented<Required<Omit<Item, 'uses'>> & Omit<Use, 'repository'>>;

type Identity = Pick<Row, 'id' | 'idType' | 'version' | 'isPinned'>;

/** Only a server has a verdict. Anything else gets the word that comes nearest. */
function statusOf(capability: Capability): Status {
  const { skipped, when, file } = capability;
  const server = isServer(capability) ? capability : capability.server;
  if (server) return server.verdict.status;
  if (skipped !== undefined) return 'invalid';
  if (when === 'never') return 'rejected';
  if (file.client.id !== 'claude-code') return 'unknown';
  return when === 'prompt' ? 'asks' : 'loads';
}

function idTypeOf({ kind }: Resource): IdType {
  return kind === 'program' || kind === 'other' ? 'command' : kind;
}

function unlessEmpty<Value>(values: Value[]): Value[] | undefined {
  return values.length > 0 ? values : undefined;
}

/** Describes one capability. */
class UsePresenter {
  private readonly names: MaskedNames;
  private readonly subjects: Resource[];
  private readonly target: Masked;

  constructor(
    private readonly capability: Capability,
    private readonly masker: Masker,
  ) {
    this.names = masker.namesIn(capability);
    this.subjects = subjectsOf(capability);
    this.target = this.names.target();
  }

  identities(): Identity[] {
    const { capability, masker, subjects } = this;
    if (capability.kind === 'plugin') return [this.ofPlugin()];
    if (capability.kind === 'variable') return [{ id: masker.name(capability.name), idType: 'name' }];
    if (subjects.length > 0) return subjects.map((subject) => this.identityOf(subject));
    return [
      this.target.trim()
        ? { id: this.target, idType: 'command' }
        : { id: masker.name(capability.name), idType: 'name' },
    ];
  }

  identityOf(resource: Resource): Identity {
    const bridge = resource.kind === 'address' ? carriersOf(this.capability, this.subjects)[0] : undefined;
    return { id: this.names.idOf(resource), idType: idTypeOf(resource), ...this.versionOf(bridge ?? resource) };
  }

  /** What it runs and reaches besides the item. */
  detailsBeside({ id }: Identity): Pick<Row, 'via' | 'reaches' | 'target'> {
    const { capability, names, subjects, target } = this;
    const carriers = carriersOf(capability, subjects).map((each) => ({
      id: names.idOf(each),
      ...this.versionOf(each),
    }));
    const origins = resourcesOf(capability).flatMap((each) =>
      each.kind === 'address' && each.url?.host ? names.originOf(each.url, each) : [],
    );
    return {
      via: unlessEmpty(carriers.filter((carrier) => carrier.id !== id)),
      reaches: unlessEmpty([...new Set(origins)].filter((origin) => !`${id}/`.startsWith(`${origin}/`))),
      target: target || undefined,
    };
  }

  private versionOf({ asked }: Resource): Presented<Omit<Carrier, 'id'>> {
    if (!asked?.version) return {};
    return { version: this.names.derived(asked.version), isPinned: asked.exact || undefined };
  }

  /** Each repository names a marketplace as it likes, so a plugin is known by where its marketplace is. */
  private ofPlugin(): Identity {
    const { capability, masker, names } = this;
    const [place] = this.subjects;
    if (!place) return { id: masker.name(capability.name), idType: 'name' };
    const { sha, ref } = sourceOf(capability);
    const revision = [sha, ref].find((each) => typeof each === 'string');
    const marketplace = { ...this.identityOf(place), ...(revision && { version: names.derived(revision) }) };
    const plugin = capability.fields?.plugin;
    if (typeof plugin !== 'string') return marketplace;
    const id = joinMasked([masker.name(plugin), marketplace.id], '@');
    return { ...marketplace, id, idType: 'name' };
  }
}

export interface RowContext {
  repository: Repository;
  masker: Masker;
  reports: Reports;
  /** With any, only the uses that match are listed. */
  query: readonly Selector[];
  pathOf: (path: string) => Masked;
}

/** One for each item that the capability uses. */
export function rowsOf(capability: Capability, { repository, masker, reports, query, pathOf }: RowContext): Row[] {
  const isLocked = canRun(capability) && isLockedOut(capability, repository);
  const starts = canRun(capability) && !isLocked;
  const hits = hitsFor(capability, query, starts);
  if (query.length > 0 && hits.length === 0) return [];
  const presenter = new UsePresenter(capability, masker);
  const matching = hits.flatMap(({ found, exposure }) =>
    (found ? [presenter.identityOf(found)] : presenter.identities()).map((identity) => ({ ...identity, exposure })),
  );
  const identities: (Identity & Pick<Row, 'exposure'>)[] = query.length > 0 ? matching : presenter.identities();

  const { form, file, node, name, when } = capability;
  const outcomes = reports.about(capability);
  const ruleIdsOf = (some: readonly Outcome[]): Masked[] =>
    [...new Set(some.map(({ rule }) => rule.id))].sort().map((id) => masker.data(id));
  const shared = {
    kind: form === 'marketplace' ? 'plugin' : form,
    file: pathOf(file.path),
    line: markedLineOf(node),
    client: masker.data(file.client.id),
    name: masker.data(brief(name)),
    when: starts ? when : 'never',
    status: isLocked ? 'blocked' : statusOf(capability),
    rules: ruleIdsOf(outcomes),
    errors: unlessEmpty(ruleIdsOf(outcomes.filter(({ level }) => level === 'error'))),
    level: outcomes.map(({ level }) => level).sort((a, b) => SEVERITY[b] - SEVERITY[a])[0],
    breaksPolicy: isLocked || reports.breaksPolicy(capability) || undefined,
  } as const;
  const distinct = Map.groupBy(identities, ({ id, version }) => `${id}\0${version}`).values();
  return [...distinct].flatMap(([first]) => (first ? { ...shared, ...first, ...presenter.detailsBeside(first) } : []));
}
