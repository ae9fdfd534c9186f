import { get, membersOf, type Node } from '../../src/model/document.js';
import type { ConfigFile } from '../../src/model/file.js';
import { ROLES } from '../../src/model/roles.js';
import type { Report } from '../../src/model/rule.js';
import { LIST_KEYS, SERVER_POLICY_KEYS } from '../../src/model/settings.js';
import { allDefined } from '../../src/text/collections.js';
import { closest } from '../../src/text/spelling.js';
import { quote } from '../../src/text/wording.js';
import { inventedLock } from './invented-locks.js';

const MANAGED_ONLY_KEYS = [
  'allowManagedMcpServersOnly',
  'strictPluginOnlyCustomization',
  'allowAllClaudeAiMcps',
  'allowManagedHooksOnly',
  'allowManagedPermissionRulesOnly',
  'strictKnownMarketplaces',
  'blockedMarketplaces',
];

const POLICY_KEYS = [...SERVER_POLICY_KEYS, ...MANAGED_ONLY_KEYS];
const KNOWN_KEYS = [...POLICY_KEYS, 'mcpServers', 'managedMcpServers', 'allowClaudeInChromeWithManagedMcp'];
const LONGEST_KEY = 40;

/** Other words for the same thing, which no count of edits would find. */
const SYNONYMS: [spelling: RegExp, meant: string][] = [
  [
    /^(den(y|ied)|block(ed)?|banned|disallow(ed)?|forbidden)(list)?mcp(server)?s?$|^mcp(servers?)?(deny|block)list$/,
    LIST_KEYS.deny,
  ],
  [/^(allow(ed)?|approved|trusted)(list)?mcp(server)?s?$|^mcp(servers?)?(allow|white)list$/, LIST_KEYS.allow],
  [/^disabledmcpservers$/, 'disabledMcpjsonServers'],
  [/^enabledmcpservers$/, 'enabledMcpjsonServers'],
];

function idleKeyLevel(key: string): 'error' | 'warning' {
  return key === LIST_KEYS.deny ? 'error' : 'warning';
}

/** An empty denylist or a lock that is off was never going to do anything. */
function saysNothing({ key, value, type, children }: Node): boolean {
  return value === false || value === null || (type === 'array' && children.length === 0 && key !== LIST_KEYS.allow);
}

function misplaced(node: Node, where: string, remedy: string): Report {
  return {
    at: node,
    span: node.keySpan,
    level: idleKeyLevel(node.key ?? ''),
    message: `${quote(node.key ?? '')} does nothing ${where}.`,
    remedy,
  };
}

function keyMeantBy(key: string): string | undefined {
  const letters = key.toLowerCase().replace(/[-_]/g, '');
  for (const [spelling, meant] of SYNONYMS) {
    if (spelling.test(letters)) return meant;
  }
  return closest(key, POLICY_KEYS, 2);
}

function misspelt(node: Node, root: Node): Report | undefined {
  const { key = '' } = node;
  const isComment = /^[_$/#]/.test(key);
  const hasLikelyLength = key.length >= 8 && key.length <= LONGEST_KEY;
  if (KNOWN_KEYS.includes(key) || !hasLikelyLength || isComment) return undefined;
  const meant = keyMeantBy(key);
  if (!meant) return undefined;
  return {
    at: node,
    span: node.keySpan,
    level: idleKeyLevel(meant),
    message: `Claude Code does not know the settings key ${quote(key)} and ignores it.`,
    remedy: `Write "${meant}".`,
    fix: get(root, meant) ? undefined : { safe: false, edits: [{ kind: 'rename', node, key: meant }] },
  };
}

/** Neither a key of Claude Code's nor one that is reported as misspelt. */
function isInvented({ key = '', value }: Node): boolean {
  const mayBeKey = key.length <= LONGEST_KEY && /mcp/i.test(key);
  return mayBeKey && !KNOWN_KEYS.includes(key) && !closest(key, POLICY_KEYS, 2) && !(value === true && keyMeantBy(key));
}

function policyKeysOf(node: Node | undefined): Node[] {
  return membersOf(node).filter((member) => POLICY_KEYS.includes(member.key ?? '') && !saysNothing(member));
}

export function* idleKeys({ role, document: { root } }: ConfigFile): Iterable<Report> {
  if (ROLES[role].isServerFile) {
    const home = role === 'managed-servers' ? 'managed-settings.json' : '.claude/settings.json or managed settings';
    for (const node of policyKeysOf(root)) yield misplaced(node, 'outside a settings file', `Move it to ${home}.`);
  }
  if (!ROLES[role].isSettings) return;
  for (const node of ['permissions', 'mcp'].flatMap((key) => policyKeysOf(get(root, key)))) {
    yield misplaced(node, `under "${node.parent?.key}"`, 'Move it to the top level of the file.');
  }
  for (const node of membersOf(root).filter((member) => !saysNothing(member))) {
    const managedOnly = role !== 'managed-settings' && MANAGED_ONLY_KEYS.includes(node.key ?? '');
    const report = managedOnly
      ? misplaced(node, 'outside managed settings', 'Move it to managed-settings.json.')
      : misspelt(node, root);
    if (report) yield report;
  }
  yield* allDefined(membersOf(root).filter(isInvented).map(inventedLock));
}
