import { unwrapScript } from '../../launch/unwrap.js';
import { get, getText, isText, nodesAt, textsOf } from '../../model/document.js';
import type { Declarations } from '../../model/repository.js';
import { addHelper, addServer, type Origin, shellText } from '../collector.js';
import { definesNothing, describeClient } from '../description.js';
import { COMMON_FIELDS, readEntry } from '../entry.js';
import { commandGrantsIn, EVERY_TOOL, grantsMatching, grantWhen } from '../grants.js';

/** Each setting that holds a command, its name in older releases, and when it runs. */
const COMMAND_SETTINGS: [path: string, formerKey: string, occasion: string][] = [
  ['tools.discoveryCommand', 'toolDiscoveryCommand', 'when a session starts'],
  ['tools.callCommand', 'toolCallCommand', 'when the model calls a discovered tool'],
];

/** `mcp.serverCommand` is one command line, and makes a server named "mcp". */
function addServerCommand(found: Declarations, { file }: Origin): void {
  const mcp = get(file.document.root, 'mcp');
  const line = getText(mcp, 'serverCommand');
  if (!mcp || !line) return;
  const fields = { ...COMMON_FIELDS, command: ['serverCommand'], type: [], url: [], args: [], env: [], context: [] };
  const server = readEntry(mcp, { file, scope: 'other-client', timing: 'unasked' }, fields);
  addServer(found, { ...server, launch: unwrapScript([line]) });
}

export const gemini = describeClient({
  id: 'gemini',
  name: 'Gemini CLI',
  files: ['.gemini/settings.json'],
  syntax: 'commented-json',
  serversAt: [['mcpServers']],
  fields: { url: ['httpUrl', 'url'], winner: 'url' },
  expands: ['braced', 'default', 'bare', 'percent'],
  expansionVerified: true,
  servers: 'unasked',
  flawOf: (entry) => definesNothing(entry, ['command', 'url', 'httpUrl', 'http_url']),
  // Gemini CLI warns of a new hook, and then runs it.
  hooks: 'unasked',
  readMore(found, origin) {
    addServerCommand(found, origin);
    for (const [path, formerKey, occasion] of COMMAND_SETTINGS) {
      const lines = nodesAt(origin.file.document.root, [path, formerKey]).filter(isText);
      for (const line of lines) addHelper(found, origin, path, shellText(line), occasion);
    }
  },
  entryGrants: (entry) => [grantWhen(get(entry, 'trust'), [true], EVERY_TOOL)],
  fileGrants: (root) => [
    // The list looks like a restriction, but each name in it also approves all of that server's tools.
    ...grantsMatching(get(root, 'mcp', 'allowed'), /./),
    ...commandGrantsIn(textsOf(get(root, 'tools', 'allowed')), /^(run_shell_command|ShellTool)$/),
  ],
});

/** An extension runs only for those who install it. */
export const geminiExtension = describeClient({
  ...gemini,
  files: ['gemini-extension.json'],
  servers: 'installed',
  hooks: 'installed',
  readMore: undefined,
  expands: [...gemini.expands, 'editor'],
});

export const geminiAgents = describeClient({
  ...gemini,
  files: ['.gemini/agents/*.md'],
  syntax: 'yaml',
  serversAt: [['mcp_servers']],
  sections: ['mcp_servers'],
  fields: { url: ['http_url', 'url'], winner: 'url', oauth: ['auth'], scopes: ['auth.scopes'] },
  servers: 'use',
  hooks: undefined,
  readMore: undefined,
  fileGrants: undefined,
});
