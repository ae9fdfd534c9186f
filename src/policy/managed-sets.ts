import type { ConfigFile } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import { ROLES } from '../model/roles.js';
import type { Flag, ManagedSet } from '../model/settings.js';
import { allDefined, firstOf } from '../text/collections.js';

const ORGANISATION_RANK = 2;
const CONFIGURED_RANK = 1;

export interface PlacedSet extends ManagedSet {
  /** It governs this folder and everything below. */
  folder: string;
  /** Found in the repository, as opposed to named. */
  found: boolean;
}

/** Of the sets found in the repository, an outer one outranks an inner one. */
function rankOf({ authority, folder }: ConfigFile): number {
  if (authority === 'found') return folder === '' ? 0 : -folder.split('/').length;
  return authority === 'organisation' ? ORGANISATION_RANK : CONFIGURED_RANK;
}

/** Arrays add up, until a stronger value of another type replaces them. A stronger array in turn replaces that value. */
function mergedPluginOnly(strongestFirst: Flag[]): Flag | undefined {
  const firstNonArray = strongestFirst.findIndex(({ node }) => node.type !== 'array');
  const counting = firstNonArray < 0 ? strongestFirst : strongestFirst.slice(0, Math.max(firstNonArray, 1));
  return counting.find(({ on }) => on);
}

/** A value that is no array covers every part alike. */
function coveringPart(part: string, flags: Flag[]): Flag[] {
  return flags.map(({ node, on }) => ({
    node,
    on: node.type === 'array' ? node.children.some(({ value }) => value === part) : on,
  }));
}

/** Groups the managed files, which must be in merge order: the main file, then its drop-ins by name. */
export function managedSets({ files, settings }: Pick<Declarations, 'files' | 'settings'>): PlacedSet[] {
  const settingsByFile = new Map(settings.map((read) => [read.file, read]));
  const managed = files.filter(({ role }) => ROLES[role].isManaged);
  const groups = Map.groupBy(managed, ({ authority, folder }) => `${authority}:${folder}`);
  return [...groups.values()].map((members) => {
    const first = members[0] as ConfigFile;
    const strongestFirst = allDefined(members.map((file) => settingsByFile.get(file))).reverse();
    const usable = strongestFirst.filter(({ voided }) => !voided);
    const pluginOnlyFlags = allDefined(usable.map(({ pluginOnly }) => pluginOnly));
    return {
      rank: rankOf(first),
      folder: first.folder,
      found: first.authority === 'found',
      files: members,
      settings: strongestFirst,
      lock: firstOf(usable, ({ lock }) => lock),
      pluginOnly: mergedPluginOnly(pluginOnlyFlags),
      pluginOnlyAgents: mergedPluginOnly(coveringPart('agents', pluginOnlyFlags)),
      pluginOnlySkills: mergedPluginOnly(coveringPart('skills', pluginOnlyFlags)),
      exclusive: members.find(({ role }) => role === 'managed-servers')?.document.root,
    };
  });
}
