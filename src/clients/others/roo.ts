import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { grantOfTools } from '../grants.js';

export const roo = describeClient({
  id: 'roo',
  name: 'Roo Code',
  files: ['.roo/mcp.json'],
  syntax: 'json',
  serversAt: [['mcpServers']],
  offSwitches: [['disabled', true]],
  expands: ['env', 'editor'],
  expansionVerified: false,
  httpType: 'streamable-http',
  entryGrants: (entry) => [grantOfTools(get(entry, 'alwaysAllow'))],
});
