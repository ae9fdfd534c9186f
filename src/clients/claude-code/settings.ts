import { violationsOf } from '../../document/schema.js';
import { descendantsOf, get, isText, itemsOf, membersOf, type Node, type Text, textsOf } from '../../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import {
  type Flag,
  LIST_KEYS,
  type ListKind,
  normalisedName,
  type PolicyList,
  type Settings,
} from '../../model/settings.js';
import { count, listOf } from '../../text/wording.js';
import { addHelper, addHooks, addSyntaxFault } from '../collector.js';
import { assignmentsOf, nodesAt } from '../entry.js';
import { EVERY_CALL, grantsMatching, grantWhen } from '../grants.js';
import { readList } from './lists.js';
import { readIgnoredServers } from './server-files.js';
import { readServers } from './servers.js';
import validateSettings from './settings.schema.json?validator';

const HELPER_KEYS = [
  'apiKeyHelper',
  'awsAuthRefresh',
  'awsCredentialExport',
  'gcpAuthRefresh',
  'otelHeadersHelper',
  'statusLine.command',
  'fileSuggestion.command',
];

function lossOf(root: Node, managed: boolean): string {
  if (managed) return 'Claude Code refuses to start';
  const denied = itemsOf(get(root, LIST_KEYS.deny)).length;
  const rules = itemsOf(get(root, 'permissions', 'deny')).length;
  const lost = [
    ...(denied > 0 ? [`its denylist (${count(denied, 'deniedMcpServers entry', 'deniedMcpServers entries')})`] : []),
    ...(get(root, LIST_KEYS.allow) ? ['its allowlist'] : []),
    ...(rules > 0 ? [`its ${count(rules, 'permission deny rule')}`] : []),
  ];
  return `Claude Code ignores the whole file${lost.length > 0 ? `, including ${listOf(lost)}` : ''}`;
}

/** Reports what voids the file. One wrong value voids a project's settings; managed ones lose that value alone. */
function isVoided(found: Declarations, file: ConfigFile, managed: boolean): boolean {
  const { root, refusal } = file.document;
  const loss = lossOf(root, managed);
  if (refusal || addSyntaxFault(found, file, loss)) return true;
  if (root.type === 'missing' || (managed && root.type === 'object')) return false;
  const violations = violationsOf(validateSettings, root, 'the file');
  for (const { node, text } of violations) {
    found.faults.push({ at: node, message: `Because ${text}, ${loss}.`, remedy: 'Correct the value or remove it.' });
  }
  return violations.length > 0;
}

function listIn(found: Declarations, file: ConfigFile, kind: ListKind, managed: boolean): PolicyList | undefined {
  const node = get(file.document.root, LIST_KEYS[kind]);
  if (!node) return undefined;
  if (node.type === 'array') return readList(node, kind, file);
  const actsAsEmpty = managed && kind === 'allow';
  if (!file.document.syntaxFault && (node.type !== 'null' || actsAsEmpty)) {
    const loss = actsAsEmpty
      ? 'it admits no server'
      : kind === 'deny'
        ? 'the denylist is ignored and blocks nothing'
        : 'the allowlist is ignored and every server is admitted';
    found.faults.push({
      at: node,
      message: `"${node.key}" is not an array, so ${loss}.`,
      remedy: 'Put its entries in an array.',
    });
  }
  return actsAsEmpty ? readList(node, kind, file) : undefined;
}

/** A project may give one name as a string. Managed settings take only an array of nothing but strings. */
function namesIn(
  found: Declarations,
  node: Node | undefined,
  managed: boolean,
  keyOf = (name: string): string => name,
): Map<string, Text> {
  const names = textsOf(node);
  if (!node || !managed || (node.type === 'array' && names.length === node.children.length)) {
    return new Map(names.map((name) => [keyOf(name.value), name]));
  }
  found.faults.push({
    at: node,
    message: `"${node.key}" is not an array of strings, so Claude Code ignores it.`,
    remedy: 'List the names in an array.',
  });
  return new Map();
}

/** Managed settings read quoted booleans, and give anything else the stricter meaning. */
function flagOf(node: Node | undefined, stricter: boolean): Flag | undefined {
  if (!node || node.value === null) return undefined;
  const text = isText(node) ? node.value : JSON.stringify(node.value);
  return { node, on: text === 'true' || (text !== 'false' && stricter) };
}

function pluginOnlyOf(node: Node | undefined): Flag | undefined {
  if (!node || node.value === null) return undefined;
  return {
    node,
    on: node.type === 'array' ? textsOf(node).some(({ value }) => value === 'mcp') : node.value !== false,
  };
}

function readSettingsServers(found: Declarations, file: ConfigFile, managed: boolean): void {
  const { root, syntaxFault } = file.document;
  const home = managed ? 'managed-mcp.json' : '.mcp.json';
  readIgnoredServers(found, file, get(root, 'mcpServers'), '"mcpServers" in a settings file', `Move them to ${home}.`);
  const provided = get(root, 'managedMcpServers');
  if (!managed) {
    readIgnoredServers(found, file, provided, '"managedMcpServers" outside managed settings', `Move them to ${home}.`);
  } else if (provided?.type === 'array' && !syntaxFault) {
    const message =
      '"managedMcpServers" is an array, as Claude Desktop has it, so Claude Code loads none of its servers.';
    found.faults.push({ at: provided, message, remedy: 'Write it as an object with one member a server.' });
  } else readServers(found, membersOf(provided), { file, scope: 'provided' }, syntaxFault && SYNTAX_ERROR);
}

function readCommands(found: Declarations, root: Node): void {
  addHooks(found, get(root, 'hooks'));
  const marketplaces = nodesAt(root, ['extraKnownMarketplaces', 'additionalMarketplaces']).flatMap((node) =>
    descendantsOf(node),
  );
  for (const node of [...nodesAt(root, HELPER_KEYS), ...marketplaces.filter(({ key }) => key === 'headersHelper')]) {
    if (isText(node)) addHelper(found, `The ${node.key === 'command' ? node.parent?.key : node.key} command`, node);
  }
}

function readGrants(found: Declarations, root: Node, managed: boolean): void {
  const permissions = get(root, 'permissions');
  // A wildcard in the server part makes the client skip the rule, which then grants nothing.
  for (const grant of grantsMatching(get(permissions, 'allow'), /^mcp__(?:(?!__)[^*()]){1,300}(__\*)?$/))
    found.toolGrants.push(grant);
  const bypass = grantWhen(
    get(permissions, 'defaultMode'),
    ['bypassPermissions'],
    managed ? EVERY_CALL : `in clients before 2.1.257 ${EVERY_CALL}`,
  );
  if (bypass) found.toolGrants.push(bypass);
}

export function readSettings(found: Declarations, file: ConfigFile): void {
  const { root } = file.document;
  const managed = file.role === 'managed-settings';
  const settings: Settings = {
    file,
    managed,
    voided: isVoided(found, file, managed),
    allow: listIn(found, file, 'allow', managed),
    deny: listIn(found, file, 'deny', managed),
    enabled: namesIn(found, get(root, 'enabledMcpjsonServers'), managed),
    rejected: namesIn(found, get(root, 'disabledMcpjsonServers'), managed, normalisedName),
    enableAll: flagOf(get(root, 'enableAllProjectMcpServers'), false),
    lock: managed ? flagOf(get(root, 'allowManagedMcpServersOnly'), true) : undefined,
    pluginOnly: managed ? pluginOnlyOf(get(root, 'strictPluginOnlyCustomization')) : undefined,
    env: assignmentsOf(get(root, 'env')),
  };
  found.settings.push(settings);
  readSettingsServers(found, file, managed);
  readCommands(found, root);
  readGrants(found, root, managed);
}
