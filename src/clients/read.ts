import type { ConfigFile } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { baseName } from '../text/paths.js';
import { findPlugins, pluginFolder } from './claude-code/find-plugins.js';
import type { PluginFiles } from './claude-code/plugin-files.js';
import { readPluginParts, readStrayHooksFile } from './claude-code/plugin-parts.js';
import { readManifestSyntax, readPluginServers } from './claude-code/plugins.js';
import { readMisplacedFile, readServerFile, readUserState } from './claude-code/server-files.js';
import { readSettings } from './claude-code/settings.js';
import { readSkill } from './claude-code/skills.js';
import { readAgent } from './claude-code/subagents.js';
import { properSpellingOf } from './file-kinds.js';
import { type FolderMarks, readOtherFile } from './other-files.js';

/** The file is read all the same, because macOS and Windows do find it. */
function checkLetterCase(found: Declarations, { path, role, document }: ConfigFile): void {
  const spelling = role === 'misplaced-servers' || role === 'plugin-part' ? undefined : properSpellingOf(path);
  if (spelling === undefined) return;
  found.faults.push({
    at: document.root,
    subject: 'letter case',
    message: 'On Linux Claude Code does not find this file, because its name is in the wrong letter case.',
    remedy: `Name it ${spelling}.`,
  });
}

function readByRole(found: Declarations, file: ConfigFile): unknown {
  switch (file.role) {
    case 'project-servers':
      return readServerFile(found, { file, scope: 'project' });
    case 'managed-servers':
      return readServerFile(found, { file, scope: 'managed' });
    case 'misplaced-servers':
      return readMisplacedFile(found, file);
    case 'settings':
    case 'local-settings':
    case 'managed-settings':
      return readSettings(found, file);
    case 'user-state':
      return readUserState(found, file);
    case 'skill':
      return readSkill(found, file);
    case 'agent':
      return readAgent(found, file);
    case 'plugin-manifest':
    case 'marketplace':
      return readManifestSyntax(found, file);
    case 'other-client':
    case 'other-manifest':
    case 'sample':
    case 'plugin-servers':
    case 'plugin-part':
    case 'unread-folder':
    case 'configuration':
      return undefined;
  }
}

/** Adds what the files declare to `found`. */
export async function readDeclarations(
  found: Declarations,
  files: ConfigFile[],
  marks: FolderMarks,
  pluginFiles: PluginFiles,
): Promise<void> {
  // Only a file that the user named has this role before the plugins are found.
  const namedServerFiles = files.filter(({ role }) => role === 'plugin-servers');
  const plugins = [
    ...(await findPlugins(found, files, marks, pluginFiles)),
    ...namedServerFiles.map((file) => ({
      ...pluginFolder(baseName(file.folder) || 'plugin', file.folder),
      serverFile: file,
    })),
  ];
  for (const file of files) {
    checkLetterCase(found, file);
    readByRole(found, file);
  }
  // One plugin after the other, so that files are listed, and limits are reached, in the same order on every run.
  for (const plugin of plugins) await readPluginServers(found, plugin, pluginFiles);
  const described = plugins.filter(({ manifests }) => manifests.length > 0);
  for (const plugin of described) await readPluginParts(found, plugin, pluginFiles);
  for (const file of files.filter(({ role }) => role === 'other-client' || role === 'other-manifest')) {
    await readOtherFile(found, file, marks, pluginFiles);
  }

  const pluginFolders = new Set(described.filter(({ isRemote }) => !isRemote).map(({ held }) => held.folder));
  const hooksFiles = files.filter(({ role }) => role === 'plugin-part');
  for (const file of hooksFiles.filter(({ folder }) => !pluginFolders.has(folder))) {
    readStrayHooksFile(found, file);
  }
}
