import type { CheckedRepository } from '../check/repository.js';
import { type Drafts, type Offer, offersIn, type Trial, tryFixes } from './drafts.js';
import { newHarms } from './harms.js';

/** Each trial scans the repository again, so the search for harmful fixes has to end, and sooner in a large one. */
const MAX_TRIALS = 24;
const MIN_TRIALS = 3;
const VALUES_IN_ALL_TRIALS = 50_000;

/** A fix that was not kept. */
export interface Rejection {
  path: string;
  /** Completes "it would …". It is not masked. */
  effect: string;
}

type Accepts = (offer: Offer) => boolean;
type ScanWith = (drafts: Drafts) => Promise<CheckedRepository>;

/** The subjects that a trial fixed beyond the drafts that it started from. */
function subjectsFixed({ drafts }: Trial, start: Drafts): string[] {
  const added = [...drafts].flatMap(([path, { applied }]) => applied.slice(start.get(path)?.applied.length ?? 0));
  return [...new Set(added.map(({ subject }) => subject))];
}

/** Tries fixes in memory, and keeps those after which a scan shows no new harm. */
class FixSearch {
  /** By subject, why its fixes were left out. */
  readonly effects = new Map<string, string>();
  private trialsLeft: number;

  constructor(
    public kept: Trial,
    private readonly scanWith: ScanWith,
  ) {
    const values = kept.checked.repository.files.reduce((sum, { document }) => sum + document.nodeCount, 1);
    this.trialsLeft = Math.max(MIN_TRIALS, Math.min(MAX_TRIALS, VALUES_IN_ALL_TRIALS / values));
  }

  /** Keeps the accepted fixes of each subject where they do no harm. */
  async settle(accepts: Accepts): Promise<void> {
    if (--this.trialsLeft < 0) return;
    const trial = await tryFixes(this.kept, accepts, this.scanWith);
    const harms = trial === this.kept ? [] : newHarms(this.kept.checked, trial.checked);
    const [firstHarm] = harms;
    if (!firstHarm) {
      this.kept = trial;
      return;
    }

    const suspects = subjectsFixed(trial, this.kept.drafts);
    const effectsBySubject = new Map(harms.toReversed().map(({ subject, effect }) => [subject, effect]));
    for (const subject of suspects) this.effects.set(subject, effectsBySubject.get(subject) ?? firstHarm.effect);
    if (suspects.length === 1) return;

    // A harm usually lies with the server that was fixed. Otherwise halving the suspects finds the fix behind it.
    const unharmed = suspects.filter((subject) => !effectsBySubject.has(subject));
    const middle = Math.ceil(suspects.length / 2);
    const groups = unharmed.length < suspects.length ? [unharmed] : [suspects.slice(0, middle), suspects.slice(middle)];
    for (const group of groups.map((subjects) => new Set(subjects))) {
      await this.settle((offer) => accepts(offer) && group.has(offer.subject));
    }
  }
}

/** Makes in memory the wanted fixes after which a scan shows no new harm, and says which ones it left out. */
export async function harmlessFixes(
  untouched: CheckedRepository,
  isWanted: Accepts,
  scanWith: ScanWith,
): Promise<{ drafts: Drafts; rejections: Rejection[] }> {
  const search = new FixSearch({ drafts: new Map(), checked: untouched }, scanWith);
  const leftOut = (): Offer[] =>
    offersIn(search.kept.checked).filter((offer) => isWanted(offer) && search.effects.has(offer.subject));

  await search.settle(isWanted);
  // One harmful fix must not cost a server its others, such as the one that takes its secret out.
  const kinds = new Set(leftOut().map(({ kind }) => kind));
  if (kinds.size > 1) {
    for (const kind of kinds) await search.settle((offer) => isWanted(offer) && offer.kind === kind);
  }
  return {
    drafts: search.kept.drafts,
    rejections: leftOut().map(({ document, subject }) => ({
      path: document.path,
      effect: search.effects.get(subject) ?? '',
    })),
  };
}
