import type { Client } from '../../model/file.js';

export const claudeCode: Client = {
  id: 'claude-code',
  name: 'Claude Code',
  expands: ['braced', 'default'],
  expansionVerified: true,
};

/** For a file that several clients could read, where nothing says which one does. */
export const unknownClient: Client = { id: 'unknown', name: 'its client', expands: [], expansionVerified: false };
