import { stdio } from '../support/repository.js';
import { casesFrom, error, managed, server, settings, testRule } from '../support/rule-tester.js';

const on = { enableAllProjectMcpServers: true };
const findings = [error('true', 'mcpolint approve')];

testRule('blanket-approval', {
  valid: {
    'the value false': settings({ enableAllProjectMcpServers: false }),
    "the organisation's own choice": { ...managed(on), ...settings({}) },
    'approval by name': { ...settings({ enabledMcpjsonServers: ['s'] }), ...server(stdio('x')) },
  },
  invalid: casesFrom(
    ['.claude/settings.json', '.claude/settings.local.json', 'app/.claude/settings.json', 'managed-settings.json'],
    (file) => ({ files: { [file]: on }, findings }),
  ),
});
