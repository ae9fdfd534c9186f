import { type Document, get, getText, isYaml, membersOf, type Node, type Syntax } from '../model/document.js';
import { SERVER_POLICY_KEYS } from '../model/settings.js';
import { baseName } from '../text/paths.js';
import type { ClientDescription } from './description.js';
import { looksLikeEntry } from './entry.js';
import type { FileKind } from './file-patterns.js';
import { OTHER_CLIENTS } from './others/index.js';
import { unknownClient } from './others/unknown.js';
import { entriesOf } from './read-other.js';

const MANAGED_KEYS = ['allowManagedMcpServersOnly', 'managedMcpServers', 'strictPluginOnlyCustomization'];
const SETTINGS_KEYS = [...SERVER_POLICY_KEYS, 'apiKeyHelper'];

function claudeCodeRoleOf(root: Node, path: string): FileKind['role'] | undefined {
  const has = (key: string): boolean => get(root, key) !== undefined;
  const hasObject = (key: string): boolean => get(root, key)?.type === 'object';
  if (membersOf(get(root, 'projects')).some((project) => get(project, 'mcpServers'))) return 'user-state';
  if (MANAGED_KEYS.some(has)) return 'managed-settings';
  if (has('mcpServers') && !has('permissions')) return 'project-servers';
  const looksLikeSettings = SETTINGS_KEYS.some(has) || ['permissions', 'hooks', 'env'].some(hasObject);
  // ESLint's configuration has an "env" object too.
  if (looksLikeSettings && !/(^|\/)\.eslintrc/.test(path)) return 'settings';
  const members = membersOf(root);
  return members.length > 0 && members.every(looksLikeEntry) ? 'plugin-servers' : undefined;
}

/** Claude Code would refuse this way of giving an address, but other clients take it. */
function isForeign(entry: Node): boolean {
  const type = getText(entry, 'type')?.value;
  if (type !== undefined) {
    return !/^(stdio|http|streamable-http|sse|ws)$/.test(type) || get(entry, 'serverUrl') !== undefined;
  }
  return get(entry, 'command') === undefined;
}

function familyOf(syntax: Syntax): string {
  if (isYaml(syntax)) return 'yaml';
  return syntax === 'toml' ? 'toml' : 'json';
}

function otherClientOf(root: Node, syntax: Syntax): ClientDescription | undefined {
  const isWrappedEntry = (entry: Node): boolean => entry.parent !== root && looksLikeEntry(entry);
  return OTHER_CLIENTS.find((client) => {
    const syntaxFits = familyOf(client.syntax) === familyOf(syntax);
    return syntaxFits && entriesOf(root, client).some(isWrappedEntry);
  });
}

/** Such as `a.json`, `a.jsonc`, `a.json.example` or `a.toml`. */
const JSON_OR_TOML_NAME = /\.jsonc?(\.\w+)?$|\.toml$/i;

/** What a file with an unknown name is, going by its content. `unopened` says that not even its bytes are known. */
export function recogniseByContent(
  { root, syntax, syntaxFault, refusal, path, inlineShell = [] }: Document,
  unopened: boolean,
): FileKind | undefined {
  if (syntax === 'front-matter') {
    const mayBeAgent = get(root, 'mcpServers') !== undefined || (refusal !== undefined && !unopened);
    if (mayBeAgent) return { role: 'agent', syntax };
    const description = otherClientOf(root, syntax);
    if (description) return { role: 'other-client', syntax, description };
    const mayBeSkill = get(root, 'hooks') !== undefined || (inlineShell.length > 0 && /(^|\/)skill\.md$/i.test(path));
    return mayBeSkill ? { role: 'skill', syntax } : undefined;
  }
  const role = syntax === 'jsonc' ? claudeCodeRoleOf(root, path) : undefined;
  const isServerFile = role === 'project-servers' || role === 'plugin-servers';
  if (isServerFile && entriesOf(root, unknownClient).some(isForeign)) {
    return { role: 'other-client', syntax, description: unknownClient };
  }
  if (role) return { role, syntax: /\.jsonc$/i.test(path) ? 'jsonc' : 'json' };
  const description = otherClientOf(root, syntax);
  if (description) return { role: 'other-client', syntax, description };
  // It may be configuration for all we can tell, so it must not pass as clean.
  const mayBeOurs = JSON_OR_TOML_NAME.test(path) || (unopened && !baseName(path).includes('.'));
  return (syntaxFault ?? refusal) && mayBeOurs ? { role: 'project-servers', syntax } : undefined;
}
