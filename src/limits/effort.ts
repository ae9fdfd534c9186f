// Small files can multiply each other: every wildcard entry is tried on every server, and a variable is filled into
// every reference. The helpers that do such work count it here, so that one limit bounds all of these products. It
// counts steps and not time, so that a slow machine gives the same result as a fast one.
import { RepositoryOverLimit } from './repository.js';

/** A step is about as much work as comparing one name with one pattern. */
const MAX_STEPS = 10_000_000;

/** Copying or searching this many characters counts as one step. */
const CHARACTERS_PER_STEP = 10;

let stepsLeft = Infinity;

export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft >= 0) return;
  throw new RepositoryOverLimit(
    `checking the repository exceeds the limit of ${MAX_STEPS} steps`,
    'Use fewer servers, policy files, wildcards and long variables.',
  );
}

export function spendOnText({ length }: string): void {
  spend(length / CHARACTERS_PER_STEP);
}

/** Runs synchronous work, and breaks it off with an error once it has taken more steps than the limit. */
export function withinEffortLimit<Result>(work: () => Result): Result {
  stepsLeft = MAX_STEPS;
  try {
    return work();
  } finally {
    stepsLeft = Infinity;
  }
}
