import { get, membersOf } from '../../model/document.js';
import { describeClient } from '../description.js';
import { EVERY_CALL, EVERY_TOOL_OF_A_SERVER, grantWhen } from '../grants.js';

export const opencode = describeClient({
  id: 'opencode',
  name: 'OpenCode',
  files: ['opencode.json', 'opencode.jsonc'],
  syntax: 'jsonc',
  serversAt: [['mcp']],
  fields: { env: ['environment'], scopes: ['oauth.scope'] },
  startsServersUnasked: true,
  offSwitches: [['enabled', false]],
  expands: ['curly-env'],
  expansionVerified: true,
  fileGrants: (root) => [
    grantWhen(get(root, 'permission', '*') ?? get(root, 'permission'), ['allow'], EVERY_CALL),
    ...membersOf(get(root, 'permission'))
      .filter(({ key }) => key?.endsWith('_*'))
      .map((rule) => grantWhen(rule, ['allow'], EVERY_TOOL_OF_A_SERVER)),
  ],
});
