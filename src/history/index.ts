// The search of history for secrets: commits ─▶ search ─▶ judge. The last two load only when there is something to read.
import type { CheckedRepository } from '../engine/check/repository.js';
import type { LoadedRepository } from '../engine/load/repository.js';
import type { Visit } from '../engine/targets/repositories.js';
import type { Request } from '../engine/targets/request.js';
import type { SearchedHistory } from '../model/history.js';
import type { Rule } from '../model/rule.js';
import { started } from '../text/promises.js';
import { listAll, listChange } from './commits.js';
import { versionsBetween } from './in-between.js';

export interface HistoryResult extends SearchedHistory {
  /** Today's outcomes and notices, with those of history. */
  addTo(checked: CheckedRepository): CheckedRepository;
}

export interface RunningSearch {
  /** Nothing, if there is nothing to say. */
  finish(loaded: LoadedRepository): Promise<HistoryResult | undefined>;
  stop(): void;
}

/** Has git list the commits at once. Nothing, for a plain folder. */
export function startSearch({ target, trees }: Visit, request: Request, rule: Rule): RunningSearch | undefined {
  const { history, head } = trees;
  const [base] = trees.bases;
  if (!history || !head) return undefined;
  const listingChange = base && started(listChange(history, target, base.commit ?? '', request));
  // Two fetches can't deepen one clone at the same time.
  const listingAll = request.history
    ? started(Promise.resolve(listingChange).then(() => listAll(history, target, request)))
    : undefined;

  return {
    async finish(loaded) {
      if (loaded.overLimit) return undefined;
      const [changeListing, all] = await Promise.all([listingChange, listingAll]);
      const change = changeListing && base && (await versionsBetween(changeListing, base, head, history.blobs));
      if (!all && change?.isSettled) return undefined;
      const { searchHistory } = await import('./result.js');
      return searchHistory({ loaded, request, rule, change, all });
    },
    stop() {
      void listingAll?.then(({ log }) => log.stop()).catch(() => undefined);
    },
  };
}
