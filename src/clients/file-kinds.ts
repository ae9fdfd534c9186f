import { CONFIGURATION_FILE } from '../model/configuration.js';
import type { FileRole } from '../model/roles.js';
import { baseName, lineage, parentOf } from '../text/paths.js';
import { type FileKind, type FilePattern, PATTERNS, stemOf } from './file-patterns.js';
import { CONFIG_FOLDERS, TELLING_WORDS, WILDCARD_HINTS, WILDCARD_SOURCES } from './file-patterns.precomputed.js';
import { guessedKindOf, OTHER_MANIFEST } from './guessed-kinds.js';

/** Patterns with a wildcard are kept under `*`. */
const PATTERNS_BY_NAME = Map.groupBy(PATTERNS, ({ glob }) => (glob.includes('*') ? '*' : baseName(glob)));

/** One search for these spares most paths a try of each pattern with a wildcard. */
const WILDCARD_HINT = new RegExp(WILDCARD_HINTS.join('|'));

const CONFIG_FOLDERS_BY_NAME = Map.groupBy(CONFIG_FOLDERS, baseName);

function endsWithPath(path: string, tail: string): boolean {
  return path === tail || path.endsWith(`/${tail}`);
}

function matchesPath(pattern: FilePattern, path: string): boolean {
  const stem = (pattern.stem ??= stemOf(pattern.glob));
  if (stem === pattern.glob) return endsWithPath(path, stem);
  if (stem === '') return path.endsWith(pattern.glob.slice('*'.length));
  const start = `/${path}`.lastIndexOf(`/${stem}`);
  if (start < 0) return false;
  pattern.regex ??= new RegExp(WILDCARD_SOURCES[pattern.glob] as string, 's');
  return pattern.regex.test(path.slice(start));
}

function patternOf(path: string): FilePattern | undefined {
  if (!/\.(jsonc?|toml|md|ya?ml|hook|code-workspace)$/i.test(path)) return undefined;
  const lower = path.toLowerCase();
  const matching = (name: string): FilePattern | undefined =>
    PATTERNS_BY_NAME.get(name)?.find((pattern) => matchesPath(pattern, lower));
  return matching(baseName(lower)) ?? (WILDCARD_HINT.test(lower) ? matching('*') : undefined);
}

const HIDDEN_NAME = '(?:^|/)\\.';
const BEYOND_ASCII = '[^ -~]';
const SOLUTION_FILE = '\\.sln';
const MAY_CONCERN_AGENTS = new RegExp([HIDDEN_NAME, BEYOND_ASCII, SOLUTION_FILE, ...TELLING_WORDS].join('|'), 'i');

/**
 * False for most paths of a large repository. It is never false for a configuration file, for a folder that may hold
 * one, or for a Visual Studio solution, which says whose the `.mcp.json` beside it is.
 */
export function mayConcernAgents(path: string): boolean {
  return MAY_CONCERN_AGENTS.test(path);
}

const MAY_BE_GUESSED = /\.(jsonc?|toml|ya?ml|agent\.md)(\.[a-z]+)?$/i;

export function fileKindOf(path: string): FileKind | undefined {
  return patternOf(path) ?? (MAY_BE_GUESSED.test(path) ? guessedKindOf(path.toLowerCase(), patternOf) : undefined);
}

/** A file that only its name suggests is no configuration unless it has the right text, which may be in UTF-16. */
export function isRuledOut({ mustHold }: FileKind, bytes: Uint8Array): boolean {
  return mustHold !== undefined && !mustHold.test(Buffer.from(bytes).toString('latin1').replaceAll('\0', ''));
}

/** How Claude Code spells the name of one of its JSON files, if the path has that name in another letter case. */
export function properSpellingOf(path: string): string | undefined {
  const pattern = patternOf(path);
  if (!pattern || pattern.description || pattern.syntax !== 'json') return undefined;
  const segmentCount = pattern.glob.split('/').length;
  const ending = path.split('/').slice(-segmentCount).join('/');
  const isWellSpelt = pattern.glob.includes('*')
    ? ending.startsWith(stemOf(pattern.glob)) && ending.endsWith('.json')
    : ending === pattern.glob;
  return isWellSpelt ? undefined : pattern.glob.replace('[^.]', '');
}

export function isConfigFolder(path: string): boolean {
  const lower = path.toLowerCase();
  return CONFIG_FOLDERS_BY_NAME.get(baseName(lower))?.some((folder) => endsWithPath(lower, folder)) ?? false;
}

/** Claude Code keeps its own checkouts of the repository in `worktrees`, and loads nothing from them. */
const BELOW_CONFIG_FOLDER = /(^|\/)(\.claude\/(?!worktrees(\/|$))|\.devcontainer\/[^/]+$)/i;

/** Whether a client would look for configuration in a folder at this path. */
export function isSearchedFolder(path: string): boolean {
  return BELOW_CONFIG_FOLDER.test(path) || isConfigFolder(path);
}

/** Where a client takes in a folder of any name. */
const ANY_FOLDER_COUNTS = /(^|\/)\.claude\/((agents|commands)\/|skills\/[^/]+$)/i;
const FILE_EXTENSION = /[^/]\.[a-z]{1,5}$/i;

/** For a link in a searched place that can't be followed: whether it may be a folder, and not just some other file. */
export function mayHideConfiguration(path: string): boolean {
  return isConfigFolder(path) || ANY_FOLDER_COUNTS.test(path) || !FILE_EXTENSION.test(path);
}

export function isConfigurationFile(path: string): boolean {
  return path.length === CONFIGURATION_FILE.length && path.toLowerCase() === CONFIGURATION_FILE;
}

/** Subagents, skills and commands can lie at any depth below `.claude`. */
function projectAroundClaudeFolder(folder: string): string {
  const claudeFolder = lineage(folder).find((above) => /(^|\/)\.claude$/i.test(above));
  return claudeFolder === undefined ? folder : parentOf(claudeFolder);
}

/** The folder that a file configures: the one above `.claude`, `.vscode` and the like. */
export function configuredFolder(path: string, role: FileRole): string {
  let folder = parentOf(path);
  if (role === 'agent' || role === 'skill') return projectAroundClaudeFolder(folder);
  if (role === 'other-manifest') return OTHER_MANIFEST.test(path) ? path.replace(OTHER_MANIFEST, '$1') : folder;
  if (role === 'plugin-part') return parentOf(folder);
  while (isConfigFolder(folder)) folder = parentOf(folder);
  return folder;
}
