// Reads the servers of a plugin, from its own files and from those that its manifest points to.
import type { HeldPlugin } from '../../model/capability.js';
import { get, getText, isText, membersOf, type Node, type Text } from '../../model/document.js';
import { type ConfigFile, isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import type { DeclaredServer } from '../../model/server.js';
import { allDefined } from '../../text/collections.js';
import { inFolder } from '../../text/paths.js';
import { addSyntaxFault } from '../collector.js';
import type { Placement } from '../entry.js';
import type { FileKind } from '../file-patterns.js';
import { type Manifest, type PluginFolder, projectOfSkillsPlugin } from './find-plugins.js';
import { pathInPlugin, type PluginFiles } from './plugin-files.js';
import { readServerFile } from './server-files.js';
import { readServers } from './servers.js';

const SERVER_FILE: FileKind = { role: 'plugin-servers', syntax: 'json' };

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
  { held, isRemote }: PluginFolder,
  pointer: Text,
  manifest: ConfigFile,
  files: PluginFiles,
): Promise<ConfigFile | undefined> {
  if (isRemote || BUNDLE.test(pointer.value)) return undefined;
  const path = pathInPlugin(held.folder, pointer.value);
  const [file] = await files.open(allDefined([path]), SERVER_FILE, manifest.folder, manifest.origins);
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
  return path === inFolder(held.folder, '.mcp.json') ? undefined : file;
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

function placementIn(plugin: HeldPlugin, name: string, file: ConfigFile): Placement {
  const project = projectOfSkillsPlugin(plugin.folder);
  const scope = project === undefined ? 'plugin' : 'project-plugin';
  return { file, scope, prefix: `plugin:${name}:`, folder: project ?? plugin.folder, plugin };
}

/** A manifest's `mcpServers` is a map of servers, a pointer to a file, or a list of both. */
function serverItemsOf(manifest: Node): Node[] {
  const declared = get(manifest, 'mcpServers');
  if (!declared) return [];
  return declared.type === 'array' ? declared.children : [declared];
}

/** The servers that one manifest spells out or points to. */
async function readManifestServers(
  found: Declarations,
  plugin: PluginFolder,
  { file: manifest, node }: Manifest,
  files: PluginFiles,
): Promise<DeclaredServer[]> {
  const name = getText(node, 'name')?.value ?? plugin.held.name;
  const unread = manifest.document.syntaxFault && SYNTAX_ERROR;
  const groups: DeclaredServer[][] = [];
  const seen = new Set<ConfigFile>();
  for (const item of serverItemsOf(node)) {
    const file = isText(item) ? await pointedFile(found, plugin, item, manifest, files) : undefined;
    if (file && !seen.has(file)) {
      seen.add(file);
      const placement = placementIn(plugin.held, name, file);
      if (mayRead(found, file, item)) groups.push(readServerFile(found, placement, { wrapperOptional: true }));
    }
    groups.push(readServers(found, membersOf(item), placementIn(plugin.held, name, manifest), unread));
  }
  return groups.flat();
}

export async function readPluginServers(found: Declarations, plugin: PluginFolder, files: PluginFiles): Promise<void> {
  const { held, manifests, serverFile } = plugin;
  const own = manifests.find(({ file }) => file.role === 'plugin-manifest');
  const placement = serverFile && placementIn(held, held.name, serverFile);
  const groups = placement ? [readServerFile(found, placement, { wrapperOptional: true })] : [];
  for (const manifest of manifests) {
    // Beside a manifest, servers that an entry spells out may or may not load, so they are checked as if they did.
    const isOverruled = own && manifest !== own && get(manifest.node, 'mcpServers')?.type !== 'object';
    if (isOverruled) continue;
    groups.push(await readManifestServers(found, plugin, manifest, files));
    if (manifest !== own) continue;
    skipIfManifestIsFaulty(groups.flat(), own.file, serverItemsOf(own.node));
    markReplaced(groups.splice(0).flat());
  }
  markReplaced(groups.flat());
}

/** A fault in the manifest costs the whole plugin. */
function skipIfManifestIsFaulty(servers: DeclaredServer[], manifest: ConfigFile, items: Node[]): void {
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
