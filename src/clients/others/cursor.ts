import { get, getText, itemsOf, nodesAt, textsOf } from '../../model/document.js';
import { addHelper, shellText } from '../collector.js';
import { describeClient } from '../description.js';
import { commandGrantsIn, grantsMatching } from '../grants.js';

/** `Mcp(server:*)`. */
const WHOLE_SERVER_PERMISSION = /^Mcp\([^:]*:\*\)$/;

export const cursor = describeClient({
  id: 'cursor',
  name: 'Cursor',
  files: ['.cursor/mcp.json', '.cursor/permissions.json', '.cursor/cli.json'],
  syntax: 'jsonc',
  serversAt: [['mcpServers']],
  fields: { oauth: ['auth'], scopes: ['auth.scopes'] },
  expands: ['env', 'editor'],
  expansionVerified: true,
  fileGrants: (root) => [
    ...commandGrantsIn(textsOf(get(root, 'permissions', 'allow')), /^Shell$/),
    ...grantsMatching(get(root, 'mcpAllowlist'), /:\*$/),
    ...grantsMatching(get(root, 'permissions', 'allow'), WHOLE_SERVER_PERMISSION),
  ],
});

export const cursorHooks = describeClient({
  ...cursor,
  files: ['.cursor/hooks.json'],
  serversAt: [],
  hooks: 'unasked',
  fileGrants: undefined,
});

const WORKTREE_KEYS = ['setup-worktree', 'setup-worktree-unix', 'setup-worktree-windows'];
const MACHINE_KEYS = ['install', 'start', 'terminals'];

export const cursorSetup = describeClient({
  ...cursorHooks,
  files: ['.cursor/worktrees.json', '.cursor/environment.json'],
  hooks: undefined,
  readMore(found, origin) {
    for (const node of nodesAt(origin.file.document.root, [...WORKTREE_KEYS, ...MACHINE_KEYS])) {
      const { key = '' } = node;
      const occasion = WORKTREE_KEYS.includes(key) ? 'when Cursor makes a worktree' : 'when a cloud agent starts';
      const lines = [...textsOf(node), ...itemsOf(node).flatMap((item) => getText(item, 'command') ?? [])];
      for (const line of lines) addHelper(found, { ...origin, timing: 'use' }, key, shellText(line), occasion);
    }
  },
});
