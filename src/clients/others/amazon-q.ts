import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { grantsMatching } from '../grants.js';

/** `@server` or `@server/*`. The client's own tools are under `@builtin`. */
const WHOLE_SERVER_TOOLS = /^@(?!builtin)[^/]+(\/\*)?$/;

export const amazonQ = describeClient({
  id: 'amazon-q',
  name: 'Amazon Q',
  files: ['.amazonq/mcp.json', '.amazonq/cli-agents/*.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  offSwitches: [['disabled', true]],
  // An agent's hooks run once someone picks that agent.
  hooks: 'use',
  expands: ['env', 'braced'],
  expansionVerified: false,
  fileGrants: (root) => grantsMatching(get(root, 'allowedTools'), WHOLE_SERVER_TOOLS),
});
