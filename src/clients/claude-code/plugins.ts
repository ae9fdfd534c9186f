import { posix } from 'node:path';
import { get, getText, isText, itemsOf, membersOf, type Node, type Text } from '../../model/document.js';
import { type ConfigFile, isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import type { DeclaredServer } from '../../model/server.js';
import { cached } from '../../text/collections.js';
import { baseName, inFolder, isWithin } from '../../text/paths.js';
import { addHooks, addSyntaxFault } from '../collector.js';
import type { Placement } from '../entry.js';
import { readServerFile, unwrappedEntries } from './server-files.js';
import { readServers } from './servers.js';

export interface Plugin {
  name: string;
  folder: string;
  /** Its `plugin.json`, or its entry in a marketplace. */
  manifest?: { file: ConfigFile; node: Node };
  /** The `.mcp.json` at its root. */
  serverFile?: ConfigFile;
  /** Fetched from elsewhere, so the files that it names are not in this repository. */
  remote?: boolean;
}

/** Loads a file that a manifest points to. */
export type LoadPointed = (path: string, manifest: ConfigFile) => Promise<ConfigFile | undefined>;

function resolveInside(folder: string, relative: string): string | undefined {
  const path = posix.normalize(inFolder(folder, relative.replaceAll('\\', '/'))).replace(/^\.\/?$|\/$/, '');
  return !posix.isAbsolute(relative) && !/^\.\.(\/|$)/.test(path) && isWithin(path, folder) ? path : undefined;
}

function marketplacePlugins(file: ConfigFile): Plugin[] {
  const { root } = file.document;
  const pluginRoot = getText(root, 'metadata', 'pluginRoot')?.value ?? '';
  return itemsOf(get(root, 'plugins')).map((node) => {
    const source = getText(node, 'source')?.value;
    const folder =
      source === undefined
        ? undefined
        : resolveInside(file.folder, source.startsWith('./') ? source : inFolder(pluginRoot, source));
    const name = getText(node, 'name')?.value ?? baseName(folder ?? '');
    return { name, folder: folder ?? file.folder, manifest: { file, node }, remote: folder === undefined };
  });
}

/**
 * Finds the plugins, and gives the role `plugin-servers` to each `.mcp.json` that belongs to one.
 * `projectFolders` holds the root and each folder with `.claude`.
 */
export function findPlugins(files: ConfigFile[], projectFolders: ReadonlySet<string>): Plugin[] {
  const plugins: Plugin[] = [];
  const byFolder = new Map<string, Plugin>();
  const add = (plugin: Plugin): Plugin => (plugins.push(plugin), plugin);
  for (const file of files.filter(({ role }) => role === 'plugin-manifest')) {
    const { root } = file.document;
    const name = getText(root, 'name')?.value ?? baseName(file.folder);
    byFolder.set(file.folder, add({ name, folder: file.folder, manifest: { file, node: root } }));
  }
  const described = new Set(byFolder.keys());
  const listed = files.filter(({ role }) => role === 'marketplace').flatMap(marketplacePlugins);
  for (const plugin of listed) {
    if (plugin.remote) add(plugin);
    else if (!described.has(plugin.folder)) byFolder.set(plugin.folder, add(plugin));
    // Beside a manifest the entry's servers may or may not load, so they are checked as if they did.
    else if (get(plugin.manifest?.node, 'mcpServers')?.type === 'object') add(plugin);
  }
  for (const file of files.filter(({ role, path }) => role === 'project-servers' && /(^|\/)\.mcp\.json$/i.test(path))) {
    const { root } = file.document;
    const isBareMap = !get(root, 'mcpServers') && unwrappedEntries(root)[0]?.parent === root;
    const inProject = projectFolders.has(file.folder);
    if (byFolder.has(file.folder) ? inProject && !isBareMap : inProject || !isBareMap) continue;
    file.role = 'plugin-servers';
    cached(byFolder, file.folder, () => add({ name: baseName(file.folder), folder: file.folder })).serverFile = file;
  }
  for (const { folder, manifest, remote } of listed) {
    const plugin = remote ? undefined : byFolder.get(folder);
    for (const file of [plugin?.manifest?.file, plugin?.serverFile]) {
      if (manifest && file && !file.origins.includes(manifest.file.path)) file.origins.push(manifest.file.path);
    }
  }
  return plugins;
}

/** An archive, which isn't opened. */
const BUNDLE = /\.(mcpb|dxt)$|^https:/;

function isMalformedPointer(item: Node, { role }: ConfigFile): boolean {
  return role === 'plugin-manifest' && isText(item) && !BUNDLE.test(item.value) && !/^\.\/.*\.json$/s.test(item.value);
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
  const loss = isMalformedPointer(pointer, manifest)
    ? 'does not start with "./" and end in ".json", so Claude Code does not load the plugin'
    : file
      ? undefined
      : `${path === undefined ? 'lies outside the plugin' : 'is not in the repository'}, so Claude Code loads nothing from it`;
  if (loss)
    found.faults.push({
      at: pointer,
      message: `The server file named here ${loss}.`,
      remedy: 'Name a committed file inside the plugin, as in "./servers.json".',
    });
  // The plugin's own .mcp.json is read whether or not it is named.
  return path === inFolder(plugin.folder, '.mcp.json') ? undefined : file;
}

/** Many plugins that point to one large file would multiply it. */
const MAX_REREAD_LENGTH = 1_000_000;
const rereadLengths = new WeakMap<ConfigFile, number>();

function mayRead(found: Declarations, file: ConfigFile, pointer: Node): boolean {
  const length = rereadLengths.get(file) ?? -file.document.text.length;
  rereadLengths.set(file, length + file.document.text.length);
  if (length < MAX_REREAD_LENGTH) return true;
  const message = 'This plugin was not checked: plugins that share one server file may repeat at most 1 MB of it.';
  found.faults.push({ at: pointer, message, remedy: 'Give each plugin its own servers.' });
  return false;
}

export async function readPlugin(found: Declarations, plugin: Plugin, load: LoadPointed): Promise<void> {
  const { manifest, serverFile } = plugin;
  const host = /^(?:(.*)\/)?\.claude\/skills\/[^/]+$/is.exec(plugin.folder);
  const place = (file: ConfigFile): Placement => ({
    file,
    scope: host ? 'project-plugin' : 'plugin',
    prefix: `plugin:${plugin.name}:`,
    folder: host ? (host[1] ?? '') : plugin.folder,
  });
  const groups: DeclaredServer[][] = serverFile ? [readServerFile(found, place(serverFile), true)] : [];
  const declared = get(manifest?.node, 'mcpServers');
  const seen = new Set<ConfigFile>();
  const items = declared?.type === 'array' ? declared.children : declared ? [declared] : [];
  for (const item of items) {
    if (!manifest) break;
    const file = isText(item) ? await pointedFile(found, plugin, item, manifest.file, load) : undefined;
    if (file && !seen.has(file) && mayRead(found, file, item)) groups.push(readServerFile(found, place(file), true));
    if (file) seen.add(file);
    groups.push(
      readServers(found, membersOf(item), place(manifest.file), manifest.file.document.syntaxFault && SYNTAX_ERROR),
    );
  }
  addHooks(found, get(manifest?.node, 'hooks'));
  settleClashes(groups.flat(), manifest?.file, items);
}

/** A fault in the manifest costs the whole plugin. Otherwise the last definition of a name counts. */
function settleClashes(all: DeclaredServer[], manifest: ConfigFile | undefined, items: Node[]): void {
  const isFaulty = (file: ConfigFile): boolean =>
    isUnreadable(file) ||
    items.some((item) => isMalformedPointer(item, file)) ||
    all.some((server) => server.file === file && server.skipped);
  if (manifest?.role === 'plugin-manifest' && isFaulty(manifest)) {
    for (const server of all) server.skipped ??= "its plugin's manifest is invalid";
  }
  const servers = all.filter(({ skipped }) => !skipped);
  const last = new Map(servers.map((server) => [server.name, server.node]));
  for (const server of servers) if (last.get(server.name) !== server.node) server.replacedBy = last.get(server.name);
}

export function readManifestSyntax(found: Declarations, file: ConfigFile): void {
  addSyntaxFault(
    found,
    file,
    `Claude Code does not load the ${file.role === 'marketplace' ? 'marketplace' : 'plugin'}`,
  );
}
