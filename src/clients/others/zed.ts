import { describeClient, isNotEnabled } from '../description.js';

export const zed = describeClient({
  id: 'zed',
  name: 'Zed',
  files: ['.zed/settings.json'],
  syntax: 'jsonc',
  serversAt: [['context_servers']],
  sections: ['context_servers'],
  fields: {
    command: ['command', 'command.path'],
    args: ['args', 'command.args'],
    env: ['env', 'command.env'],
    context: ['settings'],
  },
  isOff: isNotEnabled,
  expands: [],
  expansionVerified: false,
});
