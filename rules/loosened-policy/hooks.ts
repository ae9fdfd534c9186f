import { type Capability, projectOf } from '../../src/model/capability.js';
import { isUnreadable } from '../../src/model/file.js';
import type { Repository } from '../../src/model/repository.js';
import type { Base, RuleContext } from '../../src/model/rule.js';
import { shortTarget } from '../shared/gate-wording.js';
import { weakeningOf } from '../shared/weakened-guards.js';
import { disablingSettingIn } from './guard-settings.js';
import type { Loosening } from './loosening.js';

/** Whether what the hook guarded is gone with it: its project, or its subagent. */
function hasNothingLeftToGuard(hook: Capability, head: Repository, paths: ReadonlySet<string>): boolean {
  if (hook.file.role === 'agent') return !paths.has(hook.file.path);
  const folder = projectOf(hook);
  return folder !== '' && !head.projects.has(folder) && !paths.has(hook.file.path);
}

/** Hooks that could stop a tool call at the base, and no longer can, or not as many. */
export function* weakenedHooks(base: Base, context: RuleContext): Iterable<Loosening> {
  const guards = base.capabilities.filter(({ isGuard }) => isGuard);
  if (guards.length === 0) return;
  const successors = Map.groupBy(context.capabilities, (capability) => base.counterpartOf(capability));
  const paths = new Set(context.files.map(({ path }) => path));
  // What a broken file loses is for invalid-config to say.
  const broken = new Set(context.files.filter(isUnreadable).map(({ path }) => path));
  for (const guard of guards) {
    const [now, ...copies] = successors.get(guard) ?? [];
    const weakening = weakeningOf(guard, now);
    // A guard that is split by its matcher still covers the same calls.
    if (!weakening || copies.length > 0 || broken.has(guard.file.path)) continue;
    if (!now && hasNothingLeftToGuard(guard, context, paths)) continue;
    // The setting that switches all hooks off has a finding of its own.
    if (now?.when === 'never' && disablingSettingIn(context.policyAt(projectOf(now)))) continue;
    yield {
      node: now?.node ?? guard.node,
      what: `${weakening} ${guard.label.replace(/^A/, 'a')}, which could stop tool calls`,
      whatOfSeveral: `${weakening} hooks that could stop tool calls`,
      quotation: shortTarget(guard, context),
    };
  }
}
