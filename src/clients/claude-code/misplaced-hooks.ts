// Claude Code won't apply a file's permissions without the hooks that may guard them. So it searches the whole file for
// such hooks, and discards the file if one stands where it would not be loaded.
import type { Mismatch } from '../../document/schema.js';
import { get, getText, itemsOf, membersOf, type Node } from '../../model/document.js';

const GUARDING_EVENTS = ['PreToolUse', 'PermissionRequest', 'PreSkillShellCommand'];

const OTHER_EVENTS = [
  'ConfigChange',
  'CwdChanged',
  'DirectoryAdded',
  'Elicitation',
  'ElicitationResult',
  'FileChanged',
  'InstructionsLoaded',
  'Interrupt',
  'MessageDisplay',
  'Notification',
  'PermissionDenied',
  'PostCompact',
  'PostModelSwitch',
  'PostToolBatch',
  'PostToolUse',
  'PostToolUseFailure',
  'PreCompact',
  'PreModelSwitch',
  'SessionEnd',
  'SessionStart',
  'Setup',
  'Stop',
  'StopFailure',
  'SubagentStart',
  'SubagentStop',
  'TaskCompleted',
  'TaskCreated',
  'TeammateIdle',
  'UserPromptExpansion',
  'UserPromptSubmit',
  'WorktreeCreate',
  'WorktreeRemove',
];

/** Their members are named by the user, so an event's name means nothing there. */
const FREELY_NAMED = [
  'env',
  'mcpServers',
  'managedMcpServers',
  'enabledPlugins',
  'pluginConfigs',
  'extraKnownMarketplaces',
  'additionalMarketplaces',
  'skillOverrides',
  'modelSettings',
];

/** The client drops whatever is no rule from these lists of `permissions` before it searches. */
const RULE_LISTS = ['allow', 'ask', 'deny'];

/** How many levels below a key's value the client looks. */
const SEARCH_DEPTH = 3;

interface Search {
  levelsLeft: number;
  /** Whether a matcher under no event counts, because it could be meant for a guarding one. */
  findsMatchers: boolean;
  skippedKeys: readonly string[];
}

function isEvent({ key = '' }: Node): boolean {
  return GUARDING_EVENTS.includes(key) || OTHER_EVENTS.includes(key);
}

function isEmpty({ type, children }: Node): boolean {
  return type === 'null' || (type === 'array' && children.length === 0);
}

function isMatcher(node: Node): boolean {
  const hooks = get(node, 'hooks');
  if (!hooks || membersOf(node).some(isEvent)) return false;
  if (hooks.type !== 'object') return itemsOf(hooks).length > 0;
  return Boolean(getText(hooks, 'type') ?? get(node, 'matcher'));
}

function isHookEntry(node: Node): boolean {
  return node.parent?.key === 'hooks' && node.parent.type === 'array' && getText(node, 'type') !== undefined;
}

function isPermissionRuleList({ key = '', type, parent, document }: Node): boolean {
  return type === 'array' && RULE_LISTS.includes(key) && parent === get(document.root, 'permissions');
}

function guardingEventsIn(node: Node): Mismatch[] {
  return membersOf(node)
    .filter((member) => GUARDING_EVENTS.includes(member.key ?? '') && !isEmpty(member))
    .map((member) => ({ node: member, demand: 'must stand directly in the top-level "hooks"' }));
}

function* search(node: Node, { levelsLeft, findsMatchers, skippedKeys }: Search): Generator<Mismatch> {
  const events = guardingEventsIn(node);
  if (events.length > 0) {
    yield* events;
  } else if (findsMatchers && isMatcher(node)) {
    yield { node, demand: 'must stand under an event in the top-level "hooks"' };
  } else if (levelsLeft > 0 && !isHookEntry(node) && !isPermissionRuleList(node)) {
    for (const child of node.type === 'array' ? node.children : membersOf(node)) {
      if (child.children.length === 0 || skippedKeys.includes(child.key ?? '')) continue;
      yield* search(child, {
        levelsLeft: levelsLeft - 1,
        findsMatchers: findsMatchers && !isEvent(child),
        skippedKeys,
      });
    }
  }
}

function holdsHooksAtAnyDepth(node: Node): boolean {
  return guardingEventsIn(node).length > 0 || isMatcher(node) || itemsOf(node).some(holdsHooksAtAnyDepth);
}

function* searchHooks(hooks: Node): Generator<Mismatch> {
  const isListOfHooks = itemsOf(hooks).some((item) => item.type === 'object' || holdsHooksAtAnyDepth(item));
  if (isListOfHooks || isMatcher(hooks)) {
    yield { node: hooks, demand: 'must be an object with one member an event' };
    return;
  }
  for (const member of membersOf(hooks)) {
    const isList = member.type === 'array';
    const limits: Search = { levelsLeft: SEARCH_DEPTH, findsMatchers: !isEvent(member) && !isList, skippedKeys: [] };
    for (const start of isList && isEvent(member) ? member.children : [member]) yield* search(start, limits);
  }
}

export function* misplacedHooksIn(root: Node): Generator<Mismatch> {
  yield* guardingEventsIn(root);
  for (const member of membersOf(root)) {
    const { key = '' } = member;
    if (key === 'hooks') yield* searchHooks(member);
    else if (!FREELY_NAMED.includes(key)) {
      yield* search(member, { levelsLeft: SEARCH_DEPTH, findsMatchers: !isEvent(member), skippedKeys: FREELY_NAMED });
    }
  }
}
