// Allowlists and their entries that admit nothing, because other policy wins over them.
import { spend } from '../../src/limits/effort.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import type { FolderPolicy, PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { commandKey, haveEntriesOfKind, listIndexOf, outrankingKind, subjectOf } from '../../src/policy/list-index.js';
import { firstOf } from '../../src/text/collections.js';
import { parseUrl } from '../../src/text/hosts.js';
import { expand } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { remedyForName, serversNamed } from './suggested-entries.js';

/** The lists that an entry's author answers for: a project's narrowing is no fault of a managed list. */
function listsAnsweredFor(list: PolicyList, lists: readonly PolicyList[]): PolicyList[] {
  spend(10 * lists.length);
  return lists.filter(
    ({ file }) => file === list.file || list.file.role !== 'managed-settings' || file.role === 'managed-settings',
  );
}

/** A name counts only while the lists hold no entry of the stronger kind for that sort of server. */
export function outrankedName(entry: PolicyEntry, list: PolicyList, context: RuleContext): Report | undefined {
  const { node, matcher } = entry;
  if (matcher.kind !== 'serverName') return undefined;
  const { allow, variables } = context.policyAt(list.file.folder);
  const lists = listsAnsweredFor(list, allow);
  const server = serversNamed(matcher.name, context).find(({ policy }) => policy.allow.includes(list));
  const has = (kind: 'serverUrl' | 'serverCommand'): boolean => haveEntriesOfKind(lists, kind, variables);
  const outranksEveryName = has('serverUrl') && has('serverCommand');
  const stronger = outranksEveryName
    ? 'serverUrl and serverCommand'
    : server && outrankingKind(lists, subjectOf(server, variables), variables);
  if (!stronger) return undefined;
  return {
    at: node,
    level: 'warning',
    message: `The allowed name ${quote(matcher.name)} admits nothing, because ${stronger} entries outrank names.`,
    remedy: remedyForName(entry, server, context),
  };
}

/** Stands for whatever a `*` could match, so that only a deny pattern with a `*` in that place covers it. */
const ANY_PATH = 'zq0any/0qz';
const ANY_LABEL = 'zq0any';
const ANY_PORT = ':54321';

const URL_PATTERN_PARTS = /^(?<scheme>[\w*]+):\/\/(?<authority>[^/]*)(?<path>\/.*)?$/s;

function cancellingEntry(
  { matcher }: PolicyEntry,
  deny: PolicyList,
  { variables }: FolderPolicy,
): PolicyEntry | undefined {
  const index = listIndexOf(deny, variables);
  if (!index.kinds.has(matcher.kind)) return undefined;
  if (matcher.kind === 'serverName') return index.byName(matcher);
  if (matcher.kind === 'serverCommand') return index.byTarget({ command: commandKey(matcher.command, variables) });
  const parts = URL_PATTERN_PARTS.exec(expand(matcher.pattern, variables))?.groups;
  const { scheme = '', authority = '', path = '/*' } = parts ?? {};
  const sampleAuthority = authority.replace(/:\*$/, ANY_PORT).replaceAll('*', ANY_LABEL);
  const address = sampleAuthority + path.replaceAll('*', ANY_PATH);
  const sampleSchemes = scheme === '*' ? ['https', 'ws'] : [scheme];
  const denials = sampleSchemes.map((sample) => index.byTarget({ address, url: parseUrl(`${sample}://${address}`) }));
  return denials.includes(undefined) ? undefined : denials[0];
}

export function cancelledEntry(entry: PolicyEntry, list: PolicyList, { policyAt }: RuleContext): Report | undefined {
  const policy = policyAt(list.file.folder);
  const denial = firstOf(listsAnsweredFor(list, policy.deny), (deny) => cancellingEntry(entry, deny, policy));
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
