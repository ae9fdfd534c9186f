import type { Client } from '../../model/file.js';

export const claudeCode: Client = {
  id: 'claude-code',
  name: 'Claude Code',
  expands: ['braced', 'default'],
  expansionVerified: true,
};
