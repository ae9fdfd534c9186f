// Works out which folders are plugins, from manifests, marketplaces and the shape of each `.mcp.json`.
import { posix } from 'node:path';
import { get, getText, itemsOf, type Node } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import { baseName, inFolder, isWithin } from '../../text/paths.js';
import { isBareMap } from './server-files.js';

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

const LONE_DOT_OR_LAST_SLASH = /^\.\/?$|\/$/;

/** The path in the repository that a relative one leads to, unless it leaves the folder. */
export function resolveInside(folder: string, relative: string): string | undefined {
  if (posix.isAbsolute(relative)) return undefined;
  const joined = inFolder(folder, relative.replaceAll('\\', '/'));
  const path = posix.normalize(joined).replace(LONE_DOT_OR_LAST_SLASH, '');
  const leavesRepository = path === '..' || path.startsWith('../');
  return !leavesRepository && isWithin(path, folder) ? path : undefined;
}

function manifestPlugin(file: ConfigFile): Plugin {
  const { root } = file.document;
  const name = getText(root, 'name')?.value ?? baseName(file.folder);
  return { name, folder: file.folder, manifest: { file, node: root } };
}

/** The folder of a marketplace's entry, if that is in this repository. */
function sourceFolder(marketplace: ConfigFile, entry: Node): string | undefined {
  const source = getText(entry, 'source')?.value;
  if (source === undefined) return undefined;
  const pluginRoot = getText(marketplace.document.root, 'metadata', 'pluginRoot')?.value ?? '';
  return resolveInside(marketplace.folder, source.startsWith('./') ? source : inFolder(pluginRoot, source));
}

function marketplacePlugins(file: ConfigFile): Plugin[] {
  return itemsOf(get(file.document.root, 'plugins')).map((node) => {
    const folder = sourceFolder(file, node);
    const name = getText(node, 'name')?.value ?? baseName(folder ?? '');
    return { name, folder: folder ?? file.folder, manifest: { file, node }, remote: folder === undefined };
  });
}

function isDotMcpJson({ role, path }: ConfigFile): boolean {
  return role === 'project-servers' && /(^|\/)\.mcp\.json$/i.test(path);
}

/** Where the folder is both a plugin and a project, or neither, the shape decides: only a plugin takes a bare map. */
function belongsToPlugin(file: ConfigFile, inPlugin: boolean, inProject: boolean): boolean {
  return inPlugin === inProject ? isBareMap(file.document.root) : inPlugin;
}

/** Records in a plugin's files that a marketplace leads to them. */
function addOrigin(plugin: Plugin, marketplace: ConfigFile): void {
  for (const file of [plugin.manifest?.file, plugin.serverFile]) {
    if (file && !file.origins.includes(marketplace.path)) file.origins.push(marketplace.path);
  }
}

/**
 * Finds the plugins, and gives the role `plugin-servers` to each `.mcp.json` that belongs to one.
 * `projectFolders` holds the root and each folder with `.claude`.
 */
export function findPlugins(files: ConfigFile[], projectFolders: ReadonlySet<string>): Plugin[] {
  const plugins = files.filter(({ role }) => role === 'plugin-manifest').map(manifestPlugin);
  const byFolder = new Map(plugins.map((plugin) => [plugin.folder, plugin]));
  const foldersWithManifest = new Set(byFolder.keys());

  function addToFolder(plugin: Plugin): Plugin {
    plugins.push(plugin);
    byFolder.set(plugin.folder, plugin);
    return plugin;
  }

  const listed = files.filter(({ role }) => role === 'marketplace').flatMap(marketplacePlugins);
  for (const plugin of listed) {
    if (plugin.remote) {
      plugins.push(plugin);
    } else if (!foldersWithManifest.has(plugin.folder)) {
      addToFolder(plugin);
    } else if (get(plugin.manifest?.node, 'mcpServers')?.type === 'object') {
      // Beside a manifest the entry's servers may or may not load, so they are checked as if they did.
      plugins.push(plugin);
    }
  }

  for (const file of files.filter(isDotMcpJson)) {
    const { folder } = file;
    if (!belongsToPlugin(file, byFolder.has(folder), projectFolders.has(folder))) continue;
    file.role = 'plugin-servers';
    const plugin = byFolder.get(folder) ?? addToFolder({ name: baseName(folder), folder });
    plugin.serverFile = file;
  }

  for (const { folder, manifest, remote } of listed) {
    const plugin = remote ? undefined : byFolder.get(folder);
    if (plugin && manifest) addOrigin(plugin, manifest.file);
  }
  return plugins;
}
