// Files whose name only suggests that they are configuration. Their content decides, and the others are passed over.
import type { Syntax } from '../model/document.js';
import { baseName, inFolder, parentOf } from '../text/paths.js';
import type { ClientDescription } from './description.js';
import type { FileKind } from './file-patterns.js';
import { claudeAction } from './others/claude-action.js';
import { copilotAgents } from './others/copilot.js';
import { otherManifest, settingsVariant, unknownClient } from './others/unknown.js';

/** As in `.mcp.json.example`, `settings.sample.json` or `example.mcp.json`. */
const SAMPLE_MARK =
  /[._-](examples?|sample|template|tmpl|tpl|dist|bak|backup|orig|old|in)(?=\.|$)|^(example|sample|template)[._-]?/;
const DATA_EXTENSION = /\.(jsonc?|toml|ya?ml)$/;
const NAMES_SERVERS = /mcp|claude_desktop_config|^opencode\W/;
const SETTINGS_VARIANT = /(^|\/)\.claude\/[^/]*settings[^/]*\.json$/;
const OTHER_VARIANT = /(^|\/)\.(codex|gemini|qwen)\/[^/]*(settings|config)[^/]*$/;
const WORKFLOW = /(^|\/)\.github\/workflows\/[^/]+\.ya?ml$/;

/** The manifest of a plugin for a client that gives it a folder of its own. The group is the plugin's folder. */
export const OTHER_MANIFEST =
  /^(?:(.*)\/)?(?:\.(?!claude-)(?:\w+-)?plugin|\.github\/plugin)\/(?:plugin|marketplace)\.json$/is;

/** Outside hidden folders, each name that is guessed below has one of these words. */
export const GUESSED_WORDS = [
  'mcp',
  'claude_desktop_config',
  'opencode',
  'plugin',
  'agent',
  'example',
  'sample',
  'template',
];

/** Every client spells one of these in an entry. */
const MAY_HOLD_SERVERS = /command|url|cmd|uri/i;
/** Many programs have a `plugin.json`. An agent's names its schema or its parts. */
const AGENT_PLUGIN = /agent-plugins|"(mcpServers|skills|agents)"/;

/** The most tolerant syntax that a file with this name could have. */
export function likelySyntax(path: string): Syntax {
  if (/\.toml(\.\w+)?$/i.test(path)) return 'toml';
  if (/\.ya?ml(\.\w+)?$/i.test(path)) return 'yaml';
  return /\.md$/i.test(path) ? 'front-matter' : 'jsonc';
}

function guess(description: ClientDescription, syntax: Syntax, mustHold: RegExp): FileKind {
  return { role: 'other-client', syntax, description, mustHold };
}

function kindOfVariant(path: string): FileKind | undefined {
  const name = baseName(path);
  if (WORKFLOW.test(path)) return guess(claudeAction, 'yaml', /anthropics\/claude-code/i);
  if (name.endsWith('.agent.md')) return guess(copilotAgents, 'yaml', /^mcp-servers:/m);
  if (OTHER_MANIFEST.test(path)) {
    return { ...guess(otherManifest, 'jsonc', /mcpServers|hooks/), role: 'other-manifest' };
  }
  if (name === 'plugin.json') return { ...guess(otherManifest, 'jsonc', AGENT_PLUGIN), role: 'other-manifest' };
  if (SETTINGS_VARIANT.test(path)) return guess(settingsVariant, 'jsonc', /./);
  const mayNameServers = DATA_EXTENSION.test(name) && (NAMES_SERVERS.test(name) || OTHER_VARIANT.test(path));
  return mayNameServers ? guess(unknownClient, likelySyntax(path), MAY_HOLD_SERVERS) : undefined;
}

/** The path must be in lower case. `knownKindOf` says what a file with a known name is. */
export function guessedKindOf(path: string, knownKindOf: (path: string) => FileKind | undefined): FileKind | undefined {
  const name = baseName(path);
  if (!SAMPLE_MARK.test(name)) return kindOfVariant(path);
  const original = inFolder(parentOf(path), name.replace(SAMPLE_MARK, ''));
  const kind = knownKindOf(original) ?? kindOfVariant(original);
  // A workflow runs whatever it is called, and so does an agent's Markdown.
  if (!kind || path.endsWith('.md') || kind.description === claudeAction) return kindOfVariant(path);
  const { description = settingsVariant, mustHold = /./ } = kind;
  return { role: 'sample', syntax: likelySyntax(original), description, mustHold };
}
