import { descendantsOf, get, getText, isText, itemsOf, membersOf, type Node, textsOf } from '../../model/document.js';
import type { Declarations, ToolGrant } from '../../model/repository.js';
import { matchesOf, spanOfMatch } from '../../text/matches.js';
import type { Origin } from '../collector.js';
import { definesNothing, describeClient, type EntryFlaw, isDisabled, isNotEnabled } from '../description.js';
import { looksLikeEntry } from '../entry.js';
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

/** Each version honours another switch, and a server is off only if it is off in both. */
function isOff(entry: Node): boolean {
  return isInVersion2(entry) ? isDisabled(entry) && get(entry, 'enabled')?.value !== true : isNotEnabled(entry);
}

function flawOf(entry: Node): EntryFlaw | undefined {
  const type = get(entry, 'type');
  if (!type && !looksLikeEntry(entry)) return definesNothing(entry);
  // A variable is filled in before the file is parsed, so the type can't be known.
  if (isText(type) && type.value.includes('{')) return undefined;
  if (type?.value !== 'local' && type?.value !== 'remote') {
    const remedy = `Set "type" to "${get(entry, 'command') ? 'local' : 'remote'}".`;
    return { at: type ?? entry, cause: 'its "type" must be "local" or "remote"', remedy };
  }
  const [key, needed] = type.value === 'local' ? ['command', 'array'] : ['url', 'string'];
  const target = get(entry, key);
  if (target?.type === needed) return undefined;
  const shape = needed === 'array' ? 'an array of the program and its arguments' : 'a string';
  return { at: target ?? entry, cause: `it needs "${key}" as ${shape}`, remedy: 'Correct the entry or remove it.' };
}

const VARIABLE = /\{(env|file):/;
const WHOLE_VARIABLE = /\{(?:env|file):[^}]*/g;

/** OpenCode fills variables into the text before it parses it, so one in a key or over a quote can hide a server. */
function reportStructuralVariables(found: Declarations, { file: { document } }: Origin): void {
  const { root, text } = document;
  if (!VARIABLE.test(text)) return;
  const keyed = [
    ...root.children,
    ...root.children.filter(({ key }) => key === 'mcp').flatMap((mcp) => descendantsOf(mcp)),
  ];
  const inKey = keyed.find(({ key = '' }) => VARIABLE.test(key));
  const overQuote = [...matchesOf(WHOLE_VARIABLE, text)].find(([written]) => written.includes('"'));
  const span = inKey?.keySpan ?? (overQuote && spanOfMatch(overQuote));
  if (!span) return;
  const message =
    'OpenCode fills in variables before it parses this file, so this one can change which servers it has.';
  found.faults.push({ at: root, span, message, remedy: 'Use variables only inside values.' });
}

export const opencode = describeClient({
  id: 'opencode',
  name: 'OpenCode',
  files: ['opencode.json', 'opencode.jsonc'],
  syntax: 'jsonc',
  serversAt: [['mcp'], ['mcp', 'servers']],
  isEntry,
  flawOf,
  readMore: reportStructuralVariables,
  fields: { args: [], env: ['environment'], scopes: ['oauth.scope'] },
  servers: 'unasked',
  isOff,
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
