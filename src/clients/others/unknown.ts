// Files that hold servers for a client that nothing names. Only what holds for every client is checked in them.
import { get, getText, itemsOf, type Node, nodesAt, textsOf } from '../../model/document.js';
import { addSettingsCommands } from '../claude-code/settings-commands.js';
import { ANY_EXPANSION, type ClientDescription, describeClient, type Pointer } from '../description.js';
import { looksLikeEntry } from '../entry.js';
import { addEntries, entriesOf } from '../read-other.js';

const SERVER_MAPS = ['mcpServers', 'mcp_servers', 'mcp-servers', 'servers', 'context_servers', 'amp.mcpServers', 'mcp'];
const MCP_ADDRESS = /[/.]mcp\b|\/sse\b/;

/** Under a key that doesn't say "mcp", or under none, a mere `url` could be a home page or any other service. */
function isEntry(member: Node): boolean {
  if (!looksLikeEntry(member)) return false;
  if (/mcp/i.test(member.parent?.key ?? '')) return true;
  if (member.key === undefined) return false;
  const isRemote = /^(http|sse|remote|streamable)/.test(getText(member, 'type')?.value ?? '');
  const isLocal = getText(member, 'command') !== undefined && ['args', 'env', 'type'].some((key) => get(member, key));
  return isRemote || isLocal || MCP_ADDRESS.test(getText(member, 'url')?.value ?? '');
}

export const unknownClient: ClientDescription = describeClient({
  id: 'unknown',
  mayBeClaudeCode: true,
  name: 'its client',
  files: [],
  syntax: 'jsonc',
  serversAt: [...SERVER_MAPS.map((key) => [key]), ['mcp', 'servers'], []],
  listsServers: true,
  isEntry,
  fields: {
    type: ['type', 'transport', 'transportType'],
    url: ['httpUrl', 'http_url', 'serverUrl', 'url', 'uri'],
    command: ['command', 'cmd'],
    env: ['env', 'environment', 'envs'],
    headers: ['headers', 'http_headers'],
    helper: ['headersHelper'],
  },
  servers: 'use',
  isSecondHand: true,
  sectionsIn: (root) => (entriesOf(root, unknownClient).length > 0 ? [root] : []),
  telltale: /mcp[-_]?servers["']?\s*[:.]/i,
  ...ANY_EXPANSION,
});

/** Settings under another name, which count once someone passes them to `claude --settings`. */
export const settingsVariant = describeClient({
  ...unknownClient,
  name: 'Claude Code',
  sectionsIn: (root) => (root.type === 'object' ? [root] : []),
  telltale: /"(env|hooks|apiKeyHelper)"/,
  readMore: (found, origin) => addSettingsCommands(found, { ...origin, timing: 'use' }, origin.file.document.root),
});

export const otherPluginHooks = describeClient({
  ...unknownClient,
  serversAt: [],
  hooks: 'unasked',
  sectionsIn: (root) => nodesAt(root, ['hooks']),
  telltale: /"command"/,
});

function pointersUnder(root: Node, key: string, description: ClientDescription): Pointer[] {
  return textsOf(get(root, key)).map(({ value }) => ({ path: value, description }));
}

/** A plugin for Codex, Cursor, Copilot or any client that takes the common format. */
export const otherManifest: ClientDescription = describeClient({
  ...otherPluginHooks,
  serversAt: [['mcpServers']],
  sectionsIn: (root) =>
    [root, ...itemsOf(get(root, 'plugins'))].flatMap((holder) => nodesAt(holder, ['mcpServers', 'hooks'])),
  telltale: unknownClient.telltale,
  pointersIn: (root) => [
    ...pointersUnder(root, 'mcpServers', unknownClient),
    ...pointersUnder(root, 'hooks', otherPluginHooks),
  ],
  // A marketplace can spell out the servers of the plugins that it lists.
  readMore(found, origin) {
    const listed = itemsOf(get(origin.file.document.root, 'plugins'));
    addEntries(
      found,
      origin,
      unknownClient,
      listed.flatMap((plugin) => entriesOf(plugin, otherManifest)),
    );
  },
});
