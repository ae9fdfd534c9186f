import { describeClient } from '../description.js';

export const copilot = describeClient({
  id: 'copilot',
  name: 'Copilot CLI',
  files: ['.github/mcp.json', '.copilot/mcp-config.json'],
  syntax: 'json',
  serversAt: [['mcpServers'], []],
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
