import type { Node } from '../model/document.js';
import type { Assignment } from '../model/launch.js';
import { type DeclaredServer, expandableTexts, isManaged, type Server } from '../model/server.js';
import type { FolderPolicy, Settings } from '../model/settings.js';
import { cached, firstOf, groupBy } from '../text/collections.js';
import { referencesIn } from '../text/references.js';
import type { FolderPolicies } from './folders.js';
import { judge } from './verdict.js';

/** Managed entries take a name from everyone else: `managed-mcp.json` first, then the last `managedMcpServers`. */
function shadowFinder(
  servers: readonly DeclaredServer[],
): (server: DeclaredServer, policy: FolderPolicy) => Node | undefined {
  const holders = groupBy(
    servers.filter((server) => isManaged(server) && !server.skipped),
    ({ name }) => name,
  );
  return (server, { managed }) => {
    const named = holders.get(server.name);
    const winner =
      named &&
      firstOf(managed, ({ files }) => {
        const inSet = named.filter((holder) => files.some(({ path }) => path === holder.file.path));
        return inSet.findLast(({ scope }) => scope === 'managed') ?? inSet.at(-1);
      });
    return server.replacedBy ?? (winner === server ? undefined : winner?.node);
  };
}

const envByName = new WeakMap<Settings, Map<string, Assignment>>();

function settingsVariables(server: DeclaredServer, settings: Settings[]): Assignment[] {
  if (server.scope === 'other-client' || !settings.some(({ env }) => env.length > 0)) return [];
  const texts = [...expandableTexts(server), ...(server.helper ? [server.helper] : [])];
  const names = new Set(texts.flatMap(({ value }) => referencesIn(value).map(({ name }) => name)));
  return [...names].flatMap(
    (name) =>
      firstOf(settings, (read) =>
        cached(envByName, read, () => new Map(read.env.map((item) => [item.name, item]))).get(name),
      ) ?? [],
  );
}

/**
 * Gives each server its verdict under `governing`. Values of variables always come from the servers' `own` revision.
 * A project that `governing` knows by a former folder answers to the policy of that folder.
 */
export function judgeAll(
  servers: readonly DeclaredServer[],
  governing: FolderPolicies,
  own: FolderPolicies,
  formerFolders?: ReadonlyMap<string, string>,
): Server[] {
  const shadowOf = shadowFinder(servers);
  return servers.map((server) => {
    const folderIn = (policies: FolderPolicies): string =>
      server.scope === 'plugin' ? policies.projectAround(server.folder) : server.folder;
    const folder = folderIn(governing);
    const renamedFrom = governing.hasProject(folder) ? undefined : formerFolders?.get(folder);
    const policy = governing.at(renamedFrom ?? folder);
    const ownFolder = folderIn(own);
    return {
      ...server,
      policy,
      verdict: judge(server, policy, own.at(ownFolder), shadowOf(server, policy)),
      settingsVariables: settingsVariables(server, own.projectSettings(ownFolder)),
    };
  });
}
