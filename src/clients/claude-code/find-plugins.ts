// Works out which folders are plugins, from manifests, marketplaces and the shape of each `.mcp.json`.
import type { HeldPlugin } from '../../model/capability.js';
import { get, getText, itemsOf, type Node } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { allDefined, cached } from '../../text/collections.js';
import { baseName, inFolder } from '../../text/paths.js';
import { claimServerFiles, type FolderMarks } from '../other-files.js';
import { type PluginFiles, resolveInside } from './plugin-files.js';
import { isBareMap } from './server-files.js';

/** A `plugin.json`, or an entry in a marketplace. */
export interface Manifest {
  file: ConfigFile;
  node: Node;
}

/** One folder that is a plugin, with all that describes it. */
export interface PluginFolder {
  held: HeldPlugin;
  manifests: Manifest[];
  /** Fetched from elsewhere, so only what its entry spells out is known. */
  isRemote: boolean;
  /** The `.mcp.json` at its root. */
  serverFile?: ConfigFile;
}

/** A plugin in `.claude/skills/NAME` belongs to the project that holds this folder, and needs no setting. */
const IN_PROJECT_SKILLS = /^(?:(?<project>.*)\/)?\.claude\/skills\/[^/]+$/is;

export function projectOfSkillsPlugin(folder: string): string | undefined {
  const groups = IN_PROJECT_SKILLS.exec(folder)?.groups;
  return groups && (groups.project ?? '');
}

export function pluginFolder(name: string, folder: string, isRemote = false): PluginFolder {
  const project = isRemote ? undefined : projectOfSkillsPlugin(folder);
  const enabledIn = project === undefined ? undefined : { folder: project };
  return { held: { name, folder, enabledIn }, manifests: [], isRemote };
}

/** The folder of a marketplace's entry, if that is in this repository. */
async function sourceFolder(marketplace: ConfigFile, entry: Node, files: PluginFiles): Promise<string | undefined> {
  const source = getText(entry, 'source')?.value;
  if (source === undefined) return undefined;
  const pluginRoot = getText(marketplace.document.root, 'metadata', 'pluginRoot')?.value ?? '';
  const folder = resolveInside(marketplace.folder, source.startsWith('./') ? source : inFolder(pluginRoot, source));
  return folder === undefined ? undefined : files.realFolder(folder);
}

function isDotMcpJson({ role, path }: ConfigFile): boolean {
  return role === 'project-servers' && /(^|\/)\.mcp\.json$/i.test(path);
}

/** Where the folder is both a plugin and a project, or neither, the shape decides: only a plugin takes a bare map. */
function belongsToPlugin(file: ConfigFile, inPlugin: boolean, inProject: boolean): boolean {
  return inPlugin === inProject ? isBareMap(file.document.root) : inPlugin;
}

/** Records in a plugin's own files that a marketplace leads to them. */
function addOrigins({ manifests, serverFile }: PluginFolder): void {
  const describers = new Set(manifests.map(({ file }) => file));
  const marketplaces = [...describers].filter(({ role }) => role === 'marketplace');
  const own = allDefined([serverFile, ...[...describers].filter(({ role }) => role !== 'marketplace')]);
  for (const file of own) file.origins = [...new Set([...file.origins, ...marketplaces.map(({ path }) => path)])];
}

/**
 * Finds the plugins, and gives the role `plugin-servers` to each `.mcp.json` that belongs to one.
 */
export async function findPlugins(
  found: Declarations,
  files: ConfigFile[],
  marks: FolderMarks,
  pluginFiles: PluginFiles,
): Promise<PluginFolder[]> {
  const byFolder = new Map<string, PluginFolder>();
  const remote: PluginFolder[] = [];
  const inFolderNamed = (folder: string, name: string | undefined): PluginFolder =>
    cached(byFolder, folder, () => pluginFolder(name ?? baseName(folder), folder));

  for (const file of files.filter(({ role }) => role === 'plugin-manifest')) {
    const { root } = file.document;
    inFolderNamed(file.folder, getText(root, 'name')?.value).manifests.push({ file, node: root });
  }
  for (const file of files.filter(({ role }) => role === 'marketplace')) {
    for (const node of itemsOf(get(file.document.root, 'plugins'))) {
      const folder = await sourceFolder(file, node, pluginFiles);
      const name = getText(node, 'name')?.value ?? baseName(folder ?? '');
      const plugin = folder === undefined ? pluginFolder(name, file.folder, true) : inFolderNamed(folder, name);
      if (plugin.isRemote) remote.push(plugin);
      plugin.manifests.push({ file, node });
      found.listedPlugins.push({ name, marketplace: file, entry: node, held: plugin.held });
    }
  }
  claimServerFiles(files, marks, new Set(byFolder.keys()));
  for (const file of files.filter(isDotMcpJson)) {
    if (!belongsToPlugin(file, byFolder.has(file.folder), marks.claudeFolders.has(file.folder))) continue;
    file.role = 'plugin-servers';
    inFolderNamed(file.folder, undefined).serverFile = file;
  }
  for (const plugin of byFolder.values()) addOrigins(plugin);
  return [...byFolder.values(), ...remote];
}
