import { inlineJson, type Node } from '../../src/model/document.js';
import { defineRule, type RuleContext } from '../../src/model/rule.js';
import { denialOf, endpointOf, isManaged, type Server } from '../../src/model/server.js';
import type { FolderPolicy, PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { findDenial, subjectOf } from '../../src/policy/list-index.js';
import { firstOf } from '../../src/text/collections.js';
import { expand } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { addressIn, asWritten, hostReachedBy } from '../shared/addresses.js';
import { commandEntryFor } from '../shared/entries.js';
import { commandEntryMeaning } from './commands.js';
import { urlEntryMeaning } from './urls.js';

interface Evasion {
  entry: PolicyEntry;
  at: Node;
  how: string;
}

function denylistsOf(policy: FolderPolicy): PolicyList[] {
  return [...policy.deny, ...(policy.parent ? denylistsOf(policy.parent) : [])];
}

function byAddress(server: Server, lists: PolicyList[]): Evasion | undefined {
  const endpoint = endpointOf(server);
  if (!endpoint) return undefined;
  const { variables } = server.policy;
  const fromSettings = new Map(server.settingsVariables.map(({ name, value }) => [name, value.text]));
  return firstOf(fromSettings.size > 0 ? [variables, fromSettings] : [variables], (values) => {
    const url = addressIn(expand(asWritten(endpoint), values));
    const entry = url && urlEntryMeaning(lists, url, variables);
    const route = server.launch.bridge
      ? `through ${server.launch.bridge.name}, where URL entries do not see it`
      : values === fromSettings
        ? 'through a variable that project settings set'
        : entry?.matcher.kind === 'serverUrl'
          ? 'on another port or scheme'
          : 'without the denied bridge';
    return entry && { entry, at: endpoint.node, how: `reaches a denied address ${route}` };
  });
}

function evasionOf(server: Server): Evasion | undefined {
  const { policy, scope, file } = server;
  const lists = [...new Set(denylistsOf(policy))].filter(
    (list) => !isManaged(server) || list.file.role === 'managed-settings',
  );
  if (lists.length === 0) return undefined;
  const direct =
    scope === 'other-client' ? findDenial(lists, subjectOf(server, policy.variables), policy.variables) : undefined;
  if (direct)
    return {
      entry: direct,
      at: server.node,
      how: `is denied, but ${file.client.name} does not read Claude Code's denylist`,
    };
  const command = commandEntryMeaning(lists, server.launch);
  return (
    byAddress(server, lists) ??
    (command && {
      ...command,
      at: command.word.node,
      how: 'runs what a deny entry means, spelt in a way that the entry does not match',
    })
  );
}

function remedyFor(server: Server, context: RuleContext): string {
  const host = hostReachedBy(server);
  if (server.scope === 'other-client')
    return 'Remove the server: no deniedMcpServers entry can block it in this client.';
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
      const { status } = server.verdict;
      const stopped = status === 'blocked' || status === 'rejected' || status === 'shadowed' || denialOf(server);
      const evasion = stopped ? undefined : evasionOf(server);
      if (!evasion) continue;
      yield {
        at: evasion.at,
        server,
        message: `Server ${quote(server.name)} ${evasion.how}.`,
        remedy: remedyFor(server, context),
        related: [{ at: evasion.entry.node, label: 'the entry that means it' }],
      };
    }
  },
});
