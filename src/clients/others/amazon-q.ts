import { get } from '../../model/document.js';
import { describeClient, isDisabled } from '../description.js';
import { grantsMatching } from '../grants.js';

/** `@server` or `@server/*`. The client's own tools are under `@builtin`. */
export const WHOLE_SERVER_TOOLS = /^@(?!builtin)[^/]+(\/\*)?$/;

export const amazonQ = describeClient({
  id: 'amazon-q',
  name: 'Amazon Q',
  files: ['.amazonq/mcp.json', '.amazonq/default.json', '.amazonq/agents/*.json', '.amazonq/cli-agents/*.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  isOff: isDisabled,
  // An agent's hooks run once someone picks that agent.
  hooks: 'use',
  fields: { scopes: ['oauthScopes', 'oauth.oauthScopes'] },
  expands: ['env'],
  expansionVerified: false,
  fileGrants: (root) => grantsMatching(get(root, 'allowedTools'), WHOLE_SERVER_TOOLS),
});
