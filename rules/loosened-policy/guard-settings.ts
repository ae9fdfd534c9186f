// The settings that restrain tools and commands, as opposed to servers.
import { canonical, itemsOf, type Node, nodesAt } from '../../src/model/document.js';
import type { FolderPolicy, Settings } from '../../src/model/settings.js';
import { partsOfRule } from '../../src/text/tool-names.js';
import { type Loosening, missingFrom } from './loosening.js';

/** Each setting that guards while it has this value, and what its loss means. */
const SWITCHES: [path: string, guardingValue: unknown, what: string][] = [
  ['sandbox.enabled', true, 'turns the sandbox off'],
  ['sandbox.allowUnsandboxedCommands', false, 'lets commands run outside the sandbox'],
  ['permissions.disableBypassPermissionsMode', 'disable', 'lets users bypass all permission prompts'],
  ['disableSkillShellExecution', true, 'lets skills run inline shell'],
];

const MANAGED_SWITCHES = ['allowManagedHooksOnly', 'allowManagedPermissionRulesOnly', 'disableCommandPluginSources'];

/** Lists that admit only their items, while they are there at all. */
const LIMITS = ['allowedHttpHookUrls', 'httpHookAllowedEnvVars'];
const MANAGED_LIMITS = ['strictKnownMarketplaces'];

/** From the strongest file to the weakest. */
function nodesIn(settings: readonly Settings[], path: string): Node[] {
  return settings.flatMap(({ file }) => nodesAt(file.document.root, [path]));
}

function itemsIn(settings: readonly Settings[], path: string): Node[] {
  return nodesIn(settings, path).flatMap(itemsOf);
}

function managedIn({ settings }: FolderPolicy): Settings[] {
  return settings.filter(({ managed }) => managed);
}

const valueOf = ({ value }: Node): string => canonical(value);

/** A project's `disableAllHooks`. In managed settings the same key is a lock. */
export function disablingSettingIn({ settings }: FolderPolicy): Node | undefined {
  const [strongest] = nodesIn(
    settings.filter(({ managed }) => !managed),
    'disableAllHooks',
  );
  return strongest?.value === true ? strongest : undefined;
}

/** `Bash(rm:*)` and `Bash(rm *)` mean the same, and so do `Bash` and `Bash(*)`. */
function plainRule({ value }: Node): string {
  return String(value)
    .replace(/:\*\)$/, ' *)')
    .replace(/(\(\*\)|__\*)$/, '');
}

function removedDenyRules(before: FolderPolicy, after: FolderPolicy): Node[] {
  const kept = itemsIn(after.settings, 'permissions.deny');
  const wholeTools = new Set(kept.map(plainRule));
  const isCovered = (rule: string): boolean => {
    const { tool } = partsOfRule(rule);
    const server = tool.split('__', 2).join('__');
    return [tool, server, '*', tool.startsWith('mcp__') ? 'mcp' : tool].some((wider) => wholeTools.has(wider));
  };
  const removed = missingFrom(itemsIn(before.settings, 'permissions.deny'), kept, plainRule);
  return removed.filter((rule) => !isCovered(plainRule(rule)));
}

function* lostSwitch(
  before: readonly Settings[],
  after: readonly Settings[],
  path: string,
  guarding: unknown,
  what: string,
): Iterable<Loosening> {
  const [former] = nodesIn(before, path);
  const [current] = nodesIn(after, path);
  if (former && former.value === guarding && current?.value !== guarding) yield { node: current ?? former, what };
}

function* widenedLimit(before: readonly Settings[], after: readonly Settings[], key: string): Iterable<Loosening> {
  const [former] = nodesIn(before, key);
  if (!former) return;
  if (nodesIn(after, key).length === 0) yield { node: former, what: `removes ${key}` };
  for (const node of missingFrom(itemsIn(after, key), itemsIn(before, key), valueOf)) {
    yield { node, what: `widens ${key}`, isEntry: true };
  }
}

function* loosenedSandbox({ settings: before }: FolderPolicy, { settings: after }: FolderPolicy): Iterable<Loosening> {
  if (nodesIn(after, 'sandbox.enabled')[0]?.value !== true || nodesIn(before, 'sandbox.enabled')[0]?.value !== true) {
    return;
  }
  const excluded = 'sandbox.excludedCommands';
  for (const node of missingFrom(itemsIn(after, excluded), itemsIn(before, excluded), valueOf)) {
    yield {
      node,
      what: 'takes a command out of the sandbox',
      whatOfSeveral: 'takes commands out of the sandbox',
      isEntry: true,
    };
  }
  for (const path of ['sandbox.filesystem.denyRead', 'sandbox.filesystem.denyWrite', 'sandbox.network.deniedDomains']) {
    for (const node of missingFrom(itemsIn(before, path), itemsIn(after, path), valueOf)) {
      yield { node, what: `removes an entry of ${path}`, whatOfSeveral: `removes entries of ${path}`, isEntry: true };
    }
  }
}

export function* loosenedGuards(before: FolderPolicy, after: FolderPolicy): Iterable<Loosening> {
  for (const node of removedDenyRules(before, after)) {
    yield { node, what: 'removes a deny rule', whatOfSeveral: 'removes these deny rules', isEntry: true };
  }
  const lost = SWITCHES.flatMap((row) => [...lostSwitch(before.settings, after.settings, ...row)]);
  // A sandbox that is off has no further settings to lose.
  yield* lost.filter(({ what }, at) => at === 0 || !what.endsWith('the sandbox'));
  yield* loosenedSandbox(before, after);
  for (const key of LIMITS) yield* widenedLimit(before.settings, after.settings, key);
  const disabling = disablingSettingIn(after);
  if (disabling && !disablingSettingIn(before)) {
    yield { node: disabling, what: "switches off all hooks, also the guards in each user's own settings" };
  }

  const [formerManaged, managed] = [managedIn(before), managedIn(after)];
  for (const key of MANAGED_SWITCHES) yield* lostSwitch(formerManaged, managed, key, true, `removes the lock ${key}`);
  for (const key of MANAGED_LIMITS) yield* widenedLimit(formerManaged, managed, key);
  for (const node of missingFrom(
    itemsIn(formerManaged, 'blockedMarketplaces'),
    itemsIn(managed, 'blockedMarketplaces'),
    valueOf,
  )) {
    yield { node, what: 'removes a blockedMarketplaces entry' };
  }
}
