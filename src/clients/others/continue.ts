import { ANY_EXPANSION, describeClient } from '../description.js';
import { looksLikeEntry } from '../entry.js';

export const continueYaml = describeClient({
  id: 'continue',
  name: 'Continue',
  files: ['.continue/mcpservers/*.{yaml,yml}', '.continue/config.yaml'],
  syntax: 'yaml',
  serversAt: [['mcpServers']],
  listsServers: true,
  // An item with "uses" only refers to a block from elsewhere.
  isEntry: looksLikeEntry,
  sections: ['mcpServers'],
  fields: { headers: ['requestOptions.headers', 'headers'] },
  httpType: 'streamable-http',
  ...ANY_EXPANSION,
});

export const continueJson = describeClient({
  ...continueYaml,
  files: ['.continue/mcpservers/*.json'],
  syntax: 'jsonc',
  sections: undefined,
});
