// Reads the files of other clients, with the plugins that they form and the files that they point to.
import type { HeldPlugin } from '../model/capability.js';
import { get } from '../model/document.js';
import type { ConfigFile } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { baseName } from '../text/paths.js';
import { type PluginFiles, resolveInside } from './claude-code/plugin-files.js';
import type { ClientDescription } from './description.js';
import { unknownClient } from './others/unknown.js';
import { visualStudio } from './others/vscode.js';
import { readOtherClient, sectionsOf } from './read-other.js';

/** What the paths of a revision say about its folders. */
export interface FolderMarks {
  /** The root, and each folder with `.claude` in it. */
  claudeFolders: ReadonlySet<string>;
  /** Those with the manifest of a plugin for another client. */
  otherPluginFolders: Set<string>;
  /** Those with a solution of Visual Studio's. */
  solutionFolders: ReadonlySet<string>;
}

const WORKSPACE = /^\$(\{\{ ?github\.workspace ?\}\}|\{\w*PLUGIN_ROOT\})\//;

function handOver(file: ConfigFile, description: ClientDescription): void {
  Object.assign(file, {
    role: 'other-client',
    client: description,
    sections: sectionsOf(file.document.root, description),
  });
}

/**
 * Other clients use the name `.mcp.json` too. A folder in which Claude Code is used keeps its file, or a manifest of
 * two lines would take a project's servers out of its policy.
 */
export function claimServerFiles(
  files: readonly ConfigFile[],
  marks: FolderMarks,
  claudePlugins: ReadonlySet<string>,
): void {
  for (const file of files.filter(({ role }) => role === 'project-servers')) {
    const { folder, document } = file;
    const isClaudes = marks.claudeFolders.has(folder) || claudePlugins.has(folder);
    const hasOnlyServers = get(document.root, 'servers') !== undefined && !get(document.root, 'mcpServers');
    if (hasOnlyServers && marks.solutionFolders.has(folder)) handOver(file, visualStudio);
    else if (!isClaudes && marks.otherPluginFolders.has(folder)) handOver(file, unknownClient);
  }
}

function pluginAround({ folder, client, role }: ConfigFile, marks: FolderMarks): HeldPlugin | undefined {
  const isPart = role === 'other-manifest' || (client.id === 'unknown' && marks.otherPluginFolders.has(folder));
  return isPart ? { name: baseName(folder), folder } : undefined;
}

export async function readOtherFile(
  found: Declarations,
  file: ConfigFile,
  marks: FolderMarks,
  files: PluginFiles,
): Promise<void> {
  const plugin = pluginAround(file, marks);
  readOtherClient(found, file, plugin);
  for (const { path: written, description } of (file.client as ClientDescription).pointersIn?.(file.document.root) ??
    []) {
    const path = resolveInside(file.folder, written.replace(WORKSPACE, ''));
    if (path === undefined || files.isOpen(path)) continue;
    const [pointed] = await files.open(
      [path],
      { role: 'other-client', syntax: 'jsonc', description },
      file.folder,
      file.origins,
    );
    if (pointed) readOtherClient(found, pointed, plugin);
  }
}
