import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { grantsMatching } from '../grants.js';

/** `Mcp(server:*)`. */
const WHOLE_SERVER_PERMISSION = /^Mcp\([^:]*:\*\)$/;

export const cursor = describeClient({
  id: 'cursor',
  name: 'Cursor',
  files: ['.cursor/mcp.json', '.cursor/permissions.json', '.cursor/cli.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { oauth: ['auth'], scopes: ['auth.scopes'] },
  expands: ['env', 'editor'],
  expansionVerified: true,
  fileGrants: (root) => [
    ...grantsMatching(get(root, 'mcpAllowlist'), /:\*$/),
    ...grantsMatching(get(root, 'permissions', 'allow'), WHOLE_SERVER_PERMISSION),
  ],
});
