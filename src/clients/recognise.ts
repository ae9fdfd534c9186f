import { type Document, get, membersOf, type Syntax } from '../model/document.js';
import { SERVER_POLICY_KEYS } from '../model/settings.js';
import { baseName } from '../text/paths.js';
import { looksLikeEntry } from './entry.js';
import type { FileKind } from './file-kinds.js';
import { OTHER_CLIENTS } from './others/index.js';
import { entriesOf } from './read-other.js';

const MANAGED_KEYS = ['allowManagedMcpServersOnly', 'managedMcpServers', 'strictPluginOnlyCustomization'];
const SETTINGS_KEYS = [...SERVER_POLICY_KEYS, 'apiKeyHelper'];

/** The most tolerant syntax that a named file could have. */
export function likelySyntax(path: string): Syntax {
  return /\.toml(\.\w+)?$/i.test(path) ? 'toml' : /\.md$/i.test(path) ? 'front-matter' : 'jsonc';
}

/** What a file with an unknown name is, going by its content. `unopened` says that not even its bytes are known. */
export function recognise(
  { root, syntax, syntaxFault, refusal, path }: Document,
  unopened: boolean,
): FileKind | undefined {
  const hasAny = (keys: string[]): boolean => keys.some((key) => get(root, key));
  const asClaudeCode = (role: FileKind['role']): FileKind => ({
    role,
    syntax: /\.jsonc$/i.test(path) ? 'jsonc' : 'json',
  });
  if (syntax === 'front-matter')
    return hasAny(['mcpServers']) || (refusal && !unopened) ? { role: 'agent', syntax } : undefined;
  if (syntax !== 'toml') {
    if (membersOf(get(root, 'projects')).some((project) => get(project, 'mcpServers')))
      return asClaudeCode('user-state');
    if (hasAny(MANAGED_KEYS)) return asClaudeCode('managed-settings');
    if (hasAny(['mcpServers']) && !hasAny(['permissions'])) return asClaudeCode('project-servers');
    const isSettings =
      hasAny(SETTINGS_KEYS) || ['permissions', 'hooks', 'env'].some((key) => get(root, key)?.type === 'object');
    if (isSettings && !/(^|\/)\.eslintrc/.test(path)) return asClaudeCode('settings');
    if (membersOf(root).some(looksLikeEntry) && membersOf(root).every(looksLikeEntry))
      return asClaudeCode('plugin-servers');
  }
  const description = OTHER_CLIENTS.find(
    (client) =>
      (client.syntax === 'toml') === (syntax === 'toml') &&
      entriesOf(root, client).some((entry) => entry.parent !== root && looksLikeEntry(entry)),
  );
  if (description) return { role: 'other-client', syntax, description };
  // It may be configuration for all we can tell, so it must not pass as clean.
  const mayBeOurs = /\.jsonc?(\.\w+)?$|\.toml$/i.test(path) || (unopened && !baseName(path).includes('.'));
  return (syntaxFault ?? refusal) && mayBeOurs ? { role: 'project-servers', syntax } : undefined;
}
