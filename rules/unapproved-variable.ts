import { defineRule } from '../src/model/rule.js';
import { unapproved } from './shared/gate.js';

export default defineRule({
  id: 'unapproved-variable',
  level: 'error',
  summary: 'A variable that steers code or traffic is new, changed or not approved',
  confidence: 'very-high',
  looksAt: ['variables'],
  cwe: 829,
  isGate: true,
  mayNeedBase: true,
  enforcesPolicy: true,
  check: (context) => unapproved('variable', context),
});
