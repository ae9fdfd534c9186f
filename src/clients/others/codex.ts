import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

export const codex = describeClient({
  id: 'codex',
  name: 'Codex',
  files: ['.codex/config.toml'],
  syntax: 'toml',
  serversAt: [['mcp_servers']],
  fields: {
    type: [],
    headers: ['http_headers'],
    headerVariables: ['bearer_token_env_var', 'env_http_headers'],
    helper: ['http_headers_helper'],
    context: ['cwd', 'env_vars', 'scopes'],
    scopes: ['scopes'],
  },
  expands: [],
  expansionVerified: false,
  entryGrants: (entry) => [grantWhen(get(entry, 'default_tools_approval_mode'), ['approve'], EVERY_TOOL)],
  fileGrants: (root) => [
    grantWhen(get(root, 'approval_policy'), ['never'], EVERY_CALL) ??
      grantWhen(get(root, 'sandbox_mode'), ['danger-full-access'], 'lets commands run outside the sandbox'),
  ],
});
