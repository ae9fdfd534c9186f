import { asOverLimit } from '../../limits/repository.js';
import { canonical } from '../../model/document.js';
import { SEVERITY } from '../../model/finding.js';
import { ROLES } from '../../model/roles.js';
import type { Base } from '../../model/rule.js';
import type { Snapshot } from '../load/revision.js';
import { baseFor, pairOff } from './counterparts.js';
import { type Engine, evaluate, type Evaluation, type Outcome, placeOf } from './evaluate.js';
import { comesIntoPlay } from './reach.js';

export interface Comparison extends Evaluation {
  base: Base;
  /** New findings that only the change's own policy edits silence or lower. */
  selfApproved: Outcome[];
}

/** What a finding is about, wherever it stands. It can hold a secret, so it stays in memory. */
function substanceOf({ rule, server, key, report: { at, subject, variant } }: Outcome): string {
  const value = variant ?? (at === server?.node || !at.parent ? '' : canonical(at.value));
  return [rule.id, server?.name, key, subject, value].join('\0');
}

/** Pairs each outcome with the earlier one that says the same, preferring one in the same file. */
function pairWithEarlier(outcomes: readonly Outcome[], earlier: readonly Outcome[]): Map<Outcome, Outcome> {
  const inSameFile = (outcome: Outcome): string => `${outcome.report.at.document.path}\0${substanceOf(outcome)}`;
  return pairOff(outcomes, earlier, [inSameFile, substanceOf]);
}

/** The outcomes that the base's don't account for, or whose subject the change brings into play. */
function newSince(now: Evaluation, before: Evaluation): { fresh: Outcome[]; woken: Set<Outcome> } {
  const pairs = pairWithEarlier(now.outcomes, before.outcomes);
  const woken = new Set<Outcome>();
  for (const [outcome, earlier] of pairs) {
    if (comesIntoPlay(outcome, now.repository, earlier, before.repository)) woken.add(outcome);
  }
  return { fresh: now.outcomes.filter((outcome) => !pairs.has(outcome) || woken.has(outcome)), woken };
}

/** Unchanged texts share one document, so equal policy shows as the same documents in the same places. */
function hasSamePolicy(head: Snapshot, base: Snapshot): boolean {
  const [ours, theirs] = [head, base].map(({ declarations }) =>
    declarations.files.filter(({ role }) => ROLES[role].isPolicy),
  );
  const lenders = [head, base].map(({ policies }) => policies.lenders.map(({ folder }) => folder).join('\0'));
  return (
    ours?.length === theirs?.length &&
    lenders[0] === lenders[1] &&
    (ours ?? []).every(({ path, document }, at) => path === theirs?.[at]?.path && document === theirs[at].document)
  );
}

/** New = (the head under its own policy ∪ the head under the base's) − the base under the base's. */
export function compare(engine: Engine, head: Snapshot, before: Snapshot): Comparison | undefined {
  let old: Evaluation;
  try {
    old = evaluate(engine, before, before);
  } catch (error) {
    // A base that is over a limit leaves nothing to compare with.
    return void asOverLimit(error);
  }
  const base = baseFor(head.declarations, old.repository);
  const own = evaluate(engine, head, head, base);
  const sinceBase = newSince(own, old);
  let { fresh } = sinceBase;
  let selfApproved: Outcome[] = [];

  if (!hasSamePolicy(head, before)) {
    // The base's waivers are no part of the change, so findings about them don't count.
    const baseLayers = new Set(before.configuration.map(({ root }) => root.document));
    const underBase = newSince(evaluate(engine, head, before, base), old).fresh.filter(
      ({ rule, report }) => rule.needsBase ?? !baseLayers.has(report.at.document),
    );
    const places = new Set(underBase.map(placeOf));
    // Stricter configuration may bring old faults to light. Only a server that it newly keeps out is the change's doing.
    const uncovered = fresh.filter(
      (outcome) => !outcome.rule.enforcesPolicy && !sinceBase.woken.has(outcome) && !places.has(placeOf(outcome)),
    );
    if (uncovered.length > 0) {
      const excused = pairWithEarlier(uncovered, evaluate(engine, before, head).outcomes);
      fresh = fresh.filter((outcome) => !excused.has(outcome));
    }
    const ownLevels = new Map(fresh.map((outcome) => [placeOf(outcome), SEVERITY[outcome.level]]));
    selfApproved = underBase
      .filter((outcome) => SEVERITY[outcome.level] > (ownLevels.get(placeOf(outcome)) ?? 0))
      .map((outcome) => ({ ...outcome, underBasePolicy: true }));
  }
  const isNew = new Set(fresh);
  return {
    ...own,
    outcomes: own.outcomes.map((outcome) => ({ ...outcome, new: isNew.has(outcome) })),
    base,
    selfApproved,
  };
}

/** The outcomes of a change whose own policy edits aren't trusted. */
export function withSelfApproved({ outcomes, selfApproved }: Comparison): Outcome[] {
  const replaced = new Set(selfApproved.map(placeOf));
  return [...outcomes.filter((outcome) => !replaced.has(placeOf(outcome))), ...selfApproved];
}

/** In a merge, only what no parent has is new. */
export function againstAll(first: Comparison, others: readonly Comparison[]): Comparison {
  const newIn = others.map(
    ({ outcomes, selfApproved }) =>
      new Set([...outcomes.filter((outcome) => outcome.new), ...selfApproved].map(placeOf)),
  );
  const everywhere = (outcome: Outcome): boolean => newIn.every((places) => places.has(placeOf(outcome)));
  return {
    ...first,
    outcomes: first.outcomes.map((outcome) => ({ ...outcome, new: outcome.new && everywhere(outcome) })),
    selfApproved: first.selfApproved.filter(everywhere),
  };
}
