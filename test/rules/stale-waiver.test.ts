import { stdio } from '../support/repository.js';
import { configuration, server, testRule, warning } from '../support/rule-tester.js';

const waiver = { rule: 'deprecated-sse', reason: 'no HTTP endpoint yet' };
const sse = server({ type: 'sse', url: 'https://a.example.com' });
const plain = server(stdio('x'));
const waiving = (more = {}, rest = {}) => configuration({ waivers: [{ ...waiver, ...more }], ...rest });

testRule('stale-waiver', {
  valid: {
    'a waiver in use': { ...sse, ...waiving({ expires: '2999-01-01' }) },
    'a scan of one file': { files: { ...plain, ...waiving() }, paths: ['.mcp.json'] },
    'a rule that is off': { ...plain, ...waiving({}, { rules: { 'deprecated-sse': 'off' } }) },
    'a rule that needs a base': { ...plain, ...waiving({ rule: 'changed-server' }) },
    "the organisation's waiver": { files: plain, config: { waivers: [waiver] } },
  },
  invalid: {
    'an unused waiver': { files: { ...plain, ...waiving() }, findings: [warning('"deprecated-sse"', 'unused')] },
    'a waiver for another server': {
      files: { ...sse, ...waiving({ server: 't' }) },
      findings: [warning('"deprecated-sse"', 'unused')],
      also: ['deprecated-sse'],
    },
    'an expired waiver, once': {
      files: { ...sse, ...waiving({ expires: '2020-01-01' }) },
      findings: [warning('"2020-01-01"', 'has expired')],
      also: ['deprecated-sse'],
    },
  },
});
