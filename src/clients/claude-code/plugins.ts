// Reads the servers and hooks of a plugin, from its own files and from those that its manifest points to.
import { get, isText, membersOf, type Node, type Text } from '../../model/document.js';
import { type ConfigFile, isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import type { DeclaredServer } from '../../model/server.js';
import { inFolder } from '../../text/paths.js';
import { addHooks, addSyntaxFault } from '../collector.js';
import type { Placement } from '../entry.js';
import { type Plugin, resolveInside } from './find-plugins.js';
import { readServerFile } from './server-files.js';
import { readServers } from './servers.js';

/** Loads a file that a manifest points to. */
export type LoadPointed = (path: string, manifest: ConfigFile) => Promise<ConfigFile | undefined>;

/** An archive, which isn't opened. */
const BUNDLE = /\.(mcpb|dxt)$|^https:/;

function isMalformedPointer(item: Node, { role }: ConfigFile): boolean {
  if (role !== 'plugin-manifest' || !isText(item) || BUNDLE.test(item.value)) return false;
  return !(item.value.startsWith('./') && item.value.endsWith('.json'));
}

function addPointerFault(found: Declarations, pointer: Text, problem: string): void {
  found.faults.push({
    at: pointer,
    message: `The server file named here ${problem}.`,
    remedy: 'Name a committed file inside the plugin, as in "./servers.json".',
  });
}

async function pointedFile(
  found: Declarations,
  plugin: Plugin,
  pointer: Text,
  manifest: ConfigFile,
  load: LoadPointed,
): Promise<ConfigFile | undefined> {
  if (plugin.remote || BUNDLE.test(pointer.value)) return undefined;
  const path = resolveInside(plugin.folder, pointer.value.replace('${CLAUDE_PLUGIN_ROOT}', '.'));
  const file = path === undefined ? undefined : await load(path, manifest);
  if (isMalformedPointer(pointer, manifest)) {
    addPointerFault(
      found,
      pointer,
      'does not start with "./" and end in ".json", so Claude Code does not load the plugin',
    );
  } else if (!file) {
    const cause = path === undefined ? 'lies outside the plugin' : 'is not in the repository';
    addPointerFault(found, pointer, `${cause}, so Claude Code loads nothing from it`);
  }
  // The plugin's own .mcp.json is read whether or not it is named.
  return path === inFolder(plugin.folder, '.mcp.json') ? undefined : file;
}

/** Many plugins that point to one large file would multiply it. */
const MAX_REREAD_LENGTH = 1_000_000;
const lengthsRead = new WeakMap<ConfigFile, number>();

function mayRead(found: Declarations, file: ConfigFile, pointer: Node): boolean {
  const { length } = file.document.text;
  const lengthRead = lengthsRead.get(file) ?? 0;
  lengthsRead.set(file, lengthRead + length);
  // The first reading of a file is no repetition.
  if (lengthRead - length < MAX_REREAD_LENGTH) return true;
  const message = 'This plugin was not checked: plugins that share one server file may repeat at most 1 MB of it.';
  found.faults.push({ at: pointer, message, remedy: 'Give each plugin its own servers.' });
  return false;
}

/** A plugin in `.claude/skills/NAME` belongs to the project that holds this folder. */
const IN_PROJECT_SKILLS = /^(?:(?<project>.*)\/)?\.claude\/skills\/[^/]+$/is;

function placementIn({ name, folder }: Plugin, file: ConfigFile): Placement {
  const prefix = `plugin:${name}:`;
  const inSkills = IN_PROJECT_SKILLS.exec(folder)?.groups;
  if (inSkills) return { file, scope: 'project-plugin', prefix, folder: inSkills.project ?? '' };
  return { file, scope: 'plugin', prefix, folder };
}

function readPluginServerFile(found: Declarations, plugin: Plugin, file: ConfigFile): DeclaredServer[] {
  return readServerFile(found, placementIn(plugin, file), { wrapperOptional: true });
}

/** A manifest's `mcpServers` is a map of servers, a pointer to a file, or a list of both. */
function serverItemsOf(manifest: Node): Node[] {
  const declared = get(manifest, 'mcpServers');
  if (!declared) return [];
  return declared.type === 'array' ? declared.children : [declared];
}

export async function readPlugin(found: Declarations, plugin: Plugin, load: LoadPointed): Promise<void> {
  const { manifest, serverFile } = plugin;
  const groups: DeclaredServer[][] = serverFile ? [readPluginServerFile(found, plugin, serverFile)] : [];
  if (manifest) {
    const items = serverItemsOf(manifest.node);
    const unread = manifest.file.document.syntaxFault && SYNTAX_ERROR;
    const seen = new Set<ConfigFile>();
    for (const item of items) {
      const file = isText(item) ? await pointedFile(found, plugin, item, manifest.file, load) : undefined;
      if (file && !seen.has(file)) {
        seen.add(file);
        if (mayRead(found, file, item)) groups.push(readPluginServerFile(found, plugin, file));
      }
      groups.push(readServers(found, membersOf(item), placementIn(plugin, manifest.file), unread));
    }
    addHooks(found, get(manifest.node, 'hooks'));
    skipIfManifestIsFaulty(groups.flat(), manifest.file, items);
  }
  markReplaced(groups.flat());
}

/** A fault in the manifest costs the whole plugin. */
function skipIfManifestIsFaulty(servers: DeclaredServer[], manifest: ConfigFile, items: Node[]): void {
  if (manifest.role !== 'plugin-manifest') return;
  const isFaulty =
    isUnreadable(manifest) ||
    items.some((item) => isMalformedPointer(item, manifest)) ||
    servers.some((server) => server.file === manifest && server.skipped);
  if (!isFaulty) return;
  for (const server of servers) server.skipped ??= "its plugin's manifest is invalid";
}

/** Among the servers that load, the last definition of a name counts. */
function markReplaced(servers: DeclaredServer[]): void {
  const loading = servers.filter(({ skipped }) => !skipped);
  const lastByName = new Map(loading.map((server) => [server.name, server.node]));
  for (const server of loading) {
    const last = lastByName.get(server.name);
    if (last !== server.node) server.replacedBy = last;
  }
}

export function readManifestSyntax(found: Declarations, file: ConfigFile): void {
  const lost = file.role === 'marketplace' ? 'marketplace' : 'plugin';
  addSyntaxFault(found, file, `Claude Code does not load the ${lost}`);
}
