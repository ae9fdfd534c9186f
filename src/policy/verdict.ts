import { spend } from '../limits/effort.js';
import type { Node } from '../model/document.js';
import { type DeclaredServer, type Exclusion, isManaged, type Verdict } from '../model/server.js';
import {
  type FolderPolicy,
  type ManagedSet,
  normalisedName,
  type PolicyEntry,
  type PolicyList,
} from '../model/settings.js';
import { firstOf } from '../text/collections.js';
import { listsOf } from './folders.js';
import { findAdmission, findDenial, subjectOf } from './list-index.js';

type Facts = Omit<Verdict, 'status' | 'reason' | 'decidedBy'>;
type Decision = Pick<Verdict, 'status' | 'reason' | 'decidedBy'>;

/** Looking a server up in one list, here and in the rules. */
const STEPS_PER_LIST = 12;

export const EXCLUSION_REASONS: Record<Exclusion['kind'], string> = {
  allowlist: 'allowedMcpServers does not admit it',
  'own-entries': "only the repository's own allowedMcpServers entries admit it",
  'parent-allowlist': "a parent project's allowedMcpServers does not admit it",
  exclusive: 'managed-mcp.json shuts out all other servers',
  'plugin-only': 'strictPluginOnlyCustomization admits only servers from plugins',
};

/** A managed server answers to the sets that outrank its own. Any other server answers to all of them. */
function setsAbove(server: DeclaredServer, { managed }: FolderPolicy): ManagedSet[] {
  if (!isManaged(server)) return managed;
  const own = managed.findIndex((set) => set.files.some(({ path }) => path === server.file.path));
  return own < 0 ? managed.filter((set) => set.files[0]?.authority !== 'found') : managed.slice(0, own);
}

/** Managed servers are exempt from their own allowlist, unless a variable could change what they are. */
function allowlistsFor(server: DeclaredServer, policy: FolderPolicy, above: ManagedSet[]): PolicyList[] {
  if (!isManaged(server)) return policy.allow;
  const texts = [server.url, ...server.command]
    .map((text) => text?.value)
    .concat(server.headers.map(({ value }) => value.text));
  const binding = server.scope === 'managed' && texts.some((text) => text?.includes('${')) ? policy.managed : above;
  return binding.some((set) => listsOf(set.settings, 'allow').length > 0) ? policy.allow : [];
}

function shutOut({ scope }: DeclaredServer, above: ManagedSet[]): Exclusion | undefined {
  return firstOf(above, ({ exclusive, pluginOnly }): Exclusion | undefined => {
    if (exclusive) return { kind: 'exclusive', at: exclusive };
    const isProjectOrUser = scope === 'project' || scope === 'project-plugin' || scope === 'user';
    return pluginOnly?.on && isProjectOrUser ? { kind: 'plugin-only', at: pluginOnly.node } : undefined;
  });
}

function notAdmitted(
  kind: Exclusion['kind'],
  lists: PolicyList[],
  admittedBy: PolicyEntry | undefined,
): Exclusion | undefined {
  return lists[0] && !admittedBy ? { kind, at: lists[0].node } : undefined;
}

function parentsOf(policy: FolderPolicy): FolderPolicy[] {
  const parents: FolderPolicy[] = [];
  for (let { parent } = policy; parent; parent = parent.parent) parents.push(parent);
  return parents;
}

function approvalOf(
  { name, scope }: DeclaredServer,
  { settings }: FolderPolicy,
): Pick<Facts, 'enabledBy' | 'rejectedBy'> {
  if (scope !== 'project' && scope !== 'project-plugin') return {};
  const naming = settings.find(({ enabled }) => enabled.has(name));
  const deciding = settings.find(({ enableAll }) => enableAll);
  const node = naming?.enabled.get(name) ?? (deciding?.enableAll?.on ? deciding.enableAll.node : undefined);
  return {
    enabledBy: node && { node, byName: naming !== undefined, managed: (naming ?? deciding)?.managed ?? false },
    rejectedBy: firstOf(settings, ({ rejected }) => rejected.get(normalisedName(name))),
  };
}

function factsOf(
  server: DeclaredServer,
  policy: FolderPolicy,
  own: FolderPolicy,
): Facts & { admittedBy?: PolicyEntry } {
  const subject = subjectOf(server, policy.variables);
  const above = setsAbove(server, policy);
  const allow = allowlistsFor(server, policy, above);
  const parents = isManaged(server) ? [] : parentsOf(policy);
  spend(
    STEPS_PER_LIST * [policy, ...parents].reduce((sum, { settings, deny }) => sum + settings.length + deny.length, 0),
  );
  const deny = isManaged(server) ? policy.managed.flatMap((set) => listsOf(set.settings, 'deny')) : policy.deny;
  const organisation = above.map((set) => listsOf(set.settings, 'allow')).find((lists) => lists.length > 0) ?? [];
  const approval = approvalOf(server, policy);
  const admittedBy = findAdmission(allow, subject, policy.variables);
  const exclusions = [
    shutOut(server, above),
    notAdmitted('allowlist', allow, admittedBy),
    notAdmitted('own-entries', organisation, findAdmission(organisation, subject, policy.variables)),
    firstOf(parents, (parent) =>
      notAdmitted('parent-allowlist', parent.allow, findAdmission(parent.allow, subject, parent.variables)),
    ),
  ].filter((exclusion) => exclusion !== undefined);
  return {
    deniedBy: findDenial(deny, subject, policy.variables),
    deniedAbove: firstOf(parents, (parent) => findDenial(parent.deny, subject, parent.variables)),
    exclusions,
    admittedBy,
    underAllowlist: allow.length > 0 || parents.some((parent) => parent.allow.length > 0),
    rejectedBy: approval.rejectedBy,
    enabledBy: approval.enabledBy ?? (own === policy ? undefined : approvalOf(server, own).enabledBy),
  };
}

function brokenManagedFile({ managed }: FolderPolicy): Node | undefined {
  return firstOf(managed, (set) => set.settings.find(({ voided }) => voided)?.file.document.root);
}

const LOADS_UNASKED: Partial<Record<DeclaredServer['scope'], string>> = {
  managed: 'managed-mcp.json provides it',
  provided: 'managedMcpServers provides it',
  plugin: 'it starts when its plugin is enabled',
  agent: 'it starts with its subagent',
  user: "it is a user's own server",
};

function decide(
  server: DeclaredServer,
  policy: FolderPolicy,
  facts: ReturnType<typeof factsOf>,
  shadowedBy?: Node,
): Decision {
  const { deniedBy, rejectedBy, enabledBy, admittedBy } = facts;
  const exclusion = facts.exclusions.find(({ kind }) => kind !== 'own-entries' && kind !== 'parent-allowlist');
  const broken = brokenManagedFile(policy);
  if (server.skipped) return { status: 'invalid', reason: server.skipped };
  if (broken)
    return {
      status: 'blocked',
      reason: 'Claude Code refuses to start with broken managed settings',
      decidedBy: broken,
    };
  if (deniedBy)
    return {
      status: 'blocked',
      reason: `deniedMcpServers matches its ${deniedBy.matcher.kind}`,
      decidedBy: deniedBy.node,
    };
  if (exclusion) return { status: 'blocked', reason: EXCLUSION_REASONS[exclusion.kind], decidedBy: exclusion.at };
  if (shadowedBy) return { status: 'shadowed', reason: 'another entry has its name', decidedBy: shadowedBy };
  if (rejectedBy) return { status: 'rejected', reason: 'disabledMcpjsonServers names it', decidedBy: rejectedBy };
  const unasked = LOADS_UNASKED[server.scope];
  const admitted = admittedBy ? 'allowedMcpServers admits it, and ' : '';
  if (unasked) return { status: 'loads', reason: admitted + unasked, decidedBy: admittedBy?.node };
  if (!enabledBy)
    return { status: 'asks', reason: `${admitted}no setting approves it in advance`, decidedBy: admittedBy?.node };
  const reason = enabledBy.byName ? 'enabledMcpjsonServers names it' : 'enableAllProjectMcpServers is true';
  return { status: 'loads', reason, decidedBy: enabledBy.node };
}

/**
 * What Claude Code does with the server when started in a trusted folder. When a change is judged under its base's
 * `policy`, what the change itself enables, in `own`, still loads. `shadowedBy` is a stronger entry of the same name.
 */
export function judge(server: DeclaredServer, policy: FolderPolicy, own: FolderPolicy, shadowedBy?: Node): Verdict {
  if (server.scope === 'other-client') {
    const reason = server.skipped ?? `Claude Code's settings do not apply to ${server.file.client.name}`;
    return { status: server.skipped ? 'invalid' : 'unknown', reason, exclusions: [], underAllowlist: false };
  }
  const facts = factsOf(server, policy, own);
  return { ...facts, ...decide(server, policy, facts, shadowedBy) };
}
