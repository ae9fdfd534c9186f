import { get } from '../../model/document.js';
import { describeClient } from '../description.js';
import { EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

export const gemini = describeClient({
  id: 'gemini',
  name: 'Gemini CLI',
  files: ['.gemini/settings.json', 'gemini-extension.json'],
  syntax: 'commented-json',
  serversAt: [['mcpServers']],
  fields: { url: ['httpUrl', 'url'] },
  expands: ['braced', 'default', 'bare', 'percent', 'editor'],
  expansionVerified: true,
  entryGrants: (entry) => [grantWhen(get(entry, 'trust'), [true], EVERY_TOOL)],
  fileGrants: (root) => [grantWhen(get(root, 'general', 'defaultApprovalMode'), ['yolo'], EVERY_CALL)],
});
