import { approvalsIn, isExcludedBy } from '../src/model/configuration.js';
import { approvableOf, changedFields, definitionOf } from '../src/model/definition.js';
import { canonical } from '../src/model/document.js';
import { type Base, defineRule, type Report, type RuleContext } from '../src/model/rule.js';
import { denialOf, type Exclusion, needsReview, type Server } from '../src/model/server.js';
import { EXCLUSION_REASONS } from '../src/policy/decision.js';
import { listOf, quote } from '../src/text/wording.js';

const ADMIT_REMEDY = 'Remove it, or have the owner of the policy admit it with a serverUrl or serverCommand entry.';
const REVIEW_REMEDY = 'Review it and run "mcpolint approve", or admit it in allowedMcpServers.';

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

const SHELL_SAFE_NAME = /^\w[\w.:@/-]{0,99}$/;

type Objection = Omit<Report, 'at'>;

function excluded({ name, verdict: { exclusions } }: Server): Objection | undefined {
  const [first] = exclusions;
  if (!first) return undefined;
  const { label, remedy, aside = '' } = EXCLUSIONS[first.kind];
  return {
    message: `Server ${quote(name)} is not approved: ${EXCLUSION_REASONS[first.kind]}${aside}.`,
    remedy,
    related: [{ at: first.at, label }],
    decidedBy: exclusions.map(({ at }) => at),
  };
}

/** Under the base's policy, a server that has moved keeps the approvals of the file that it came from. */
function filesThatApprove(server: Server, { configuration, ownConfiguration, base }: RuleContext): string[] {
  const before = configuration === ownConfiguration ? undefined : base?.counterpartOf(server);
  return [...new Set([server.file.path, (before ?? server).file.path])];
}

function unrecorded(server: Server, context: RuleContext): Objection | undefined {
  const lookUps = filesThatApprove(server, context).flatMap((file) =>
    approvalsIn(context.configuration).map((approvals) => ({ approvals, sought: { ...approvableOf(server), file } })),
  );
  if (lookUps.some(({ approvals, sought }) => approvals.recordsFor(sought).length > 0)) return undefined;
  const differences = lookUps.flatMap(({ approvals, sought }) => approvals.differencesFrom(sought));
  const [fewestDifferences] = differences.sort((a, b) => a.length - b.length);
  // People paste this into a shell, and a stranger chose the name.
  const argument = SHELL_SAFE_NAME.test(server.name) ? server.name : 'NAME';
  const remedy = `Review it and run "mcpolint approve ${argument}".`;
  if (!fewestDifferences) return { message: `Server ${quote(server.name)} has no recorded approval.`, remedy };
  const fields = listOf(fewestDifferences.slice(0, 10).map(quote));
  return { message: `Server ${quote(server.name)} differs from its approved definition in ${fields}.`, remedy };
}

/** The repository itself, not an administrator, spares it the prompt. */
function enablesItself({ scope, verdict }: Server): boolean {
  return verdict.status === 'loads' && (scope === 'agent' || verdict.enabledBy?.managed === false);
}

/** A move is no change, unless it brings the server into play: out of an excluded file, or to where it is enabled. */
function isNewOrChanged(server: Server, base: Base): boolean {
  const before = base.counterpartOf(server);
  if (!before || before.skipped || before.scope !== server.scope) return true;
  const wasIdle = before.verdict.status !== 'loads' || isExcludedBy(base.configuration, before.file);
  const comesIntoPlay = wasIdle && before.folder !== server.folder;
  return comesIntoPlay || changedFields(definitionOf(before), definitionOf(server)).length > 0;
}

function unreviewed(server: Server, { base }: RuleContext): Objection | undefined {
  const { name, scope, verdict } = server;
  const starts = verdict.status === 'asks' || verdict.status === 'loads';
  if (!starts || verdict.underAllowlist || scope === 'plugin' || !needsReview(server)) return undefined;
  if (base && enablesItself(server) && isNewOrChanged(server, base)) {
    return {
      message: `Server ${quote(name)} is new or changed and would load without a prompt, yet no allowlist or approval admits it.`,
      remedy: REVIEW_REMEDY,
      related: verdict.enabledBy && [{ at: verdict.enabledBy.node, label: 'enabled here' }],
    };
  }
  if (verdict.enabledBy?.byName) return undefined;
  const unattendedRuns = 'claude -p, SDK and cloud runs start';
  const startsIt = scope === 'agent' ? 'its subagent starts' : unattendedRuns;
  const startsThem = scope === 'agent' ? 'their subagent starts' : unattendedRuns;
  return {
    level: 'warning',
    message: `No allowlist or approval covers server ${quote(name)}, and ${startsIt} it without asking.`,
    remedy: REVIEW_REMEDY,
    foldsInto: `No allowlist or approval covers these servers, and ${startsThem} them without asking`,
  };
}

function objectionTo(server: Server, context: RuleContext): Objection | undefined {
  const exclusion = excluded(server);
  if (exclusion) return exclusion;
  const needsRecord = needsReview(server) && approvalsIn(context.configuration).length > 0;
  return needsRecord ? unrecorded(server, context) : unreviewed(server, context);
}

export default defineRule({
  id: 'unapproved-server',
  level: 'error',
  summary: 'No allowlist or recorded approval admits a server',
  confidence: 'very-high',
  looksAt: ['servers'],
  cwe: 829,
  enforcesPolicy: true,
  *check(context) {
    for (const server of context.servers) {
      if (denialOf(server)) continue;
      const objection = objectionTo(server, context);
      if (!objection) continue;
      const variant = `${objection.level} ${canonical(definitionOf(server))}`;
      yield { ...objection, at: server.node, server, variant };
    }
  },
});
