import type { Base } from '../../model/rule.js';
import { count } from '../../text/wording.js';
import type { LoadedRepository } from '../load/repository.js';
import { compare, type Comparison } from './compare.js';
import { evaluate } from './evaluate.js';
import { type Evaluation, type Outcome, spotOf } from './outcome.js';
import { withoutRepetition } from './repetition.js';
import type { Checker } from './rule-context.js';

export interface Judgement extends Evaluation {
  /** Set when a change was judged. */
  base?: Base;
  notices: string[];
}

/** In a merge, only what no parent has is new. */
function againstAllParents(first: Comparison, others: readonly Comparison[]): Comparison {
  const newSpots = others.map(({ outcomes, selfApproved }) => {
    const fresh = outcomes.filter((outcome) => outcome.new);
    return new Set([...fresh, ...selfApproved].map(spotOf));
  });
  const isNewToOthers = (outcome: Outcome): boolean => newSpots.every((spots) => spots.has(spotOf(outcome)));
  return {
    ...first,
    outcomes: first.outcomes.map((outcome) => ({ ...outcome, new: outcome.new && isNewToOthers(outcome) })),
    selfApproved: first.selfApproved.filter(isNewToOthers),
  };
}

/** What the change's own policy silences comes back, in the place of any lowered form of it. */
function withSelfApproved({ outcomes, selfApproved }: Comparison): Outcome[] {
  const replaced = new Set(selfApproved.map(spotOf));
  return [...outcomes.filter((outcome) => !replaced.has(spotOf(outcome))), ...selfApproved];
}

/** A commit is judged under its own policy, so its author is told what the pull request will say. */
function noticesForCommit({ selfApproved }: Comparison): string[] {
  const errors = withoutRepetition(selfApproved).filter(({ level }) => level === 'error').length;
  if (errors === 0) return [];
  return [
    `The staged policy silences ${count(errors, 'error')} that this commit brings in; a pull request will need the policy change merged first.`,
  ];
}

/** Judges the head: against its bases if it has any, and else on its own. `isCommit` says that it is being committed. */
export function judgeHead(
  checker: Checker,
  { head, bases, trustsOwnPolicy }: LoadedRepository,
  isCommit: boolean,
): Judgement {
  const [first, ...others] = bases.flatMap((base) => (base && compare(checker, head, base)) ?? []);
  const baseNotices = bases.flatMap((base) => base?.notices ?? []);
  if (!first) {
    // A base that is over a limit must not block its own repair, and it excuses no finding.
    const leftOut = bases.length > 0 ? ['The base exceeds a limit and was not read, so every finding is new.'] : [];
    return { ...evaluate(checker, { revision: head, policyOf: head }), notices: [...baseNotices, ...leftOut] };
  }
  const comparison = againstAllParents(first, others);
  if (trustsOwnPolicy) return { ...comparison, notices: baseNotices };
  if (isCommit) return { ...comparison, notices: [...baseNotices, ...noticesForCommit(comparison)] };
  return { ...comparison, outcomes: withSelfApproved(comparison), notices: baseNotices };
}
