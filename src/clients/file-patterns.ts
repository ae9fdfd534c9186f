// The names by which clients find their files.
import type { Syntax } from '../model/document.js';
import type { FileRole } from '../model/roles.js';
import type { ClientDescription } from './description.js';
import { OTHER_CLIENTS } from './others/index.js';

export interface FileKind {
  role: FileRole;
  syntax: Syntax;
  description?: ClientDescription;
  /** Set when the name is only a hint. A file without such text is not even parsed. */
  mustHold?: RegExp;
}

export interface FilePattern extends FileKind {
  glob: string;
  stem?: string;
  regex?: RegExp;
}

/** Lower case, matched at any depth. The first that matches counts. */
const CLAUDE_CODE_FILES: [string, FileRole][] = [
  ['.claude/.mcp.json', 'misplaced-servers'],
  ['.claude/mcp.json', 'misplaced-servers'],
  ['.mcp.json', 'project-servers'],
  ['.claude/settings.json', 'settings'],
  ['.claude/settings.local.json', 'local-settings'],
  ['managed-settings.json', 'managed-settings'],
  ['managed-settings.d/[^.]*.json', 'managed-settings'],
  ['managed-mcp.json', 'managed-servers'],
  ['.claude-plugin/plugin.json', 'plugin-manifest'],
  ['.claude-plugin/marketplace.json', 'marketplace'],
  ['.claude.json', 'user-state'],
  ['.claude/agents/**/*.md', 'agent'],
  ['.claude/skills/*/skill.md', 'skill'],
  ['.claude/commands/**/*.md', 'skill'],
  ['hooks/hooks.json', 'plugin-part'],
];

export const PATTERNS: FilePattern[] = [
  ...OTHER_CLIENTS.flatMap((description) =>
    description.files.map((glob): FilePattern => ({
      glob,
      role: 'other-client',
      syntax: description.syntax,
      description,
    })),
  ),
  ...CLAUDE_CODE_FILES.map(([glob, role]): FilePattern => ({
    glob,
    role,
    syntax: glob.endsWith('.md') ? 'front-matter' : 'json',
  })),
];

/** The part of a glob before its first wildcard. */
export function stemOf(glob: string): string {
  return /^[^*[]*/.exec(glob)?.[0] ?? glob;
}
