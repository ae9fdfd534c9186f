import { describeClient } from '../description.js';

export const claudeDesktop = describeClient({
  id: 'claude-desktop',
  name: 'Claude Desktop',
  files: ['claude_desktop_config.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  expands: [],
  expansionVerified: false,
});
