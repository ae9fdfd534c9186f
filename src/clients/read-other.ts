import { present } from '../model/collections.js';
import { get, membersOf, type Node } from '../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { addHooks, addServer, addSyntaxFault } from './collector.js';
import type { ClientDescription } from './description.js';
import { COMMON_FIELDS, looksLikeEntry, nodesAt, readEntry } from './entry.js';

export function entriesOf(root: Node, { serversAt }: ClientDescription): Node[] {
  const maps = serversAt.map((keys) =>
    membersOf(get(root, ...keys)).filter(
      (entry) => entry.type === 'object' && (keys.length > 0 || looksLikeEntry(entry)),
    ),
  );
  return maps.find((entries) => entries.length > 0) ?? [];
}

/** Whether a file that is mostly about other things has anything for us. One that can't be read might. */
export function concernsMcp({ document, sections }: ConfigFile): boolean {
  if (!sections || sections.length > 0 || document.refusal) return true;
  return document.syntaxFault !== undefined && /"(mcp|context_servers)"/.test(document.text);
}

export function sectionsOf(root: Node, { sections }: ClientDescription): Node[] | undefined {
  return sections && [...new Set([...present(sections.map((key) => get(root, key))), ...nodesAt(root, sections)])];
}

export function readOtherClient(found: Declarations, file: ConfigFile, client: ClientDescription): void {
  const { root } = file.document;
  const broken = addSyntaxFault(found, file, `${client.name} can't be relied on to read it`);
  const fields = { ...COMMON_FIELDS, ...client.fields };
  const entries = entriesOf(root, client);
  // Pasted from another client's instructions. This client would ignore them, but they show what is meant to run.
  const strays =
    entries.length > 0 || client.sections
      ? []
      : nodesAt(root, ['mcpServers', 'servers']).flatMap(membersOf).filter(looksLikeEntry);
  if (strays[0]?.parent && client.serversAt[0]) {
    found.faults.push({
      at: strays[0].parent,
      message: `${client.name} does not look for servers under this key, so none of them loads.`,
      remedy: `Put them under "${client.serversAt[0].join('.')}".`,
      unverified: true,
    });
  }
  for (const entry of [...entries, ...strays]) {
    const server = readEntry(entry, { file, scope: 'other-client' }, fields);
    if (broken) server.skipped = SYNTAX_ERROR;
    addServer(found, server);
    for (const grant of present(client.entryGrants?.(entry) ?? [])) found.toolGrants.push({ ...grant, server });
  }
  for (const grant of present(client.fileGrants?.(root) ?? [])) found.toolGrants.push(grant);
  if (!client.sections) addHooks(found, get(root, 'hooks'));
}
