import { get, membersOf, type Node } from '../../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import type { DeclaredServer } from '../../model/server.js';
import { addSyntaxFault } from '../collector.js';
import { looksLikeEntry, type Placement } from '../entry.js';
import { readServers } from './servers.js';

/** The entries of a file whose wrapper is missing or is another client's. */
function unwrappedEntries(root: Node): Node[] {
  const members = membersOf(root);
  const direct = members.filter(looksLikeEntry);
  if (direct.length > 0) return direct;
  const foreignWrappers = members.filter(({ key }) => /servers?$/i.test(key ?? ''));
  return foreignWrappers.flatMap(membersOf).filter(looksLikeEntry);
}

/** Whether the entries stand at the top of the file, with no wrapper around them. */
export function isBareMap(root: Node): boolean {
  return !get(root, 'mcpServers') && membersOf(root).some(looksLikeEntry);
}

function shapeFault(root: Node, strays: Node[]): { at: Node; cause: string; remedy: string } | undefined {
  const wrapper = get(root, 'mcpServers');
  const asObject = 'Write it as an object with one member a server, under "mcpServers".';
  if (root.type === 'missing') {
    return { at: root, cause: 'the file is empty', remedy: 'Delete the file, or give it an "mcpServers" object.' };
  }
  if (root.type !== 'object') return { at: root, cause: 'the file is not a JSON object', remedy: asObject };
  if (wrapper?.type === 'object') return undefined;
  if (wrapper) return { at: wrapper, cause: '"mcpServers" is not an object', remedy: asObject };
  const [stray] = strays;
  const at = stray?.parent === root ? stray : stray?.parent;
  if (!at) return undefined;
  return {
    at,
    cause: 'the servers are not under "mcpServers"',
    remedy: 'Put them in a top-level "mcpServers" object.',
  };
}

/** `.mcp.json` or `managed-mcp.json`. */
export function readServerFile(
  found: Declarations,
  placement: Placement,
  { wrapperOptional = false } = {},
): DeclaredServer[] {
  const { root, refusal } = placement.file.document;
  if (refusal) return [];
  const wrapper = get(root, 'mcpServers');
  const entries = wrapper ? membersOf(wrapper) : unwrappedEntries(root);
  const loss =
    placement.scope === 'managed'
      ? 'Claude Code loads none of its servers and still shuts out all others'
      : 'Claude Code loads none of its servers';
  if (addSyntaxFault(found, placement.file, loss)) {
    return readServers(found, entries.filter(looksLikeEntry), placement, SYNTAX_ERROR);
  }
  const fault = wrapperOptional && isBareMap(root) ? undefined : shapeFault(root, entries);
  if (fault) found.faults.push({ at: fault.at, message: `Because ${fault.cause}, ${loss}.`, remedy: fault.remedy });
  return readServers(found, entries, placement, fault?.cause);
}

/** Servers in a place where the client never looks. */
export function readIgnoredServers(
  found: Declarations,
  file: ConfigFile,
  map: Node | undefined,
  location: string,
  remedy: string,
): void {
  const entries = membersOf(map).filter(looksLikeEntry);
  if (!map || entries.length === 0) return;
  const at = map.parent ? map : (entries[0] ?? map);
  found.faults.push({ at, message: `Claude Code never reads ${location}, so these servers do not load.`, remedy });
  readServers(found, entries, { file, scope: 'project' }, `Claude Code never reads ${location}`);
}

export function readMisplacedFile(found: Declarations, file: ConfigFile): void {
  const { root } = file.document;
  const map = get(root, 'mcpServers') ?? unwrappedEntries(root)[0]?.parent;
  readIgnoredServers(found, file, map, 'a server file inside .claude', 'Move them to .mcp.json in the project folder.');
}

/** `.claude.json`: one user's servers, for all projects and for single ones. */
export function readUserState(found: Declarations, file: ConfigFile): void {
  const { root } = file.document;
  const unread = addSyntaxFault(found, file, 'Claude Code loads none of its servers') ? SYNTAX_ERROR : undefined;
  for (const holder of [root, ...membersOf(get(root, 'projects'))]) {
    readServers(found, membersOf(get(holder, 'mcpServers')), { file, scope: 'user' }, unread);
  }
}
