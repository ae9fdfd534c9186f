import { get, getText, itemsOf, membersOf, type Node } from '../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { allDefined } from '../text/collections.js';
import { quote } from '../text/wording.js';
import { addHooks, addServer, addSyntaxFault } from './collector.js';
import type { ClientDescription } from './description.js';
import { COMMON_FIELDS, type EntryFields, looksLikeEntry, nodesAt, readEntry } from './entry.js';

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
  if (!sections) return undefined;
  // A dotted name can be one key, as VS Code writes its settings, or a path of keys.
  const underWholeKeys = allDefined(sections.map((key) => get(root, key)));
  return [...new Set([...underWholeKeys, ...nodesAt(root, sections)])];
}

function isFilledArray({ type, children }: Node): boolean {
  return type === 'array' && children.length > 0;
}

function isFilledScalar({ type, value }: Node): boolean {
  return type !== 'object' && type !== 'array' && Boolean(value);
}

/**
 * What stands where the client expects a map of servers and is none, or an entry and is none. Empty values lose
 * nothing.
 */
function misshapenIn(root: Node, { serversAt }: ClientDescription): Node[] {
  const maps = allDefined(serversAt.map((keys) => get(root, ...keys)));
  const entries = maps.filter((map) => map !== root).flatMap(membersOf);
  const wrongMaps = maps.filter((map) => isFilledArray(map) || isFilledScalar(map));
  const wrongRoot = isFilledArray(root) && serversAt.length > 0 ? [root] : [];
  return [...new Set([...wrongRoot, ...wrongMaps, ...entries.filter(isFilledArray)])];
}

/** The entries in a list that stands for a map, each with the name that it gives itself. */
function listedEntries(list: Node): { entry: Node; prefix: string }[] {
  return itemsOf(list).flatMap((item) => {
    if (looksLikeEntry(item)) {
      const name = getText(item, 'name') ?? getText(item, 'id');
      return { entry: item, prefix: name?.value ?? list.key ?? '' };
    }
    const namedEntries = membersOf(item).filter(looksLikeEntry);
    return namedEntries.map((entry) => ({ entry, prefix: '' }));
  });
}

function readMisshapen(found: Declarations, file: ConfigFile, client: ClientDescription, fields: EntryFields): void {
  for (const node of misshapenIn(file.document.root, client)) {
    const cause = `${node.key === undefined ? 'the file' : quote(node.key)} is not an object`;
    found.faults.push({
      at: node,
      message: `Because ${cause}, ${client.name} loads no server from it.`,
      remedy: 'Write the servers as an object, with one object for each under its name.',
    });
    for (const { entry, prefix } of listedEntries(node)) {
      addServer(found, { ...readEntry(entry, { file, scope: 'other-client', prefix }, fields), skipped: cause });
    }
  }
}

/**
 * Finds entries pasted from another client's instructions. This client ignores them, but they show what is meant to
 * run.
 */
function reportStrayEntries(found: Declarations, root: Node, client: ClientDescription): Node[] {
  const strays = nodesAt(root, ['mcpServers', 'servers']).flatMap(membersOf).filter(looksLikeEntry);
  const wrongMap = strays[0]?.parent;
  const [properKeys] = client.serversAt;
  if (wrongMap && properKeys) {
    found.faults.push({
      at: wrongMap,
      message: `${client.name} does not look for servers under this key, so none of them loads.`,
      remedy: `Put them under "${properKeys.join('.')}".`,
      unverified: true,
    });
  }
  return strays;
}

export function readOtherClient(found: Declarations, file: ConfigFile, client: ClientDescription): void {
  const { root } = file.document;
  const broken = addSyntaxFault(found, file, `${client.name} can't be relied on to read it`);
  const fields = { ...COMMON_FIELDS, ...client.fields };
  const entries = entriesOf(root, client);
  if (!broken) readMisshapen(found, file, client, fields);
  const strays = entries.length > 0 || client.sections ? [] : reportStrayEntries(found, root, client);
  for (const entry of [...entries, ...strays]) {
    const server = readEntry(entry, { file, scope: 'other-client' }, fields);
    if (broken) server.skipped = SYNTAX_ERROR;
    addServer(found, server);
    for (const grant of allDefined(client.entryGrants?.(entry) ?? [])) found.toolGrants.push({ ...grant, server });
  }
  for (const grant of allDefined(client.fileGrants?.(root) ?? [])) found.toolGrants.push(grant);
  if (!client.sections) addHooks(found, get(root, 'hooks'));
}
