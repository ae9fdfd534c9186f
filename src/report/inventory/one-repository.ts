// Is this clone safe to open?
import type { When } from '../../model/finding.js';
import { inPlaceOrder, type Inventory } from '../../model/inventory.js';
import { count, listOf, visible } from '../../text/wording.js';
import { type ItemUse, oncePerPlace, specOf, usesOf, WHEN_WORDS } from '../inventory-uses.js';
import type { Style } from '../style.js';
import { clipped, fewOf, findingsText, hasError, placeText, section, table } from './layout.js';

/** What opening the folder can start is listed in full. Of the rest, a catalogue of plugins has hundreds. */
const SECTIONS: Record<When, { heading: string; most: number }> = {
  unasked: { heading: 'Runs unasked, once the folder is trusted', most: Infinity },
  prompt: { heading: 'Runs after a prompt, or with none in an unattended run', most: Infinity },
  use: { heading: 'Runs when someone uses it', most: 15 },
  installed: { heading: 'Runs only for those who install or deploy it', most: 15 },
  never: { heading: 'Does not start', most: 15 },
};
const LONGEST_NAME = 48;
const MOST_UNSEEN = 10;
const LONGEST_TARGET = 120;

/** Its name is shown beside this, and says it all where the repository doesn't declare the marketplace. */
function sourceOfPlugin({ item: { id }, name, version, via = [] }: ItemUse): string {
  const place = version ? `${id} at ${version}` : id;
  return visible([...(id === name ? [] : [place]), ...via.map(specOf)].join(', '));
}

/** What a cut takes off a command line is said again, if it is a package, a script or a host. */
function whatItRuns(use: ItemUse, sharing: readonly ItemUse[], longest: number): string {
  const { item, target = item.id, reaches = [] } = use;
  if (item.kind === 'plugin') return sourceOfPlugin(use);
  const shown = clipped(target, longest);
  const isShown = (name: string): boolean => shown.includes(name.replace(/^[a-z]+:(\/\/)?/, ''));
  const subjects = sharing.filter(({ item: { idType } }) => idType !== 'command' && idType !== 'name');
  const ids = shown.endsWith('…') ? subjects.map((each) => each.item.id) : [];
  const unseen = [...new Set([...ids, ...reaches])].filter((name) => !isShown(name));
  return unseen.length > 0 ? `${shown} (${fewOf(unseen, MOST_UNSEEN)})` : shown;
}

function sectionOn(when: When, uses: readonly ItemUse[], style: Style): string[] {
  const { heading, most } = SECTIONS[when];
  const byLine = Map.groupBy(uses, (use) => `${placeText(use)} ${use.target}`);
  const places = oncePerPlace(uses);
  const errorsFirst = places.toSorted((a, b) => Number(hasError(b)) - Number(hasError(a)) || inPlaceOrder(a, b));
  const listed = errorsFirst.slice(0, most).sort(inPlaceOrder);
  const longest = most === Infinity ? Infinity : LONGEST_TARGET;
  const rows = listed.map((use) => {
    const runs = whatItRuns(use, byLine.get(`${placeText(use)} ${use.target}`) ?? [], longest);
    return [
      placeText(use),
      `${use.item.kind} ${clipped(use.name, LONGEST_NAME)}`,
      `${runs}  ${findingsText(use, style)}`.trim(),
    ];
  });
  const unlisted = places.length - listed.length;
  return section(
    `${heading} (${places.length})`,
    table(rows),
    style,
    unlisted > 0 && `${unlisted} more; --format csv lists all`,
  );
}

export function repositorySections(inventory: Inventory, style: Style): string[] {
  const byWhen = Map.groupBy(usesOf(inventory), ({ when }) => when);
  return (Object.keys(SECTIONS) as When[]).flatMap((when) => sectionOn(when, byWhen.get(when) ?? [], style));
}

export function repositorySummary(inventory: Inventory): string {
  const places = oncePerPlace(usesOf(inventory));
  const byWhen = Map.groupBy(places, ({ when }) => when);
  const amountOf = (when: When): number => byWhen.get(when)?.length ?? 0;
  const nothing = inventory.unread ? 'nothing that could be read runs' : 'nothing runs';
  const lead = amountOf('unasked') > 0 ? count(amountOf('unasked'), 'thing runs', 'things run') : nothing;
  const later = (['prompt', 'use', 'installed'] as const).filter((when) => amountOf(when) > 0);
  const rest = listOf(later.map((when) => `${amountOf(when)} ${WHEN_WORDS[when]}`));
  const errors = places.filter(hasError).length;
  const faults =
    errors > 0 ? ` ${count(errors, 'use has an error', 'uses have errors')}; "mcpolint --no-config" says why.` : '';
  return `In ${visible(inventory.repositories.join())}, ${lead} unasked${rest && `; ${rest}`}.${faults}`;
}
