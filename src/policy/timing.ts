// Works out when each capability runs. Only a revision's own files count here, whichever policy judges it.
import { type DeclaredCapability, projectOf } from '../model/capability.js';
import { type Document, getText } from '../model/document.js';
import type { When } from '../model/finding.js';
import type { Declarations } from '../model/repository.js';
import { ROLES } from '../model/roles.js';
import { type DeclaredServer, isKeptOut, type Verdict } from '../model/server.js';
import { SKILLS_MARKETPLACE, strongestValue } from '../model/settings.js';
import { FolderPolicies } from './folders.js';

export class Timing {
  /** The managed files that lie in the repository, where they stop nothing. */
  private readonly unenforced: Set<Document>;
  private readonly enabledPluginFolders: Set<string>;

  constructor(
    { files, listedPlugins }: Declarations,
    private readonly policies: FolderPolicies,
  ) {
    const managed = files.filter(({ role, authority }) => ROLES[role].isManaged && authority !== 'organisation');
    this.unenforced = new Set(managed.map(({ document }) => document));
    const enabled = listedPlugins.filter(({ held, entry }) => held.enabledIn?.setting && getText(entry, 'source'));
    this.enabledPluginFolders = new Set(enabled.map(({ held }) => held.folder));
  }

  ofServer(server: DeclaredServer, verdict: Verdict): When {
    const { decidedBy, enabledBy } = verdict;
    const isStopped = isKeptOut(verdict) && !(decidedBy && this.unenforced.has(decidedBy.document));
    // A project's `.mcp.json` is also the server file of a plugin in the same folder, and loads with it.
    const loadsWithPlugin = server.scope === 'project' && this.enabledPluginFolders.has(server.file.folder);
    if (server.timing === 'never' || (isStopped && !loadsWithPlugin)) return 'never';
    return this.withinPlugin(server, enabledBy || loadsWithPlugin ? 'unasked' : server.timing);
  }

  ofOther(capability: DeclaredCapability): When {
    const when = this.withinPlugin(capability, capability.timing);
    const obeysProject =
      capability.form === 'hook' && capability.file.client.id === 'claude-code' && when !== 'installed';
    return obeysProject && this.settingFor(capability, 'disableAllHooks') === true ? 'never' : when;
  }

  private withinPlugin(capability: DeclaredCapability, when: When): When {
    const { plugin } = capability;
    if (!plugin || when === 'never') return when;
    if (!plugin.enabledIn) return 'installed';
    const isInSkills = plugin.enabledIn.setting === undefined;
    return isInSkills && this.settingFor(capability, 'enabledPlugins', `${plugin.name}@${SKILLS_MARKETPLACE}`) === false
      ? 'never'
      : when;
  }

  private settingFor(capability: DeclaredCapability, ...keys: string[]): unknown {
    return strongestValue(this.policies.projectSettings(projectOf(capability)), ...keys)?.value;
  }
}
