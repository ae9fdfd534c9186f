// The answer that the page leads with: one sentence, and the figures behind it.
import type { Exposure, Inventory, Use } from '../../model/inventory.js';
import { counted, figure, repositoriesCounted } from '../figures.js';
import { answersQuery, hasFindings, repositoryCount, runsUnasked } from '../inventory-uses.js';
import { EXPOSURE_LABELS, keysOf } from './labels.js';

export interface Total {
  label: string;
  amount: number;
  detail: string;
  /** The class that colours the amount, unless it is zero. */
  tone?: string;
}

export interface Lead {
  headline: string;
  totals: Total[];
}

/** As in "3 of 76 repositories run", with the verb in the right number. */
function repositoriesThat(amount: number, { repositories }: Inventory, singular: string, plural: string): string {
  if (repositories.length === 1) return `This repository ${singular}`;
  return `${figure(amount)} of ${repositoriesCounted(repositories.length)} ${amount === 1 ? singular : plural}`;
}

/** Where an all-clear holds, which is not in what couldn't be read. */
function extentOf({ repositories, unread = [], failures = [] }: Inventory): string {
  return unread.length + failures.length > 0
    ? 'in what could be read'
    : `in ${repositoriesCounted(repositories.length)}`;
}

function generalHeadline(inventory: Inventory, uses: readonly Use[]): string {
  if (uses.length === 0) return `No uses were found ${extentOf(inventory)}`;
  const unasked = repositoryCount(uses.filter(runsUnasked));
  if (unasked === 0) return `Nothing runs unasked ${extentOf(inventory)}`;
  return `${repositoriesThat(unasked, inventory, 'runs', 'run')} something unasked`;
}

function totalOfUses(label: string, uses: readonly Use[], tone: string): Total {
  return { label, amount: uses.length, detail: `in ${repositoriesCounted(repositoryCount(uses))}`, tone };
}

function generalLead(inventory: Inventory, uses: readonly Use[]): Lead {
  const { items, repositories, hasPolicy } = inventory;
  const servers = items.filter(({ kind }) => kind === 'server');
  const clients = new Set(uses.map(({ client }) => client));
  const errors = uses.filter(({ level }) => level === 'error');
  const breaches = uses.filter(({ breaksPolicy }) => breaksPolicy);
  const totals = [
    { label: 'Repositories', amount: repositories.length, detail: `${figure(repositoryCount(uses))} with any use` },
    { label: 'Items', amount: items.length, detail: `with ${counted(servers.length, 'MCP server')}` },
    { label: 'Uses', amount: uses.length, detail: `by ${counted(clients.size, 'client')}` },
    totalOfUses('Unasked uses', uses.filter(runsUnasked), 'unasked'),
    {
      label: 'Uses with findings',
      amount: uses.filter(hasFindings).length,
      detail: `${figure(errors.length)} with an error`,
      tone: 'warning',
    },
    ...(hasPolicy ? [totalOfUses('Uses against policy', breaches, 'error')] : []),
  ];
  return { headline: generalHeadline(inventory, uses), totals };
}

function exposureHeadline(inventory: Inventory, { exposed, possibly, blocked }: Record<Exposure, number>): string {
  if (exposed > 0) {
    const others = possibly > 0 ? `, and ${figure(possibly)} more may be` : '';
    return `${repositoriesThat(exposed, inventory, 'is', 'are')} exposed${others}`;
  }
  if (possibly > 0) return `${repositoriesThat(possibly, inventory, 'is', 'are')} possibly exposed`;
  return `No exposure ${extentOf(inventory)}${blocked > 0 ? ': every use is blocked' : ''}`;
}

function totalOfRepositories(label: string, amount: number, reason: string, tone?: string): Total {
  return { label, amount, detail: `${amount === 1 ? 'repository' : 'repositories'} ${reason}`, tone };
}

/** A repository counts once, under the worst of its uses, so that the totals add up to all of them. */
function exposureLead(inventory: Inventory, uses: readonly Use[]): Lead {
  const { repositories, unread = [] } = inventory;
  const usesByRepository = Map.groupBy(uses, ({ repository }) => repository);
  const partlyRead = new Set(unread.map(({ repository }) => repository));
  const amounts = { exposed: 0, possibly: 0, blocked: 0, unknown: 0, unaffected: 0 };
  for (const repository of repositories) {
    const own = usesByRepository.get(repository) ?? [];
    const worst = keysOf(EXPOSURE_LABELS).find((exposure) => own.some((use) => use.exposure === exposure));
    const seemsSafe = worst === undefined || worst === 'blocked';
    amounts[seemsSafe && partlyRead.has(repository) ? 'unknown' : (worst ?? 'unaffected')] += 1;
  }
  const unknown = totalOfRepositories('Unknown', amounts.unknown, 'not read in full', 'warning');
  const totals = [
    totalOfRepositories(EXPOSURE_LABELS.exposed, amounts.exposed, 'with a matching use', 'exposed'),
    totalOfRepositories(EXPOSURE_LABELS.possibly, amounts.possibly, 'where the version floats', 'possibly'),
    ...(unknown.amount > 0 ? [unknown] : []),
    totalOfRepositories(EXPOSURE_LABELS.blocked, amounts.blocked, 'where it does not run', 'blocked'),
    totalOfRepositories('Not affected', amounts.unaffected, 'with no matching use'),
  ];
  return { headline: exposureHeadline(inventory, amounts), totals };
}

export function leadOf(inventory: Inventory, uses: readonly Use[]): Lead {
  return answersQuery(inventory) ? exposureLead(inventory, uses) : generalLead(inventory, uses);
}
