import { get } from '../../model/document.js';
import { describeClient, isDisabled } from '../description.js';
import { grantOfTools } from '../grants.js';

export const cline = describeClient({
  id: 'cline',
  name: 'Cline',
  files: ['cline_mcp_settings.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { type: ['type', 'transportType'], untypedUrl: 'sse' },
  isOff: isDisabled,
  expands: ['env'],
  expansionVerified: false,
  httpType: 'streamableHttp',
  entryGrants: (entry) => [grantOfTools(get(entry, 'autoApprove') ?? get(entry, 'alwaysAllow'))],
});
