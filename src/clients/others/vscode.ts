import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

export const vscode = describeClient({
  id: 'vscode',
  name: 'VS Code',
  files: ['.vscode/mcp.json'],
  syntax: 'jsonc',
  serversAt: [['servers']],
  fields: { scopes: [] },
  expands: ['env', 'editor'],
  expansionVerified: true,
  entryGrants: (entry) => [grantWhen(get(entry, 'sandboxEnabled'), [true], EVERY_TOOL)],
});

const AUTO_APPROVE_KEYS = ['chat.tools.global.autoApprove', 'chat.tools.autoApprove'];

export const vscodeSettings = describeClient({
  ...vscode,
  files: ['.vscode/settings.json'],
  serversAt: [['mcp', 'servers'], ['mcp.servers']],
  sections: ['mcp', 'mcp.servers', ...AUTO_APPROVE_KEYS],
  fileGrants: (root) => AUTO_APPROVE_KEYS.map((key) => grantWhen(get(root, key), [true], EVERY_CALL)),
});

export const devContainer = describeClient({
  ...vscode,
  id: 'devcontainer',
  name: 'VS Code in a dev container',
  files: ['.devcontainer.json', '.devcontainer/devcontainer.json', '.devcontainer/*/devcontainer.json'],
  serversAt: [['customizations', 'vscode', 'mcp', 'servers']],
  sections: ['customizations.vscode.mcp'],
  expands: ['env', 'editor', 'local-env'],
});
