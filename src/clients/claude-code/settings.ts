import { get, isText, itemsOf, membersOf, type Node, type Text, textsOf } from '../../model/document.js';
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
import { addSyntaxFault } from '../collector.js';
import { assignmentsOf } from '../entry.js';
import { readList } from './lists.js';
import { grantsInPermissions } from './permissions.js';
import { readIgnoredServers } from './server-files.js';
import { readServers } from './servers.js';
import { readSettingsCommands } from './settings-commands.js';
import { voidingValuesIn } from './voiding.js';

function lossIfVoided(root: Node, managed: boolean): string {
  if (managed) return 'Claude Code refuses to start';
  const deniedServers = itemsOf(get(root, LIST_KEYS.deny)).length;
  const denyRules = itemsOf(get(root, 'permissions', 'deny')).length;
  const lost: string[] = [];
  if (deniedServers > 0) {
    lost.push(`its denylist (${count(deniedServers, 'deniedMcpServers entry', 'deniedMcpServers entries')})`);
  }
  if (get(root, LIST_KEYS.allow)) lost.push('its allowlist');
  if (denyRules > 0) lost.push(`its ${count(denyRules, 'permission deny rule')}`);
  const including = lost.length > 0 ? `, including ${listOf(lost)}` : '';
  return `Claude Code ignores the whole file${including}`;
}

/** Says whether the file is void. One wrong value voids a project's settings; managed ones lose that value alone. */
function reportIfVoided(found: Declarations, file: ConfigFile, managed: boolean): boolean {
  const { root, refusal, syntaxFault } = file.document;
  if (refusal) return true;
  if (syntaxFault) return addSyntaxFault(found, file, lossIfVoided(root, managed));
  if (root.type === 'missing' || (managed && root.type === 'object')) return false;
  const violations = voidingValuesIn(root);
  for (const { node, text } of violations) {
    const message = `Because ${text}, ${lossIfVoided(root, managed)}.`;
    found.faults.push({ at: node, message, remedy: 'Correct the value or remove it.' });
  }
  return violations.length > 0;
}

const LOSS_IF_IGNORED: Record<ListKind, string> = {
  allow: 'the allowlist is ignored and every server is admitted',
  deny: 'the denylist is ignored and blocks nothing',
};

function readPolicyList(
  found: Declarations,
  file: ConfigFile,
  kind: ListKind,
  managed: boolean,
): PolicyList | undefined {
  const node = get(file.document.root, LIST_KEYS[kind]);
  if (!node) return undefined;
  if (node.type === 'array') return readList(node, kind, file);
  const actsAsEmpty = managed && kind === 'allow';
  if (!file.document.syntaxFault && (node.type !== 'null' || actsAsEmpty)) {
    const loss = actsAsEmpty ? 'it admits no server' : LOSS_IF_IGNORED[kind];
    found.faults.push({
      at: node,
      message: `"${node.key}" is not an array, so ${loss}.`,
      remedy: 'Put its entries in an array.',
    });
  }
  return actsAsEmpty ? readList(node, kind, file) : undefined;
}

/** A project may give one name as a string. Managed settings take only an array of nothing but strings. */
function readNames(
  found: Declarations,
  node: Node | undefined,
  managed: boolean,
  keyOf = (name: string): string => name,
): Map<string, Text> {
  const names = textsOf(node);
  const isArrayOfStrings = node?.type === 'array' && names.length === node.children.length;
  if (!node || !managed || isArrayOfStrings) {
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
  const on = node.type === 'array' ? textsOf(node).some(({ value }) => value === 'mcp') : node.value !== false;
  return { node, on };
}

function readSettingsServers(found: Declarations, file: ConfigFile, managed: boolean): void {
  const { root, syntaxFault } = file.document;
  const properFile = managed ? 'managed-mcp.json' : '.mcp.json';
  readIgnoredServers(
    found,
    file,
    get(root, 'mcpServers'),
    '"mcpServers" in a settings file',
    `Move them to ${properFile}.`,
  );
  const provided = get(root, 'managedMcpServers');
  if (!managed) {
    readIgnoredServers(
      found,
      file,
      provided,
      '"managedMcpServers" outside managed settings',
      `Move them to ${properFile}.`,
    );
  } else if (provided?.type === 'array' && !syntaxFault) {
    const message =
      '"managedMcpServers" is an array, as Claude Desktop has it, so Claude Code loads none of its servers.';
    found.faults.push({ at: provided, message, remedy: 'Write it as an object with one member a server.' });
  } else {
    readServers(found, membersOf(provided), { file, scope: 'provided' }, syntaxFault && SYNTAX_ERROR);
  }
}

export function readSettings(found: Declarations, file: ConfigFile): void {
  const { root } = file.document;
  const managed = file.role === 'managed-settings';
  const settings: Settings = {
    file,
    managed,
    voided: reportIfVoided(found, file, managed),
    allow: readPolicyList(found, file, 'allow', managed),
    deny: readPolicyList(found, file, 'deny', managed),
    enabled: readNames(found, get(root, 'enabledMcpjsonServers'), managed),
    rejected: readNames(found, get(root, 'disabledMcpjsonServers'), managed, normalisedName),
    enableAll: flagOf(get(root, 'enableAllProjectMcpServers'), false),
    lock: managed ? flagOf(get(root, 'allowManagedMcpServersOnly'), true) : undefined,
    pluginOnly: managed ? pluginOnlyOf(get(root, 'strictPluginOnlyCustomization')) : undefined,
    env: assignmentsOf(get(root, 'env')),
  };
  found.settings.push(settings);
  readSettingsServers(found, file, managed);
  readSettingsCommands(found, settings);
  for (const grant of grantsInPermissions(get(root, 'permissions'), managed)) found.toolGrants.push(grant);
}
