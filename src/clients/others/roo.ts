import { get, getText } from '../../model/document.js';
import { describeClient, isDisabled } from '../description.js';
import { grantOfTools } from '../grants.js';

export const roo = describeClient({
  id: 'roo',
  name: 'Roo Code',
  files: ['.roo/mcp.json'],
  syntax: 'json',
  serversAt: [['mcpServers']],
  isOff: isDisabled,
  flawOf(entry) {
    const url = get(entry, 'url');
    if (!url || ['sse', 'streamable-http'].includes(getText(entry, 'type')?.value ?? '')) return undefined;
    const cause = 'an address needs the type "streamable-http" or "sse"';
    return { at: get(entry, 'type') ?? url, cause, remedy: 'Set "type" to "streamable-http".' };
  },
  expands: ['env', 'editor'],
  expansionVerified: false,
  httpType: 'streamable-http',
  entryGrants: (entry) => [grantOfTools(get(entry, 'alwaysAllow'))],
});
