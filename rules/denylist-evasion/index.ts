import { inlineJson, type Node } from '../../src/model/document.js';
import { type Package, variablesFrom } from '../../src/model/launch.js';
import { defineRule, type RuleContext } from '../../src/model/rule.js';
import { denialOf, endpointOf, isKeptOut, isManaged, type Server } from '../../src/model/server.js';
import type { FolderPolicy, PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { findDenial, haveEntriesOfKind, subjectOf } from '../../src/policy/list-index.js';
import { isFilledByProject, mergedVariables } from '../../src/policy/server-variables.js';
import { firstOf } from '../../src/text/collections.js';
import { addressIn } from '../../src/text/hosts.js';
import { expand, type Variables } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { asWritten, hostReachedBy } from '../shared/addresses.js';
import { floats, isDependency } from '../shared/floating-versions.js';
import { commandEntryFor } from '../shared/suggested-entries.js';
import { commandEntryInReach, commandEntryMeaning } from './commands.js';
import { urlEntryMeaning } from './urls.js';

interface Evasion {
  entry: PolicyEntry;
  at: Node;
  how: string;
  /** It depends on what the registry serves. */
  isOnlyPossible?: boolean;
}

function denylistsOf(policy: FolderPolicy): PolicyList[] {
  return [...policy.deny, ...(policy.parent ? denylistsOf(policy.parent) : [])];
}

/** How the server gets past the entry. It completes "reaches a denied address …". */
function routePast({ matcher }: PolicyEntry, { launch }: Server): string {
  if (launch.bridge) return `through ${launch.bridge.name}, where URL entries do not see it`;
  return matcher.kind === 'serverUrl' ? 'on another port or scheme' : 'without the denied bridge';
}

/** A project's `env` reaches an address only in a plugin's server, or by way of a shell. */
function valueSetsOf(server: Server): Variables[] {
  const { policy, settingsVariables, launch } = server;
  const merged = mergedVariables(policy.variables, variablesFrom(settingsVariables));
  if (isFilledByProject(server)) return [merged];
  return launch.shell || server.plugin ? [policy.variables, merged] : [policy.variables];
}

function byAddress(server: Server, lists: PolicyList[]): Evasion | undefined {
  const endpoint = endpointOf(server);
  if (!endpoint) return undefined;
  const { variables } = server.policy;
  return firstOf(valueSetsOf(server), (values) => {
    const url = addressIn(expand(asWritten(endpoint), values));
    const entry = url && urlEntryMeaning(lists, url, variables);
    if (!entry) return undefined;
    const route = routePast(entry, server);
    return { entry, at: endpoint.node, how: `reaches a denied address ${route}` };
  });
}

function byOtherClient(server: Server, lists: PolicyList[]): Evasion | undefined {
  if (server.scope !== 'other-client') return undefined;
  const { variables } = server.policy;
  const entry = findDenial(lists, subjectOf(server, variables), variables);
  if (!entry) return undefined;
  const { name, mayBeClaudeCode } = server.file.client;
  const gap = mayBeClaudeCode
    ? 'the denylist may not be in force where this file is used'
    : `${name} does not read Claude Code's denylist`;
  return { entry, at: server.node, how: `is denied, but ${gap}` };
}

function byCommand({ launch }: Server, lists: PolicyList[]): Evasion | undefined {
  const match = commandEntryMeaning(lists, launch);
  if (!match) return undefined;
  const how = 'runs the same thing as a denied command, but is spelt so that the deny entry does not match';
  return { entry: match.entry, at: match.word.node, how };
}

function byFloatingVersion(server: Server, lists: PolicyList[], context: RuleContext): Evasion | undefined {
  const isInstalled = ({ name, version, source }: Package): boolean =>
    source === 'prefers-installed' && version === undefined && isDependency(name, server, context);
  const floating = server.launch.packages.filter((each) => floats(each) && !isInstalled(each));
  const match = commandEntryInReach(lists, server.launch, floating);
  if (!match) return undefined;
  const how = 'has no exact version, so it can resolve to one that a deny entry names';
  return { entry: match.entry, at: match.word.node, how, isOnlyPossible: true };
}

function evasionOf(server: Server, context: RuleContext): Evasion | undefined {
  const lists = [...new Set(denylistsOf(server.policy))].filter(
    (list) => !isManaged(server) || list.file.role === 'managed-settings',
  );
  if (lists.length === 0) return undefined;
  const evasion = byOtherClient(server, lists) ?? byAddress(server, lists);
  if (evasion || !haveEntriesOfKind(lists, 'serverCommand', server.policy.variables)) return evasion;
  return byCommand(server, lists) ?? byFloatingVersion(server, lists, context);
}

function remedyFor(server: Server, context: RuleContext): string {
  const host = hostReachedBy(server);
  if (server.file.client.mayBeClaudeCode) return 'Remove the server.';
  if (server.scope === 'other-client') {
    return 'Remove the server: no deniedMcpServers entry can block it in this client.';
  }
  if (server.url && host === '') return 'Remove the server, or write its host out.';
  const entry = server.url ? inlineJson({ serverUrl: `*://${host}:*/*` }) : commandEntryFor(server, context);
  return `Remove the server, or block it with ${entry}.`;
}

export default defineRule({
  id: 'denylist-evasion',
  level: 'error',
  summary: 'A server gets past a deny entry that plainly means it',
  confidence: 'high',
  looksAt: ['servers'],
  cwe: 184,
  forbidsWaking: true,
  enforcesPolicy: true,
  *check(context) {
    for (const server of context.servers) {
      const stopped = isKeptOut(server.verdict) || denialOf(server);
      const evasion = stopped ? undefined : evasionOf(server, context);
      if (!evasion) continue;
      yield {
        at: evasion.at,
        server,
        message: `Server ${quote(server.name)} ${evasion.how}.`,
        level: evasion.isOnlyPossible ? 'warning' : undefined,
        remedy: evasion.isOnlyPossible ? 'Pin it to an exact version that is not denied.' : remedyFor(server, context),
        related: [{ at: evasion.entry.node, label: 'the entry that means it' }],
      };
    }
  },
});
