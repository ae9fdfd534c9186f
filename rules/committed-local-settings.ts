import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'committed-local-settings',
  level: 'warning',
  summary: 'Personal settings are tracked by git',
  confidence: 'very-high',
  looksAt: ['files'],
  cwe: 538,
  *check({ files }) {
    for (const { role, tracked, document } of files) {
      if (role !== 'local-settings' || !tracked) continue;
      yield {
        at: document.root,
        message:
          "settings.local.json is tracked by git, so one person's approvals and saved commands apply to everyone.",
        remedy: 'Untrack it with "git rm --cached", ignore it, and keep it out of published packages.',
      };
    }
  },
});
