import { changedFields, definitionOf } from '../../model/definition.js';
import type { ServerChange } from '../../model/finding.js';
import type { Base } from '../../model/rule.js';
import type { DeclaredServer, Server } from '../../model/server.js';

/** A `ServerChange` before it is masked. */
export interface RawChange extends Pick<ServerChange, 'change' | 'fields'> {
  /** As it is now, or as it was if it is gone. */
  server: DeclaredServer;
  before?: DeclaredServer;
  after?: DeclaredServer;
}

function changeTo(after: Server, base: Base): RawChange | undefined {
  const before = base.counterpartOf(after);
  if (!before) return { change: 'added', server: after, after, fields: [] };
  const fields = changedFields(definitionOf(before), definitionOf(after));
  return fields.length > 0 ? { change: 'changed', server: after, before, after, fields } : undefined;
}

/** The servers that a change adds, changes and removes. */
export function serverChanges(head: readonly Server[], base: Base): RawChange[] {
  const kept = new Set(head.map((server) => base.counterpartOf(server)));
  const removed = base.servers.filter((server) => !kept.has(server));
  return [
    ...head.flatMap((server) => changeTo(server, base) ?? []),
    ...removed.map((before): RawChange => ({ change: 'removed', server: before, before, fields: [] })),
  ];
}
