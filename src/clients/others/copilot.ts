import { describeClient } from '../description.js';

export const copilot = describeClient({
  id: 'copilot',
  name: 'Copilot CLI',
  files: ['.github/mcp.json', '.copilot/mcp-config.json'],
  syntax: 'json',
  serversAt: [['mcpServers'], []],
  // A scope that the server asks for comes before `oauthScopes`, so nothing pins them.
  fields: { scopes: [] },
  expands: ['braced', 'default', 'bare'],
  expansionVerified: true,
});

/** Copilot's policy has the name of Claude Code's, and only its folder tells them apart. It declares no servers. */
export const copilotPolicy = describeClient({
  ...copilot,
  name: 'Copilot',
  files: [
    'copilot/managed-settings.json',
    'github-copilot/managed-settings.json',
    'githubcopilot/managed-settings.json',
  ],
  serversAt: [],
});

export const copilotHooks = describeClient({
  ...copilot,
  name: 'Copilot',
  // The second is named so that it is not taken for a plugin's file.
  files: ['.github/hooks/*.json', '.github/hooks/hooks.json'],
  syntax: 'jsonc',
  serversAt: [],
  hooks: 'unasked',
});

export const copilotSettings = describeClient({
  ...copilotHooks,
  files: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
  enablesPlugins: true,
});

export const copilotAgents = describeClient({
  ...copilot,
  name: 'Copilot',
  files: ['.github/agents/*.md'],
  syntax: 'yaml',
  serversAt: [['mcp-servers']],
  sections: ['mcp-servers', 'hooks'],
  servers: 'use',
  hooks: 'use',
});
