import { casesFrom, settings, testRule, warning } from '../support/rule-tester.js';

const local = { '.claude/settings.local.json': {} };

testRule('committed-local-settings', {
  valid: {
    'a file outside git': local,
    'an ignored file that is named': {
      files: { ...local, '.gitignore': '*.local.json' },
      committed: true,
      paths: ['.claude/settings.local.json'],
    },
    'shared settings': { files: settings({}), committed: true },
  },
  invalid: casesFrom(['.claude/settings.local.json', 'app/.claude/settings.local.json'], (file) => ({
    files: { [file]: {} },
    committed: true,
    findings: [warning('{}', 'git rm --cached')],
  })),
});
