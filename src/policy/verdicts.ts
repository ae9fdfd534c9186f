import type { Assignment } from '../model/launch.js';
import { type DeclaredServer, expandableTexts, type Server, type Verdict } from '../model/server.js';
import type { FolderPolicy, Settings } from '../model/settings.js';
import { allDefined, cached, firstOf } from '../text/collections.js';
import { referencesIn } from '../text/references.js';
import { decide } from './decision.js';
import { factsAbout } from './facts.js';
import type { FolderPolicies } from './folders.js';
import { Shadowing } from './shadowing.js';

const envByName = new WeakMap<Settings, Map<string, Assignment>>();

function assignmentIn(settings: Settings, name: string): Assignment | undefined {
  const byName = cached(envByName, settings, () => new Map(settings.env.map((each) => [each.name, each])));
  return byName.get(name);
}

/** The values that the project's settings, strongest first, give to the variables that the server refers to. */
function settingsVariablesOf(server: DeclaredServer, projectSettings: readonly Settings[]): Assignment[] {
  if (server.scope === 'other-client' || projectSettings.every(({ env }) => env.length === 0)) return [];
  const texts = allDefined([...expandableTexts(server), server.helper]);
  const names = new Set(texts.flatMap(({ value }) => referencesIn(value).map(({ name }) => name)));
  return allDefined([...names].map((name) => firstOf(projectSettings, (settings) => assignmentIn(settings, name))));
}

/** Where the client would be started. A plugin is used in the project around it. */
function startingFolderOf({ scope, folder }: DeclaredServer, policies: FolderPolicies): string {
  return scope === 'plugin' ? policies.projectAround(folder) : folder;
}

function verdictOnOtherClient({ skipped, file }: DeclaredServer): Verdict {
  const reason = skipped ?? `Claude Code's settings do not apply to ${file.client.name}`;
  return { status: skipped ? 'invalid' : 'unknown', reason, exclusions: [], underAllowlist: false };
}

/**
 * Says what Claude Code does with each server, when it is started in a trusted folder under the `governing` policy.
 * That can be the base's, for a change. What the change itself enables or sets in `env` still comes from its `own`.
 */
export function withVerdicts(
  servers: readonly DeclaredServer[],
  governing: FolderPolicies,
  own: FolderPolicies,
  formerFolders?: ReadonlyMap<string, string>,
): Server[] {
  const shadowing = new Shadowing(servers);

  function governingPolicyOf(server: DeclaredServer): FolderPolicy {
    const folder = startingFolderOf(server, governing);
    // A project that the base knows by another name answers to the policy of that folder.
    const renamedFrom = governing.hasProject(folder) ? undefined : formerFolders?.get(folder);
    return governing.at(renamedFrom ?? folder);
  }

  function verdictOn(server: DeclaredServer, policy: FolderPolicy, ownPolicy: FolderPolicy): Verdict {
    if (server.scope === 'other-client') return verdictOnOtherClient(server);
    const facts = factsAbout(server, policy, ownPolicy);
    return { ...facts, ...decide(server, policy, facts, shadowing.shadowOf(server, policy)) };
  }

  return servers.map((server) => {
    const policy = governingPolicyOf(server);
    const ownFolder = startingFolderOf(server, own);
    return {
      ...server,
      policy,
      verdict: verdictOn(server, policy, own.at(ownFolder)),
      settingsVariables: settingsVariablesOf(server, own.projectSettings(ownFolder)),
    };
  });
}
