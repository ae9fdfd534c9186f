import { get, getText, isText, membersOf, type Node, nodesAt, textsOf } from '../../model/document.js';
import type { Declarations, ToolGrant } from '../../model/repository.js';
import { addHelper, addVariables, type Origin } from '../collector.js';
import { definesNothing, describeClient, type EntryFlaw, isNotEnabled } from '../description.js';
import { assignmentsOf, looksLikeEntry } from '../entry.js';
import { EVERY_CALL, EVERY_TOOL, grantWhen } from '../grants.js';

/** Current releases ignore these in a project's file, and older ones run them. */
function readIgnoredCommands(found: Declarations, origin: Origin, root: Node): void {
  const older: Origin = { ...origin, timing: 'use' };
  const occasion = 'if an older release reads this file';
  addHelper(found, older, 'notify', { words: textsOf(get(root, 'notify')) }, occasion);
  for (const provider of membersOf(get(root, 'model_providers'))) {
    const words = nodesAt(provider, ['auth.command', 'auth.args']).flatMap(textsOf);
    addHelper(found, older, 'model_providers.auth', { words }, occasion);
  }
}

/** Only then does `approval_policy = "never"` approve a call. In a sandbox it refuses the call instead. */
function writesEverywhere(root: Node): boolean {
  const mode = getText(root, 'sandbox_mode')?.value;
  const roots = textsOf(get(root, 'sandbox_workspace_write', 'writable_roots'));
  return mode === 'danger-full-access' || (mode === 'workspace-write' && roots.some(({ value }) => value === '/'));
}

function grantOfApprovedTools(table: Node | undefined): ToolGrant | undefined {
  const approved = membersOf(table).filter((tool) => get(tool, 'approval_mode')?.value === 'approve');
  const tools = approved.map(({ key = '' }) => key);
  return table && tools.length > 0 ? { at: table, effect: 'lets tools run', tools } : undefined;
}

const ONLY_WITH_COMMAND = ['args', 'env', 'env_vars', 'cwd'];
const ONLY_WITH_URL = ['url', 'http_headers', 'env_http_headers', 'bearer_token_env_var'];

/** Codex then refuses its whole configuration. */
function flawOf(entry: Node): EntryFlaw | undefined {
  const [command, args, enabled] = ['command', 'args', 'enabled'].map((key) => get(entry, key));
  const flaw = (at: Node, demand: string, remedy = 'Correct the value.'): EntryFlaw => ({
    at,
    cause: `"${at.key}" ${demand}, so none of the file loads`,
    remedy,
  });
  if (command && !isText(command)) return flaw(command, 'must be a string');
  if (args && (args.type !== 'array' || !args.children.every(isText))) return flaw(args, 'must be an array of strings');
  if (enabled && enabled.type !== 'boolean') return flaw(enabled, 'must be true or false');
  const token = get(entry, 'bearer_token');
  if (token) return flaw(token, 'is not supported', 'Name a variable in "bearer_token_env_var" instead.');
  if (!looksLikeEntry(entry)) return definesNothing(entry);
  const [misplaced] = nodesAt(entry, command ? ONLY_WITH_URL : ONLY_WITH_COMMAND);
  return misplaced && flaw(misplaced, `can't stand beside "${command ? 'command' : 'url'}"`, 'Remove it.');
}

export const codex = describeClient({
  id: 'codex',
  name: 'Codex',
  files: ['.codex/config.toml'],
  syntax: 'toml',
  serversAt: [['mcp_servers']],
  fields: {
    type: [],
    headers: ['http_headers'],
    headerVariables: ['bearer_token_env_var', 'env_http_headers'],
    helper: ['http_headers_helper'],
    context: ['cwd', 'env_vars', 'scopes'],
    scopes: ['scopes'],
  },
  servers: 'unasked',
  isOff: isNotEnabled,
  flawOf,
  // Codex runs a hook only once the user has reviewed its definition.
  hooks: 'prompt',
  readMore(found, origin) {
    const { root } = origin.file.document;
    readIgnoredCommands(found, origin, root);
    addVariables(found, { ...origin, timing: 'unasked' }, assignmentsOf(get(root, 'shell_environment_policy', 'set')));
  },
  expands: [],
  expansionVerified: false,
  entryGrants: (entry) => [
    grantWhen(get(entry, 'default_tools_approval_mode'), ['approve'], EVERY_TOOL),
    grantOfApprovedTools(get(entry, 'tools')),
  ],
  fileGrants: (root) => [
    grantWhen(writesEverywhere(root) ? get(root, 'approval_policy') : undefined, ['never'], EVERY_CALL) ??
      grantWhen(get(root, 'sandbox_mode'), ['danger-full-access'], 'lets commands run outside the sandbox'),
  ],
});

export const codexHooks = describeClient({
  ...codex,
  files: ['.codex/hooks.json'],
  syntax: 'json',
  serversAt: [],
  readMore: undefined,
  fileGrants: undefined,
});
