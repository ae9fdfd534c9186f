import type { HeldPlugin } from '../model/capability.js';
import { get, getText, itemsOf, membersOf, type Node, nodesAt } from '../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { allDefined } from '../text/collections.js';
import { quote } from '../text/wording.js';
import { addServer, addSyntaxFault, type Origin } from './collector.js';
import type { ClientDescription } from './description.js';
import { COMMON_FIELDS, type EntryFields, looksLikeEntry, readEntry } from './entry.js';
import { addHooks } from './hooks.js';

export function entriesOf(root: Node, client: ClientDescription): Node[] {
  const entries = client.serversAt.flatMap((keys) => {
    const map = get(root, ...keys);
    const members = client.listsServers && map?.type === 'array' ? map.children : membersOf(map);
    return members.filter((entry) => entry.type === 'object' && (keys.length > 0 || looksLikeEntry(entry)));
  });
  return entries.filter((entry) => client.isEntry?.(entry) ?? true);
}

/** Whether a file that is mostly about other things has anything for us. One that can't be read might. */
export function concernsAgents({ document, sections, client }: ConfigFile): boolean {
  if (!sections || sections.length > 0 || document.refusal) return true;
  const { telltale = /"(mcp|context_servers)"|mcp[-_]?servers/i } = client as ClientDescription;
  return document.syntaxFault !== undefined && telltale.test(document.text);
}

export function sectionsOf(root: Node, client: ClientDescription): Node[] | undefined {
  const { sections } = client;
  if (!sections) return client.sectionsIn?.(root);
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
function misshapenIn(root: Node, { serversAt, listsServers }: ClientDescription): Node[] {
  if (listsServers) return [];
  const maps = allDefined(serversAt.map((keys) => get(root, ...keys)));
  const entries = maps.filter((map) => map !== root && !looksLikeEntry(map)).flatMap(membersOf);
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
      unverified: client.isSecondHand,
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
      // Only the clients that start servers unasked were recorded.
      unverified: client.servers !== 'unasked',
    });
  }
  return strays;
}

/** Takes the entries as servers of this client. */
export function addEntries(found: Declarations, origin: Origin, client: ClientDescription, entries: Node[]): void {
  const { file, plugin, skipped } = origin;
  const fields = { ...COMMON_FIELDS, ...client.fields };
  for (const entry of entries) {
    const timing = client.isOff?.(entry) ? 'never' : origin.timing;
    const prefix = entry.key === undefined ? getText(entry, 'name')?.value : undefined;
    const server = readEntry(entry, { file, scope: 'other-client', timing, plugin, prefix }, fields);
    const flaw = skipped ? undefined : client.flawOf?.(entry);
    server.skipped = skipped ?? flaw?.cause;
    if (flaw?.remedy) {
      const message = `${client.name} refuses server ${quote(server.name)}: ${flaw.cause}.`;
      found.faults.push({ at: flaw.at, server, message, remedy: flaw.remedy, unverified: client.isSecondHand });
    }
    addServer(found, server);
    for (const grant of allDefined(client.entryGrants?.(entry) ?? [])) found.toolGrants.push({ ...grant, server });
  }
}

/** `plugin` is the plugin of another client's that the file is a part of. */
export function readOtherClient(found: Declarations, file: ConfigFile, plugin?: HeldPlugin): void {
  const client = file.client as ClientDescription;
  const { root } = file.document;
  const isBroken = addSyntaxFault(found, file, `${client.name} can't be relied on to read it`, client.isSecondHand);
  const entries = entriesOf(root, client);
  if (!isBroken) readMisshapen(found, file, client, { ...COMMON_FIELDS, ...client.fields });
  const mayHoldStrays = entries.length === 0 && !file.sections && (client.serversAt.length > 0 || !client.hooks);
  const strays = mayHoldStrays ? reportStrayEntries(found, root, client) : [];
  const skipped = isBroken ? SYNTAX_ERROR : undefined;
  const timing = client.servers ?? 'prompt';
  addEntries(found, { file, plugin, timing, skipped }, client, entries);
  addEntries(found, { file, plugin, timing, skipped: skipped ?? 'it stands under the wrong key' }, client, strays);

  for (const grant of allDefined(client.fileGrants?.(root) ?? [])) found.toolGrants.push(grant);
  const origin: Origin = { file, plugin, timing: client.hooks ?? 'unasked' };
  if (client.hooks) addHooks(found, origin, get(root, 'hooks'));
  client.readMore?.(found, origin);
}
