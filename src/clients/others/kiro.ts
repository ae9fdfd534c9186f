import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { grantOfTools } from '../grants.js';

export const kiro = describeClient({
  id: 'kiro',
  name: 'Kiro',
  files: ['.kiro/settings/mcp.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { scopes: ['oauthScopes', 'oauth.oauthScopes'], context: ['cwd', 'oauthScopes'] },
  expands: ['braced'],
  expansionVerified: true,
  entryGrants: (entry) => [grantOfTools(get(entry, 'autoApprove'))],
});
