import { get, isText, textsOf } from '../../model/document.js';
import { addHelper, shellText } from '../collector.js';
import { describeClient } from '../description.js';
import { nodesAt } from '../entry.js';
import { commandGrantsIn, EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

/** Each setting that holds a command, its name in older releases, and when it runs. */
const COMMAND_SETTINGS: [path: string, formerKey: string, occasion: string][] = [
  ['tools.discoveryCommand', 'toolDiscoveryCommand', 'when a session starts'],
  ['tools.callCommand', 'toolCallCommand', 'when the model calls a discovered tool'],
  ['mcp.serverCommand', 'mcpServerCommand', 'when a session starts'],
];

export const gemini = describeClient({
  id: 'gemini',
  name: 'Gemini CLI',
  files: ['.gemini/settings.json'],
  syntax: 'commented-json',
  serversAt: [['mcpServers']],
  fields: { url: ['httpUrl', 'url'] },
  expands: ['braced', 'default', 'bare', 'percent', 'editor'],
  expansionVerified: true,
  startsServersUnasked: true,
  // Gemini CLI warns of a new hook, and then runs it.
  hooks: 'unasked',
  readCommands(found, origin) {
    for (const [path, formerKey, occasion] of COMMAND_SETTINGS) {
      const lines = nodesAt(origin.file.document.root, [path, formerKey]).filter(isText);
      for (const line of lines) addHelper(found, origin, path, shellText(line), occasion);
    }
  },
  entryGrants: (entry) => [grantWhen(get(entry, 'trust'), [true], EVERY_TOOL)],
  fileGrants: (root) => [
    grantWhen(get(root, 'general', 'defaultApprovalMode'), ['yolo'], EVERY_CALL),
    ...commandGrantsIn(textsOf(get(root, 'tools', 'allowed')), /^(run_shell_command|ShellTool)$/),
  ],
});

/** An extension runs only for those who install it. */
export const geminiExtension = describeClient({
  ...gemini,
  files: ['gemini-extension.json'],
  startsServersUnasked: false,
  hooks: 'installed',
  readCommands: undefined,
});
