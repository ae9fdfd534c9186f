import { get, getText, itemsOf, membersOf, type Node, textsOf } from '../../model/document.js';
import type { ToolGrant } from '../../model/repository.js';
import { describeClient, isDisabled, isNotEnabled } from '../description.js';
import { EVERY_CALL, EVERY_TOOL_OF_A_SERVER, grantWhen } from '../grants.js';

/** Version 2 keeps servers under `mcp.servers`, beside its settings and any entries of version 1. */
function isInVersion2(entry: Node): boolean {
  return entry.parent?.key === 'servers' && entry.parent.parent?.key === 'mcp';
}

function isEntry(member: Node): boolean {
  if (isInVersion2(member)) return !hasOwnTarget(member.parent);
  return !/^(servers|timeout)$/.test(member.key ?? '') || hasOwnTarget(member);
}

/** A server of version 1 can have any name, "servers" included. */
function hasOwnTarget(node: Node | undefined): boolean {
  return ['command', 'url'].some((key) => textsOf(get(node, key)).length > 0);
}

/** Version 2 has an ordered list of rules, in which the last that matches counts. */
function grantsInRules(rules: Node | undefined): ToolGrant[] {
  const onEverything = itemsOf(rules).filter((rule) => (getText(rule, 'resource')?.value ?? '*') === '*');
  const lastByAction = new Map(onEverything.map((rule) => [getText(rule, 'action')?.value ?? '', rule]));
  return [...lastByAction].flatMap(([action, rule]) => {
    const effect = action === '*' ? EVERY_CALL : EVERY_TOOL_OF_A_SERVER;
    const isBroad = action === '*' || action.endsWith('_*');
    return (isBroad ? grantWhen(get(rule, 'effect'), ['allow'], effect) : undefined) ?? [];
  });
}

export const opencode = describeClient({
  id: 'opencode',
  name: 'OpenCode',
  files: ['opencode.json', 'opencode.jsonc'],
  syntax: 'jsonc',
  serversAt: [['mcp'], ['mcp', 'servers']],
  isEntry,
  fields: { env: ['environment'], scopes: ['oauth.scope'] },
  servers: 'unasked',
  isOff: (entry) => (isInVersion2(entry) ? isDisabled(entry) : isNotEnabled(entry)),
  expands: ['curly-env'],
  expansionVerified: true,
  fileGrants: (root) => [
    grantWhen(get(root, 'permission', '*') ?? get(root, 'permission'), ['allow'], EVERY_CALL),
    ...membersOf(get(root, 'permission'))
      .filter(({ key }) => key?.endsWith('_*'))
      .map((rule) => grantWhen(rule, ['allow'], EVERY_TOOL_OF_A_SERVER)),
    ...[root, ...membersOf(get(root, 'agents'))].flatMap((holder) => grantsInRules(get(holder, 'permissions'))),
  ],
});
