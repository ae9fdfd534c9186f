import { describeClient } from '../description.js';

export const windsurf = describeClient({
  id: 'windsurf',
  name: 'Windsurf',
  files: ['.devin/mcp_config.json', '.windsurf/mcp_config.json', '.codeium/windsurf/mcp_config.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { url: ['serverUrl', 'url'] },
  offSwitches: [['disabled', true]],
  expands: ['env'],
  expansionVerified: true,
});

export const windsurfHooks = describeClient({
  ...windsurf,
  files: ['.windsurf/hooks.json', '.devin/hooks.json'],
  serversAt: [],
  hooks: 'unasked',
});
