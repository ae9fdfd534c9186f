// Most commits touch nothing that an agent runs. Telling so early spares them the loading of the rules.
import {
  fileKindOf,
  isConfigFolder,
  isConfigurationFile,
  isSearchedFolder,
  mayConcernAgents,
} from '../../clients/file-kinds.js';
import type { Staged } from '../../source/history.js';
import { readAhead } from '../../source/read-ahead.js';
import { baseName, parentOf, scopeOf } from '../../text/paths.js';

/** With more files than this, searching for their names would take longer than the scan. */
const MOST_SEARCHED_NAMES = 200;

/** Files that decide what a command runs, although it doesn't name them. */
const UNNAMED_INPUT =
  /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|nuget\.config|(bunfig|uv)\.toml|(gnu)?makefile|\.?justfile|taskfile\.ya?ml)$/i;

/** A manifest can point to files of any name, and a plugin's skills lie where only its manifest says. */
const PLUGIN_PART = /(^|\/)(skills|commands|hooks|monitors)(\/|$)|\.md$/i;
const LEADS_TO_OTHER_FILES = /"(hooks|mcpServers|lspServers|monitors)"\s*:\s*\[?\s*"/;

/** The text that a command would have in it if it named the file, also as a module of Python's. */
function nameInCommands(path: string): string {
  const name = baseName(path);
  if (name === '__main__.py') return baseName(parentOf(path));
  return name.endsWith('.py') ? name.slice(0, -'.py'.length) : name;
}

/** The files in which a plugin keeps commands, other than those that are known by their names. */
function isPluginPart(path: string): boolean {
  return /(^|\/)(\.lsp\.json|monitors\.json|skill\.md|commands\/.*\.md)$/i.test(path);
}

function isConfiguration(path: string): boolean {
  return fileKindOf(path) !== undefined || isConfigurationFile(path);
}

function mayName(text: string, path: string, names: readonly string[]): boolean {
  // Most skills run nothing, and their prose names many files.
  if (/\.md$/i.test(path) && !/!`|`!|hooks|mcpServers/.test(text)) return false;
  const mayHoldName =
    names.some((name) => text.includes(name)) || /\\u00[2-7]/.test(text) || LEADS_TO_OTHER_FILES.test(text);
  return mayHoldName && fileKindOf(path)?.mustHold?.test(text) !== false;
}

/** Whether some configuration mentions a changed file, which may then be a script or a policy that it names. */
async function isAnyMentioned({ changed, index }: Staged, hasPlugins: boolean): Promise<boolean> {
  const configuration = [
    ...index.pathsWhere(mayConcernAgents).filter(isConfiguration),
    ...(hasPlugins ? index.pathsWhere(isPluginPart) : []),
  ];
  if (configuration.length === 0) return false;
  if (changed.length > MOST_SEARCHED_NAMES || changed.some((path) => UNNAMED_INPUT.test(path))) return true;
  const names = changed.map(nameInCommands);
  for await (const [path, entry] of readAhead(configuration, (each) => index.read(each))) {
    if (entry.kind === 'file' && mayName(Buffer.from(entry.bytes).toString(), path, names)) return true;
  }
  return false;
}

/** Whether a commit could change what a scan finds. Manifests point to JSON files of any name, and a link to anything. */
export async function mayChangeFindings(staged: Staged, namedPaths: readonly string[]): Promise<boolean> {
  const { changed, changesLinks, index } = staged;
  if (changed.length === 0 || changesLinks) return changesLinks;
  const isNamed = scopeOf(namedPaths);
  const hasPlugins = index.pathsWhere(mayConcernAgents).some((path) => path.includes('.claude-plugin/'));
  const mayBeRead = (path: string): boolean =>
    /\.jsonc?$/i.test(path) ||
    fileKindOf(path) !== undefined ||
    isConfigFolder(path) ||
    isNamed(path) ||
    (hasPlugins && PLUGIN_PART.test(path));
  const mayBeFollowed = (path: string): boolean => index.isLink(path) && (mayBeRead(path) || isSearchedFolder(path));
  return (
    changed.some(mayBeRead) || index.linksAndSubmodules().some(mayBeFollowed) || isAnyMentioned(staged, hasPlugins)
  );
}
