import { ANY_EXPANSION, describeClient, isDisabled } from '../description.js';

export const windsurf = describeClient({
  id: 'windsurf',
  name: 'Windsurf',
  files: [
    '.devin/mcp_config.json',
    '.devin/mcp_config.local.json',
    '.windsurf/mcp_config.json',
    '.codeium/windsurf/mcp_config.json',
  ],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { type: ['transport', 'type'], url: ['serverUrl', 'url'] },
  isOff: isDisabled,
  expands: ['env'],
  expansionVerified: true,
});

export const windsurfHooks = describeClient({
  ...windsurf,
  files: ['.windsurf/hooks.json', '.devin/hooks.json'],
  serversAt: [],
  hooks: 'unasked',
});

export const devin = describeClient({
  ...windsurf,
  name: 'Devin',
  files: ['.devin/config.json', '.devin/config.local.json'],
  sections: ['mcpServers'],
  ...ANY_EXPANSION,
});
