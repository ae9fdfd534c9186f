// Reads a skill or a command: its hooks, its inline shell and the tools that it approves.
import { looseText } from '../../document/inline-shell.js';
import { type Document, get, type Text } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { matchesOf, spanOfLastGroup, spanOfMatch } from '../../text/matches.js';
import { baseName, parentOf } from '../../text/paths.js';
import { quote } from '../../text/wording.js';
import { addCommand, type CommandText, type Origin, shellText } from '../collector.js';
import { addHooks } from '../hooks.js';
import { grantsInRules } from './permissions.js';

/** The value, with the indented lines and list items that go on from it. */
const ALLOWED_TOOLS = /^["']?allowed-tools["']?[ \t]*:(.*(?:[\r\n]+[ \t-].*)*)/m;
const RULE_OR_COMMENT = /(?<!\S)#.*|[A-Za-z][\w*-]*(?:\([^()\r\n]*\))?/g;
const SHELL_SETTING = /^shell:[ \t]*["']?powershell/m;

/** Most skills have this key, and its value is only names, so it is read without loading the YAML library. */
function allowedToolsOf(document: Document): Text[] {
  const match = ALLOWED_TOOLS.exec(document.text.slice(0, document.end));
  if (!match) return [];
  const value = spanOfLastGroup(match);
  const words = [...matchesOf(RULE_OR_COMMENT, document.text.slice(value.start, value.end))];
  return words
    .filter(([word]) => !word.startsWith('#'))
    .map((word) => looseText(document, 'allowed-tools', spanOfMatch(word, value.start)));
}

/** Most skills are only instructions. They run nothing and approve nothing, so nothing in them is checked. */
export function isOnlyInstructions({ role, document }: ConfigFile): boolean {
  const { refusal, root, inlineShell = [] } = document;
  if (role !== 'skill' || refusal) return false;
  return root.type === 'missing' && inlineShell.length === 0 && allowedToolsOf(document).length === 0;
}

function nameOf({ path }: ConfigFile): string {
  return /(^|\/)skill\.md$/i.test(path) ? baseName(parentOf(path)) : baseName(path).replace(/\.md$/i, '');
}

export function addInlineShell(found: Declarations, origin: Origin, name: string, text: CommandText): void {
  const label = `Inline shell of ${quote(name)}`;
  addCommand(found, origin, text, { form: 'shell', name, label, occasion: 'when someone uses it' });
}

export function readSkill(found: Declarations, file: ConfigFile, placement: Partial<Origin> = {}): void {
  const { document } = file;
  const origin: Origin = { ...placement, file, timing: 'use' };
  const name = nameOf(file);
  addHooks(found, { ...origin, during: ` once someone uses ${quote(name)}` }, get(document.root, 'hooks'));
  const dialect = SHELL_SETTING.test(document.text.slice(0, document.end)) ? 'powershell' : 'posix';
  for (const node of document.inlineShell ?? []) addInlineShell(found, origin, name, shellText(node, dialect));
  for (const grant of grantsInRules(allowedToolsOf(document))) {
    found.toolGrants.push({ ...grant, isCommon: grant.opens === 'commands', plugin: origin.plugin });
  }
}
