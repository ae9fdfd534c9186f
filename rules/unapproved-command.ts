import type { Capability } from '../src/model/capability.js';
import { defineRule } from '../src/model/rule.js';
import { unapproved } from './shared/gate.js';

/** A prompt hook only puts a question to the model. It starts no program and reaches no other host. */
function onlyAsksModel({ fields, launch, url }: Capability): boolean {
  return fields?.type === 'prompt' && launch.shell === undefined && launch.steps.length === 0 && !url;
}

export default defineRule({
  id: 'unapproved-command',
  level: 'error',
  summary: 'A hook, helper, inline command or task is new, changed or not approved',
  confidence: 'very-high',
  looksAt: ['commands'],
  cwe: 829,
  isGate: true,
  mayNeedBase: true,
  enforcesPolicy: true,
  check: (context) => unapproved('command', context, onlyAsksModel),
});
