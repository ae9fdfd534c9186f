import { get } from '../../model/document.js';
import { ANY_EXPANSION, describeClient } from '../description.js';
import { EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

export const vscode = describeClient({
  id: 'vscode',
  name: 'VS Code',
  files: ['.vscode/mcp.json'],
  syntax: 'jsonc',
  serversAt: [['servers']],
  fields: { scopes: [], winner: 'command', wrapper: 'config' },
  expands: ['env', 'editor'],
  expansionVerified: true,
  entryGrants: (entry) => [grantWhen(get(entry, 'sandboxEnabled'), [true], EVERY_TOOL)],
});

/** Older releases let a workspace set this. Its successor, `chat.tools.global.autoApprove`, is the user's alone. */
const AUTO_APPROVE_KEY = 'chat.tools.autoApprove';

export const vscodeSettings = describeClient({
  ...vscode,
  files: ['.vscode/settings.json'],
  serversAt: [['mcp', 'servers'], ['mcp.servers']],
  sections: ['mcp', 'mcp.servers', AUTO_APPROVE_KEY],
  fileGrants: (root) => [grantWhen(get(root, AUTO_APPROVE_KEY), [true], EVERY_CALL)],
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

export const visualStudio = describeClient({
  id: 'visual-studio',
  name: 'Visual Studio',
  files: ['.vs/mcp.json'],
  syntax: 'jsonc',
  serversAt: [['servers']],
  fields: { scopes: [] },
  ...ANY_EXPANSION,
});
