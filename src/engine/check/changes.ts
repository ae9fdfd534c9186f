import type { Capability } from '../../model/capability.js';
import { changedFields, definitionOf } from '../../model/definition.js';
import type { Change } from '../../model/finding.js';
import { type Script, scriptKey } from '../../model/launch.js';
import type { Repository } from '../../model/repository.js';
import type { Base } from '../../model/rule.js';
import { editedScriptsOf } from '../../policy/changes.js';

/** A `Change` before it is masked. */
export interface RawChange extends Pick<Change, 'change' | 'fields'> {
  /** As it is now, or as it was if it is gone. For an edited script, the first capability that names it. */
  capability: Capability;
  before?: Capability;
  after?: Capability;
  script?: Script;
}

function changeTo(after: Capability, base: Base): RawChange | undefined {
  const before = base.counterpartOf(after);
  if (!before) return { change: 'added', capability: after, after, fields: [] };
  const fields = changedFields(definitionOf(before), definitionOf(after));
  if (before.when !== after.when) fields.push('when');
  return fields.length > 0 ? { change: 'changed', capability: after, before, after, fields } : undefined;
}

function scriptChanges(head: Repository, base: Base): RawChange[] {
  const edits = head.capabilities.flatMap((capability) =>
    editedScriptsOf(capability, head, base).map((script): RawChange => {
      const change = base.scripts.has(scriptKey(script)) ? 'changed' : 'added';
      return { change, capability, script, after: capability, fields: [] };
    }),
  );
  const byScript = Map.groupBy(edits, ({ script }) => script && scriptKey(script));
  return [...byScript.values()].flatMap((alike) => alike.slice(0, 1));
}

/** All that a change adds, changes and removes. */
export function changesBetween(head: Repository, base: Base): RawChange[] {
  const kept = new Set(head.capabilities.map((capability) => base.counterpartOf(capability)));
  const removed = base.capabilities.filter((capability) => !kept.has(capability));
  return [
    ...head.capabilities.flatMap((capability) => changeTo(capability, base) ?? []),
    ...removed.map((before): RawChange => ({ change: 'removed', capability: before, before, fields: [] })),
    ...scriptChanges(head, base),
  ];
}
