import { get, isText, itemsOf, nodesAt } from '../../model/document.js';
import { describeClient, isDisabled, isNotEnabled } from '../description.js';
import { grantOfTools, grantsMatching } from '../grants.js';
import { addHandler } from '../hooks.js';
import { WHOLE_SERVER_TOOLS } from './amazon-q.js';

export const kiro = describeClient({
  id: 'kiro',
  name: 'Kiro',
  files: ['.kiro/settings/mcp.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { scopes: ['oauthScopes', 'oauth.oauthScopes'], context: ['cwd', 'oauthScopes'] },
  isOff: isDisabled,
  expands: ['braced'],
  expansionVerified: true,
  entryGrants: (entry) => [grantOfTools(get(entry, 'autoApprove'))],
});

const MANUAL_TRIGGER = /^(manual|userTriggered)$/i;

export const kiroHooks = describeClient({
  ...kiro,
  // The last is named so that it is not taken for a plugin's file.
  files: ['.kiro/hooks/**/*.json', '.kiro/hooks/**/*.kiro.hook', '.kiro/hooks/hooks.json'],
  serversAt: [],
  readMore(found, origin) {
    const { root } = origin.file.document;
    // The older format has one hook a file, with "when" and "then". The newer has a list of them.
    for (const hook of [root, ...itemsOf(get(root, 'hooks'))]) {
      const [trigger] = nodesAt(hook, ['trigger', 'when.type']).filter(isText);
      const [action] = nodesAt(hook, ['action', 'then']);
      // An action without a command only hands the agent a prompt.
      if (!action || !get(action, 'command')) continue;
      const event = trigger?.value ?? '';
      const ownTiming = MANUAL_TRIGGER.test(event) ? 'use' : 'unasked';
      const timing = isNotEnabled(hook) ? 'never' : ownTiming;
      addHandler(found, { ...origin, timing }, action, { event, matcher: get(hook, 'matcher') });
    }
  },
});

export const kiroAgents = describeClient({
  ...kiro,
  files: ['.kiro/agents/*.json'],
  servers: 'use',
  hooks: 'use',
  fileGrants: (root) => grantsMatching(get(root, 'allowedTools'), WHOLE_SERVER_TOOLS),
});
