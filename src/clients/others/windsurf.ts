import { describeClient } from '../description.js';

export const windsurf = describeClient({
  id: 'windsurf',
  name: 'Windsurf',
  files: ['.devin/mcp_config.json', '.windsurf/mcp_config.json', '.codeium/windsurf/mcp_config.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { url: ['serverUrl', 'url'] },
  expands: ['env'],
  expansionVerified: true,
});
