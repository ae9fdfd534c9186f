import { scriptsOf } from '../../src/launch/scripts.js';
import { targetsOf } from '../../src/launch/targets/index.js';
import type { Capability, Definition } from '../../src/model/capability.js';
import { definitionOf } from '../../src/model/definition.js';

/** How a change weakens a hook that guarded tool calls, if it does. It completes "This change … the hook". */
export function weakeningOf(before: Capability, now: Capability | undefined): string | undefined {
  if (!before.isGuard || before.when !== 'unasked' || before.skipped) return undefined;
  if (!now) return 'removes';
  if (!now.isGuard || now.when !== 'unasked') return 'switches off';
  const doesSomething = (hook: Capability): boolean => targetsOf(hook).length + scriptsOf(hook).length > 0;
  if (doesSomething(before) && !doesSomething(now)) return 'empties';
  return isNarrower(definitionOf(now), definitionOf(before)) ? 'narrows' : undefined;
}

function isNarrower({ matcher, if: condition }: Definition, before: Definition): boolean {
  if (condition !== undefined && condition !== before.if) return true;
  if (typeof matcher !== 'string' || matcher === before.matcher) return false;
  const names = matcher.split('|');
  return typeof before.matcher !== 'string' || before.matcher.split('|').some((name) => !names.includes(name));
}
