import { spend } from '../../src/limits/effort.js';
import { inlineJson } from '../../src/model/document.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import { isManaged, type Server } from '../../src/model/server.js';
import type { FolderPolicy, PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { commandKey, indexOf, outrankingKind, subjectOf } from '../../src/policy/list-index.js';
import { cached, firstOf, groupBy } from '../../src/text/collections.js';
import { parseUrl } from '../../src/text/hosts.js';
import { expand } from '../../src/text/references.js';
import { brief, quote } from '../../src/text/wording.js';
import { hostReachedBy } from './addresses.js';
import { commandEntryFor } from './entries.js';

/** The lists that an entry's author answers for: a project's narrowing is no fault of a managed list. */
function companions(list: PolicyList, lists: readonly PolicyList[]): PolicyList[] {
  spend(10 * lists.length);
  return lists.filter(
    ({ file }) => file === list.file || list.file.role !== 'managed-settings' || file.role === 'managed-settings',
  );
}

/** The entry that would admit the server by what it runs or reaches. */
export function strongEntryFor(server: Server | undefined, context: RuleContext): string {
  if (!server) return 'a "serverUrl" or "serverCommand" entry';
  if (!server.url) return commandEntryFor(server, context);
  if (brief(server.url.value) !== server.url.value || !hostReachedBy(server)) return 'a "serverUrl" entry';
  const withoutUser = context.show(server.url).replace(/\/\/[^/]*@/, '//');
  return inlineJson({ serverUrl: withoutUser.replace(/\?.*/s, '*') });
}

const byName = new WeakMap<readonly Server[], Map<string, Server[]>>();

export function serversNamed(name: string, { servers }: RuleContext): Server[] {
  const named = cached(byName, servers, () =>
    groupBy(
      servers.filter((server) => server.scope !== 'other-client' && !isManaged(server)),
      (server) => server.name,
    ),
  );
  return named.get(name) ?? [];
}

/** A name counts only while the lists hold no entry of the stronger kind for that sort of server. */
export function outrankedName(
  { node, matcher }: PolicyEntry,
  list: PolicyList,
  context: RuleContext,
): Report | undefined {
  if (matcher.kind !== 'serverName') return undefined;
  const { allow, variables } = context.policyAt(list.file.folder);
  const lists = companions(list, allow);
  const server = serversNamed(matcher.name, context).find(({ policy }) => policy.allow.includes(list));
  const has = (kind: 'serverUrl' | 'serverCommand'): boolean =>
    lists.some((other) => indexOf(other, variables).kinds.has(kind));
  const stronger =
    has('serverUrl') && has('serverCommand')
      ? 'serverUrl and serverCommand'
      : server && outrankingKind(lists, subjectOf(server, variables), variables);
  if (!stronger) return undefined;
  return {
    at: node,
    level: 'warning',
    message: `The allowed name ${quote(matcher.name)} admits nothing, because ${stronger} entries outrank names.`,
    remedy: `Replace it with ${strongEntryFor(server, context)}.`,
  };
}

/** Stands for whatever a `*` could match, so that only a deny pattern with a `*` in that place covers it. */
const ANYTHING = 'zq0any/0qz';

function cancellingEntry(
  { matcher }: PolicyEntry,
  deny: PolicyList,
  { variables }: FolderPolicy,
): PolicyEntry | undefined {
  const index = indexOf(deny, variables);
  if (matcher.kind === 'serverName') return index.byName(matcher);
  if (matcher.kind === 'serverCommand') return index.byTarget({ command: commandKey(matcher.command, variables) });
  const [, scheme = '', authority = '', path = '/*'] =
    /^([\w*]+):\/\/([^/]*)(\/.*)?$/s.exec(expand(matcher.pattern, variables)) ?? [];
  const place = authority.replace(/:\*$/, ':54321').replaceAll('*', 'zq0any') + path.replaceAll('*', ANYTHING);
  const found = (scheme === '*' ? ['https', 'ws'] : [scheme]).map((each) =>
    index.byTarget({ address: place, url: parseUrl(`${each}://${place}`) }),
  );
  return found.includes(undefined) ? undefined : found[0];
}

export function cancelledEntry(entry: PolicyEntry, list: PolicyList, { policyAt }: RuleContext): Report | undefined {
  const policy = policyAt(list.file.folder);
  const denial = firstOf(companions(list, policy.deny), (deny) => cancellingEntry(entry, deny, policy));
  return (
    denial && {
      at: entry.node,
      level: 'warning',
      message: 'This allowedMcpServers entry admits nothing, because a deny entry covers it and always wins.',
      remedy: 'Remove one of the two.',
      related: [{ at: denial.node, label: 'denied here' }],
    }
  );
}

export function lockedOut(list: PolicyList, { policyAt }: RuleContext): Report | undefined {
  const { managed, allow, settings } = policyAt(list.file.folder);
  const lock = managed.find((set) => set.lock?.on)?.lock;
  if (!lock || allow.includes(list) || !settings.some((read) => read.allow === list)) return undefined;
  return {
    at: list.node,
    level: 'warning',
    message: 'This allowlist does nothing, because allowManagedMcpServersOnly leaves only the managed one in force.',
    remedy: 'Move its entries to the managed settings, or remove it.',
    related: [{ at: lock.node, label: 'locked here' }],
  };
}
