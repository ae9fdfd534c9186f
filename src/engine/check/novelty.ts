// Which of one evaluation's outcomes another evaluation already has.
import { canonical } from '../../model/document.js';
import { variantOf } from '../../model/rule.js';
import type { Evaluation, Outcome } from './outcome.js';
import { pairOff } from './pairing.js';
import { comesIntoPlay } from './reach.js';

/** What an outcome is about, wherever it stands. It can hold a secret, so it stays in memory. */
function substanceOf({ rule, server, formerName, key, report }: Outcome): string {
  const { at, subject } = report;
  // An outcome about a whole entry or file would otherwise be new after any edit to that entry or file.
  const isAboutWhole = at === server?.node || !at.parent;
  const value = variantOf(report) ?? (isAboutWhole ? '' : canonical(at.value));
  return [rule.id, formerName ?? server?.name, key, subject, value].join('\0');
}

function substanceInFile(outcome: Outcome): string {
  return `${outcome.report.at.document.path}\0${substanceOf(outcome)}`;
}

/** Pairs each outcome with an earlier one that says the same, preferring one in the same file. */
export function pairWithEarlier(outcomes: readonly Outcome[], earlier: readonly Outcome[]): Map<Outcome, Outcome> {
  return pairOff(outcomes, earlier, [substanceInFile, substanceOf]);
}

export interface Novelty {
  /** The outcomes that the base lacks, and the woken ones. */
  fresh: Outcome[];
  /** The outcomes that the base has, but whose server or file the change brings into play. */
  woken: Set<Outcome>;
}

/** The head's outcomes minus the base's. */
export function newSince(head: Evaluation, base: Evaluation): Novelty {
  const pairs = pairWithEarlier(head.outcomes, base.outcomes);
  const woken = new Set<Outcome>();
  for (const [outcome, earlier] of pairs) {
    if (comesIntoPlay(outcome, head.repository, earlier, base.repository)) woken.add(outcome);
  }
  const isFresh = (outcome: Outcome): boolean =>
    !outcome.report.isStanding && (!pairs.has(outcome) || woken.has(outcome));
  return { fresh: head.outcomes.filter(isFresh), woken };
}
