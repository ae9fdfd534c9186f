import { isAdmitted } from '../src/access/admission.js';
import { isDenied } from '../src/access/denials.js';
import { canRun, needsReview } from '../src/model/capability.js';
import { approvalsIn, hasAllowList, keepsApprovals } from '../src/model/configuration.js';
import { contentOf } from '../src/model/definition.js';
import { defineRule, type Report, type RuleContext } from '../src/model/rule.js';
import { denialOf, type Exclusion, type Server } from '../src/model/server.js';
import { approvableOf, isRecorded } from '../src/policy/approvals.js';
import { changeOf } from '../src/policy/changes.js';
import { EXCLUSION_REASONS } from '../src/policy/decision.js';
import { strongestAllowlists } from '../src/policy/facts.js';
import { findAdmission, subjectOf } from '../src/policy/list-index.js';
import { quote } from '../src/text/wording.js';
import { mustBeRecorded, objectionToChange } from './shared/gate.js';
import { approvalRemedy, fieldList, whatAndWhen } from './shared/gate-wording.js';
import { refusalReport } from './shared/refusals.js';

const ADMIT_REMEDY = 'Remove it, or have the owner of the policy admit it with a serverUrl or serverCommand entry.';

const EXCLUSIONS: Record<Exclusion['kind'], { label: string; remedy: string; aside?: string }> = {
  allowlist: { label: 'the allowlist in force', remedy: ADMIT_REMEDY },
  'own-entries': {
    label: "the organisation's allowlist",
    remedy: ADMIT_REMEDY,
    aside: ", and the organisation's don't",
  },
  'parent-allowlist': {
    label: "the parent project's allowlist",
    remedy: ADMIT_REMEDY,
    aside: ', though Claude Code would not enforce that when started in this folder',
  },
  exclusive: { label: 'the only servers that load', remedy: 'Remove it, or have it added to managed-mcp.json.' },
  'plugin-only': { label: 'set here', remedy: 'Remove it, or ship it in a plugin.' },
};

type ServerObjection = Omit<Report, 'at'>;

function excluded({ name, verdict: { exclusions } }: Server): ServerObjection | undefined {
  const [first] = exclusions;
  if (!first) return undefined;
  const { label, remedy, aside = '' } = EXCLUSIONS[first.kind];
  return {
    message: `Server ${quote(name)} is not approved: ${EXCLUSION_REASONS[first.kind]}${aside}.`,
    remedy,
    related: [{ at: first.at, label }],
    decidedBy: exclusions.map(({ at }) => at),
    outlastsApproval: true,
  };
}

function unrecorded(server: Server, context: RuleContext): ServerObjection {
  const inForce = approvalsIn(context.configuration, 'servers');
  const differences = inForce.flatMap((approvals) => approvals.differencesFrom(approvableOf(server)));
  const [fewest] = differences.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const fault = fewest ? `differs from its approved definition in ${fieldList(fewest)}` : 'has no recorded approval';
  return {
    message: `${server.label} ${fault}, and ${whatAndWhen(server, context)}.`,
    remedy: approvalRemedy(server, context),
  };
}

/** A warning about an edit is left to changed-server. */
function changed(server: Server, context: RuleContext): ServerObjection | undefined {
  const change = context.base && changeOf(server, context, context.base);
  if (!change) return undefined;
  // An entry for the command line or the address is a review of it. An entry for a name is none.
  if (server.verdict.isTargetListed && !keepsApprovals(context.configuration)) return undefined;
  const objection = objectionToChange(server, change, context);
  const isEdit = change.kind === 'retargeted' || change.kind === 'adjusted';
  return isEdit && objection?.level === 'warning' ? undefined : objection;
}

/** With no policy yet, every server of a file is in the same state, so they share one finding. */
function uncovered(server: Server): ServerObjection | undefined {
  const { name, scope, verdict } = server;
  const isProjects = scope === 'project' || scope === 'project-plugin' || scope === 'agent';
  const starts = canRun(server) && !verdict.isStoppedWithHolder;
  if (!isProjects || !starts || verdict.underAllowlist || verdict.enabledBy?.byName) return undefined;
  const unattendedRuns = 'claude -p, SDK and cloud runs start';
  const startsIt = scope === 'agent' ? 'its subagent starts' : unattendedRuns;
  const startsThem = scope === 'agent' ? 'their subagent starts' : unattendedRuns;
  return {
    level: 'warning',
    message: `No allowlist or approval covers server ${quote(name)}, and ${startsIt} it without asking.`,
    remedy: 'Review it and run "mcpolint approve", or admit it in allowedMcpServers.',
    isStanding: true,
    group: {
      message: `No allowlist or approval covers these servers, and ${startsThem} them without asking`,
      item: name,
      remedy: 'Review them and run "mcpolint approve", or admit them in allowedMcpServers.',
    },
  };
}

/** One report stands for `allow` and for Claude Code's lists, so the say of both comes along. */
function keptOut(server: Server, context: RuleContext): ServerObjection | undefined {
  const refusal = refusalReport(server, context);
  const exclusion = excluded(server);
  if (!refusal || !exclusion) return refusal ?? exclusion;
  return { ...refusal, decidedBy: exclusion.decidedBy, outlastsApproval: true };
}

/** Where there is no `allow`, the managed allowlist is all that tells what the organisation wants for other clients. */
function outsideManagedList(server: Server, { configuration }: RuleContext): ServerObjection | undefined {
  const { scope, policy, file, label } = server;
  if (scope !== 'other-client' || !canRun(server) || hasAllowList(configuration)) return undefined;
  const namedSets = policy.managed.filter(({ files }) => files[0]?.authority !== 'found');
  const lists = strongestAllowlists(namedSets);
  if (!lists[0] || findAdmission(lists, subjectOf(server, policy.variables), policy.variables)) return undefined;
  const gap = file.client.mayBeClaudeCode
    ? 'may not be in force where this file is used'
    : `does not bind ${file.client.name}`;
  return {
    level: 'warning',
    message: `${label} would not be admitted by the managed allowlist, which ${gap}.`,
    remedy: 'Remove it, or have the owner of the policy admit it; "allow" in the configuration binds every client.',
    related: [{ at: lists[0].node, label: "the organisation's allowlist" }],
  };
}

function unreviewed(server: Server, context: RuleContext): ServerObjection | undefined {
  if (mustBeRecorded(server, context)) return unrecorded(server, context);
  return changed(server, context) ?? uncovered(server);
}

function objectionTo(server: Server, context: RuleContext): ServerObjection | undefined {
  const neverLoads = server.skipped !== undefined || server.timing === 'never';
  const exclusion = neverLoads ? undefined : keptOut(server, context);
  if (exclusion) return exclusion;
  if (!needsReview(server) || server.when === 'never' || isAdmitted(server, context)) return undefined;
  const objection = isRecorded(server, context) ? undefined : unreviewed(server, context);
  const isError = objection !== undefined && objection.level !== 'warning';
  return isError ? objection : (outsideManagedList(server, context) ?? objection);
}

export default defineRule({
  id: 'unapproved-server',
  level: 'error',
  summary: 'No allowlist or recorded approval admits a server',
  confidence: 'very-high',
  looksAt: ['servers'],
  cwe: 829,
  isGate: true,
  enforcesPolicy: true,
  *check(context) {
    for (const server of context.servers) {
      if (denialOf(server) || isDenied(server, context.configuration)) continue;
      const objection = objectionTo(server, context);
      if (!objection) continue;
      const variant = (): string => `${objection.level} ${contentOf(server)}`;
      yield { at: server.node, server, variant, ...objection };
    }
  },
});
