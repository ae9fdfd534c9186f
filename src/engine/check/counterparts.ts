import { changedFields, definitionOf } from '../../model/definition.js';
import { keyPathOf } from '../../model/document.js';
import type { ServerChange } from '../../model/finding.js';
import type { Declarations, Repository } from '../../model/repository.js';
import type { Base } from '../../model/rule.js';
import type { DeclaredServer, Server } from '../../model/server.js';
import { groupBy } from '../../text/collections.js';
import { formerFolders } from './moved-projects.js';

/**
 * Pairs items off one to one, under each key in turn. An item is paired once, so a copy stays unpaired while a move
 * finds what it left behind.
 */
export function pairOff<Item>(
  items: readonly Item[],
  earlier: readonly Item[],
  keys: ((item: Item) => string)[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  for (const keyOf of keys) {
    const taken = new Set(pairs.values());
    const free = groupBy(earlier.filter((item) => !taken.has(item)).reverse(), keyOf);
    for (const item of items) {
      const match = free.size === 0 || pairs.has(item) ? undefined : free.get(keyOf(item))?.pop();
      if (match) pairs.set(item, match);
    }
  }
  return pairs;
}

export function baseFor(head: Declarations, base: Repository): Base {
  const pairs = pairOff<DeclaredServer>(head.servers, base.servers, [
    ({ file, node, name }) => JSON.stringify([file.path, name, keyPathOf(node)]),
    (server) => JSON.stringify([server.name, server.node.value]),
    ({ name, file }) => JSON.stringify([name, file.client.id]),
  ]);
  // By file and node, since each evaluation makes its own Server objects.
  const byNode = groupBy(pairs, ([{ node }]) => node);
  return {
    ...base,
    formerFolders: formerFolders(head, base),
    counterpartOf: ({ node, file }) =>
      byNode.get(node)?.find(([server]) => server.file === file)?.[1] as Server | undefined,
  };
}

export interface RawChange extends Omit<ServerChange, 'name' | 'file' | 'before' | 'after'> {
  server: DeclaredServer;
  before?: DeclaredServer;
  after?: DeclaredServer;
}

export function serverChanges(head: readonly Server[], base: Base): RawChange[] {
  const kept = new Set(head.map((server) => base.counterpartOf(server)));
  const changes = head.flatMap((after): RawChange[] => {
    const before = base.counterpartOf(after);
    const fields = before ? changedFields(definitionOf(before), definitionOf(after)) : [];
    return before && fields.length === 0
      ? []
      : [{ change: before ? 'changed' : 'added', server: after, before, after, fields }];
  });
  const removed = base.servers.filter((server) => !kept.has(server));
  return [
    ...changes,
    ...removed.map((before): RawChange => ({ change: 'removed', server: before, before, fields: [] })),
  ];
}
