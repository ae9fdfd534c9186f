// Settings that keep a server from starting by stopping the subagent or the plugin that holds it.
import { spend } from '../limits/effort.js';
import type { HeldPlugin } from '../model/capability.js';
import { get, getText, itemsOf, type Node } from '../model/document.js';
import type { DeclaredServer, Stop } from '../model/server.js';
import { type FolderPolicy, type Settings, SKILLS_MARKETPLACE, strongestValue } from '../model/settings.js';
import { cached, firstOf } from '../text/collections.js';
import { marketplaceStop } from './marketplace-lists.js';

/** `Task` is the tool's former name. */
const SUBAGENT_TOOLS = ['Agent', 'Task'];

const denyRulesBySettings = new WeakMap<Settings, Map<unknown, Node>>();

function denyRulesOf(settings: Settings): Map<unknown, Node> {
  return cached(denyRulesBySettings, settings, () => {
    const rules = itemsOf(get(settings.file.document.root, 'permissions', 'deny'));
    return new Map(rules.map((rule) => [rule.value, rule]));
  });
}

function subagentStop({ file }: DeclaredServer, { settings }: FolderPolicy): Stop | undefined {
  const name = getText(file.document.root, 'name')?.value;
  // A session's main agent is started by no tool call, so no rule applies to it.
  if (name === undefined || strongestValue(settings, 'agent')?.value === name) return undefined;
  const managed = settings.filter((each) => each.managed);
  const counting = strongestValue(managed, 'allowManagedPermissionRulesOnly')?.value === true ? managed : settings;
  const rules = SUBAGENT_TOOLS.flatMap((tool) => [tool, `${tool}(${name})`]);
  const node = firstOf(counting, (each) => firstOf(rules, (rule) => denyRulesOf(each).get(rule)));
  return node && { status: 'blocked', reason: 'a deny rule keeps its subagent from starting', node };
}

function idsOf({ name, enabledIn, ids = [] }: HeldPlugin): string[] {
  return enabledIn ? [enabledIn.setting?.key ?? `${name}@${SKILLS_MARKETPLACE}`] : ids;
}

function switchedOff(plugin: HeldPlugin, { settings }: FolderPolicy): Stop | undefined {
  // One project's `false` doesn't undo the setting with which another enables the plugin.
  const counting = plugin.enabledIn?.setting ? settings.filter(({ managed }) => managed) : settings;
  const ids = idsOf(plugin);
  spend(ids.length * counting.length);
  const switches = ids.map((id) => strongestValue(counting, 'enabledPlugins', id));
  const [node] = switches;
  if (!node || switches.some((each) => each?.value !== false)) return undefined;
  const isManaged = counting.some(({ managed, file }) => managed && file.document === node.document);
  return { status: isManaged ? 'blocked' : 'rejected', reason: 'enabledPlugins switches its plugin off', node };
}

export function stopOf(server: DeclaredServer, policy: FolderPolicy): Stop | undefined {
  const { scope, plugin } = server;
  if (scope === 'agent') return subagentStop(server, policy);
  return plugin && (marketplaceStop(plugin, policy.managed) ?? switchedOff(plugin, policy));
}
