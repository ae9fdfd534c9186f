// Turns sightings into outcomes: the rule words them, and today's configuration decides what becomes of them.
import { OrganisationFiles } from '../engine/check/authority.js';
import { evaluate } from '../engine/check/evaluate.js';
import type { Evaluation, Outcome } from '../engine/check/outcome.js';
import { Triage } from '../engine/check/triage.js';
import type { LoadedRepository } from '../engine/load/repository.js';
import type { Revision } from '../engine/load/revision.js';
import type { Waiver } from '../model/configuration.js';
import { SEVERITY } from '../model/finding.js';
import { type Rule, variantOf } from '../model/rule.js';
import { FolderPolicies } from '../policy/folders.js';
import { declarationsIn } from './declarations.js';
import type { Sighting } from './sightings.js';

const REMEDY = 'Rotate it: anyone who has this commit can read it, whatever the file holds today.';

/** What the rule reports of a sighting, before any configuration applies. */
export interface Reported extends Evaluation {
  commit: string;
}

/** By the secret's value, its earliest outcome of each kind. */
export interface Verdicts {
  standing: Map<string, Outcome>;
  waived: Map<string, Outcome>;
}

/** The rule gives the secret as what tells its findings apart. */
export function secretOf({ report }: Outcome): string {
  return variantOf(report) ?? '';
}

export async function reportOn(sighting: Sighting, rule: Rule, loaded: LoadedRepository): Promise<Reported> {
  const declarations = await declarationsIn(sighting.file);
  const policies = new FolderPolicies(declarations, () => false);
  const revision: Revision = { ...loaded.head, declarations, policies, configuration: [] };
  const checker = { rules: [rule], redactor: loaded.redactor, complete: false, frontEnd: 'scan' } as const;
  const evaluation = evaluate(checker, { revision, policyOf: revision });
  const outcomes = evaluation.outcomes
    .filter(({ report }) => sighting.starts.has((report.span ?? report.at).start))
    .map((outcome) => ({ ...outcome, report: { ...outcome.report, remedy: REMEDY, fix: undefined } }));
  return { ...evaluation, outcomes, commit: sighting.version.commit };
}

/** Applies a revision's configuration, and marks the waivers that were of use. */
function verdictsUnder({ configuration }: Revision, allReported: readonly Reported[]): Verdicts {
  const verdicts: Verdicts = { standing: new Map(), waived: new Map() };
  const waivedByCommit = new Set<string>();
  for (const { repository, outcomes, commit } of allReported) {
    const organisation = new OrganisationFiles(repository.files);
    for (const outcome of outcomes) {
      // Each report has a triage of its own, which tells the waivers that covered it. Its server is known already.
      const triage = new Triage({ ...repository, configuration, servers: [] }, organisation);
      triage.add(outcome.rule, { ...outcome.report, server: outcome.server }, commit);
      const secret = secretOf(outcome);
      const [standing] = triage.outcomes;
      const [waived] = triage.waived;
      if (standing && !verdicts.standing.has(secret)) verdicts.standing.set(secret, standing);
      if (waived && !verdicts.waived.has(secret)) verdicts.waived.set(secret, waived);
      for (const waiver of triage.usedWaivers) waiver.isUsedInHistory = true;
      if (waived && [...triage.usedWaivers].some(namesCommit)) waivedByCommit.add(secret);
    }
  }
  // Whoever waives the commit that a finding names means the secret, also where later commits moved or copied it.
  for (const secret of waivedByCommit) verdicts.standing.delete(secret);
  return verdicts;
}

export function namesCommit({ commit }: Waiver): boolean {
  return commit !== undefined;
}

/** With `base`, what the change's own configuration silences or lowers comes back as the base's would have it. */
export function judge(allReported: readonly Reported[], head: Revision, base?: Revision): Verdicts {
  const verdicts = verdictsUnder(head, allReported);
  for (const [secret, outcome] of base ? verdictsUnder(base, allReported).standing : []) {
    const ownLevel = verdicts.standing.get(secret)?.level ?? 'off';
    if (SEVERITY[outcome.level] > SEVERITY[ownLevel]) {
      verdicts.standing.set(secret, { ...outcome, underBasePolicy: true });
    }
  }
  return verdicts;
}
