import { keyPathOf } from '../../model/document.js';
import type { Declarations, Repository } from '../../model/repository.js';
import type { Base } from '../../model/rule.js';
import type { DeclaredServer, Server } from '../../model/server.js';
import { groupBy } from '../../text/collections.js';
import { formerFolders } from './moved-projects.js';
import { pairOff } from './pairing.js';

function inSamePlace({ file, node, name }: DeclaredServer): string {
  return JSON.stringify([file.path, name, keyPathOf(node)]);
}

function withSameEntry({ name, node }: DeclaredServer): string {
  return JSON.stringify([name, node.value]);
}

function ofSameClient({ name, file }: DeclaredServer): string {
  return JSON.stringify([name, file.client.id]);
}

/** The base as the head sees it: with the server that each of the head's servers was there, and the folders that moved. */
export function baseFor(head: Declarations, base: Repository): Base {
  const pairs = pairOff<DeclaredServer>(head.servers, base.servers, [inSamePlace, withSameEntry, ofSameClient]);
  // Each evaluation makes its own Server objects, so a server is looked up by its entry and its file.
  const pairsByEntry = groupBy(pairs, ([{ node }]) => node);
  return {
    ...base,
    formerFolders: formerFolders(head, base),
    counterpartOf({ node, file }) {
      const [, counterpart] = pairsByEntry.get(node)?.find(([server]) => server.file === file) ?? [];
      return counterpart as Server | undefined;
    },
  };
}
