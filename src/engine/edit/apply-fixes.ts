import { spliceForEdit } from '../../document/edits.js';
import type { Document } from '../../model/document.js';
import type { Edit, Fix } from '../../model/fix.js';
import { applySplices, type Splice } from '../../model/splices.js';

/** Names the member that an edit brings into being, if it does. */
function newMemberOf(edit: Edit): string | undefined {
  if (edit.kind === 'rename') return `${edit.node.parent?.start} ${edit.key}`;
  return edit.kind === 'insert' ? `${edit.node.start} ${edit.key}` : undefined;
}

/**
 * Applies the fixes that don't get in each other's way, by overlapping or by giving one object the same key twice.
 * The others get their turn in the next pass, if their rule still offers them then.
 */
export function applyFixes<Item extends { fix: Fix }>(
  document: Document,
  items: readonly Item[],
): { text: string; applied: Item[] } {
  const planned = items.map((item) => {
    const splices = item.fix.edits.map(spliceForEdit).sort((a, b) => a.start - b.start);
    return { item, splices, start: splices[0]?.start ?? 0 };
  });
  const applied: Item[] = [];
  const taken: Splice[] = [];
  const takenMembers = new Set<string>();
  for (const { item, splices, start } of planned.sort((a, b) => a.start - b.start)) {
    const newMembers = item.fix.edits.flatMap((edit) => newMemberOf(edit) ?? []);
    const changesText = splices.some((splice) => document.text.slice(splice.start, splice.end) !== splice.text);
    const overlaps = start <= (taken.at(-1)?.end ?? -1);
    if (!changesText || overlaps || newMembers.some((member) => takenMembers.has(member))) continue;
    applied.push(item);
    taken.push(...splices);
    for (const member of newMembers) takenMembers.add(member);
  }
  return { text: applySplices(document.text, taken), applied };
}
