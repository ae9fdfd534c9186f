// The gate's formula, as docs/gate.md has it:
//
//     new = (the head under its own policy ∪ the head under the base's) − the base under the base's
import { asOverLimit } from '../../limits/repository.js';
import type { ConfigFile } from '../../model/file.js';
import { SEVERITY } from '../../model/finding.js';
import { ROLES } from '../../model/roles.js';
import type { Base } from '../../model/rule.js';
import type { Revision } from '../load/revision.js';
import { baseFor } from './counterparts.js';
import { evaluate } from './evaluate.js';
import { newSince, type Novelty, pairWithEarlier } from './novelty.js';
import { type Evaluation, type Outcome, spotOf } from './outcome.js';
import type { Checker } from './rule-context.js';

/** The head under its own policy, with each outcome marked as new or old. */
export interface Comparison extends Evaluation {
  base: Base;
  /** New outcomes that only the change's own policy edits silence or lower. */
  selfApproved: Outcome[];
}

function policyFilesOf({ declarations }: Revision): ConfigFile[] {
  return declarations.files.filter(({ role }) => ROLES[role].isPolicy);
}

/** Whether a managed file lends its deny entries depends on the projects around it, which are not policy files. */
export function lendingFoldersOf({ policies }: Revision): string {
  return policies.lenders.map(({ folder }) => folder).join('\0');
}

/** Unchanged texts share one document, so equal policy shows as the same documents at the same paths. */
function hasSamePolicy(head: Revision, base: Revision): boolean {
  const headFiles = policyFilesOf(head);
  const baseFiles = policyFilesOf(base);
  const isUnchanged = ({ path, document }: ConfigFile, at: number): boolean =>
    path === baseFiles[at]?.path && document === baseFiles[at].document;
  return (
    headFiles.length === baseFiles.length &&
    headFiles.every(isUnchanged) &&
    lendingFoldersOf(head) === lendingFoldersOf(base)
  );
}

/** The base's waivers are no part of the change, so outcomes about them don't count, unless their rule compares. */
function withoutBaseConfiguration(outcomes: readonly Outcome[], base: Revision): Outcome[] {
  const baseLayers = new Set(base.configuration.map(({ root }) => root.document));
  return outcomes.filter(({ rule, report }) => rule.needsBase === true || !baseLayers.has(report.at.document));
}

/**
 * Stricter configuration may bring old faults to light, and those are not the change's doing. A server that policy
 * newly keeps out is, and so is whatever the change wakes or the base's policy would report too.
 */
function withoutUncoveredFaults(
  { fresh, woken }: Novelty,
  newUnderBasePolicy: readonly Outcome[],
  baseUnderHeadPolicy: () => Evaluation,
): Outcome[] {
  const reportedAnyway = new Set(newUnderBasePolicy.map(spotOf));
  const mayBeOld = fresh.filter(
    (outcome) => !outcome.rule.enforcesPolicy && !woken.has(outcome) && !reportedAnyway.has(spotOf(outcome)),
  );
  if (mayBeOld.length === 0) return fresh;
  const uncovered = pairWithEarlier(mayBeOld, baseUnderHeadPolicy().outcomes);
  return fresh.filter((outcome) => !uncovered.has(outcome));
}

/** The outcomes that the change's own policy drops, or gives a lower level. */
function silencedByOwnPolicy(newUnderBasePolicy: readonly Outcome[], newUnderOwnPolicy: readonly Outcome[]): Outcome[] {
  const ownSeverities = new Map(newUnderOwnPolicy.map((outcome) => [spotOf(outcome), SEVERITY[outcome.level]]));
  return newUnderBasePolicy
    .filter((outcome) => SEVERITY[outcome.level] > (ownSeverities.get(spotOf(outcome)) ?? SEVERITY.off))
    .map((outcome) => ({ ...outcome, underBasePolicy: true }));
}

function evaluateBase(checker: Checker, base: Revision): Evaluation | undefined {
  try {
    return evaluate(checker, { revision: base, policyOf: base });
  } catch (error) {
    asOverLimit(error);
    return undefined;
  }
}

/** Judges a change against one base. Nothing, if that base is over a limit and so leaves nothing to compare with. */
export function compare(checker: Checker, head: Revision, baseRevision: Revision): Comparison | undefined {
  const baseUnderBasePolicy = evaluateBase(checker, baseRevision);
  if (!baseUnderBasePolicy) return undefined;
  const base = baseFor(head.declarations, baseUnderBasePolicy.repository);
  const headUnderOwnPolicy = evaluate(checker, { revision: head, policyOf: head, base });
  const ownNovelty = newSince(headUnderOwnPolicy, baseUnderBasePolicy);

  const comparison = (fresh: readonly Outcome[], selfApproved: Outcome[]): Comparison => {
    const isNew = new Set(fresh);
    const outcomes = headUnderOwnPolicy.outcomes.map((outcome) => ({ ...outcome, new: isNew.has(outcome) }));
    return { ...headUnderOwnPolicy, outcomes, base, selfApproved };
  };
  if (hasSamePolicy(head, baseRevision)) return comparison(ownNovelty.fresh, []);

  const headUnderBasePolicy = evaluate(checker, { revision: head, policyOf: baseRevision, base });
  const noveltyUnderBasePolicy = newSince(headUnderBasePolicy, baseUnderBasePolicy);
  const newUnderBasePolicy = withoutBaseConfiguration(noveltyUnderBasePolicy.fresh, baseRevision);
  const baseUnderHeadPolicy = (): Evaluation => evaluate(checker, { revision: baseRevision, policyOf: head });
  const newUnderOwnPolicy = withoutUncoveredFaults(ownNovelty, newUnderBasePolicy, baseUnderHeadPolicy);
  return comparison(newUnderOwnPolicy, silencedByOwnPolicy(newUnderBasePolicy, newUnderOwnPolicy));
}
