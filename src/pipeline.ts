// The pipeline: targets → load → check. What is made of each checked repository is the caller's affair.
import { basename } from 'node:path';
import type { CheckedRepository } from './engine/check/repository.js';
import { eachRepository, type RepositoryFailure, type Visit } from './engine/targets/repositories.js';
import { progressWithin, type Request, requestOf, searchesHistory } from './engine/targets/request.js';
import type { ScanOptions } from './model/api.js';
import { IncompleteScanError, ScanError } from './model/error.js';
import { HISTORY_RULE, type SearchedHistory } from './model/history.js';
import type { Rule } from './model/rule.js';
import type { Tree } from './source/tree.js';

/** Most commits stage nothing for us, so the rules and what runs them load only once there is something to read. */
export async function loadRules(): Promise<readonly Rule[]> {
  return (await import('../rules/index.js')).RULES;
}

export async function describe(failures: readonly RepositoryFailure[]): Promise<string[]> {
  return failures.length > 0 ? (await import('./engine/present/failure.js')).describeFailures(failures) : [];
}

/** A caller that doesn't know of partial results must not take one for a clean scan, so it comes inside an error. */
export function ifComplete<Result>(result: Result, failures: string[] = []): Result {
  if (failures.length > 0) throw new IncompleteScanError(failures, result);
  return result;
}

/** A scan makes one finding of a file's like reports, which then no longer tells what each was about. */
function withoutGroups(rule: Rule): Rule {
  return {
    ...rule,
    *check(context) {
      for (const report of rule.check(context)) yield { ...report, group: undefined };
    },
  };
}

interface Judged {
  checked: CheckedRepository;
  history?: SearchedHistory;
}

/** `mayNarrow` lets it compare only the projects that a change can affect. */
async function judge(visit: Visit, request: Request, running: readonly Rule[], mayNarrow: boolean): Promise<Judged> {
  const { target, trees } = visit;
  const ruleIds = (await loadRules()).map(({ id }) => id);
  const engine = await import('./engine/index.js');
  const historyRule = searchesHistory(request) ? running.find(({ id }) => id === HISTORY_RULE) : undefined;
  // Git lists the commits while today's files are read.
  const search = historyRule && (await import('./history/index.js')).startSearch(visit, request, historyRule);

  progressWithin(target, request)?.('Reading files');
  try {
    const affected = mayNarrow ? await engine.loadAffected(visit, request, ruleIds) : undefined;
    const source = { target, head: trees.head as Tree, bases: trees.bases };
    const loaded = affected ?? (await engine.loadRepository(source, request, ruleIds));
    // The rules come last, because masking must know the old secrets, and stale-waiver the waivers that cover them.
    const history = await search?.finish(loaded);
    const ofLoaded = engine.checkRepository(loaded, request, running);
    let checked = affected ? engine.ifConclusive(ofLoaded) : ofLoaded;
    if (affected && checked && !request.affectedOnly) {
      checked = await engine.withOldFindings(checked, affected, { visit, request, rules: running, ruleIds });
    }
    if (checked) return { checked: history ? history.addTo(checked) : checked, history };
  } finally {
    search?.stop();
  }
  return judge(visit, request, running, false);
}

/** Reads and judges each repository in turn, and hands it over unmasked. Returns why some could not be scanned. */
export async function eachChecked(
  options: ScanOptions,
  runsRule: (rule: Rule) => boolean,
  receive: (checked: CheckedRepository, visit: Visit, history?: SearchedHistory) => void | Promise<void>,
  { keepsReportsApart = false } = {},
): Promise<string[]> {
  const request = requestOf(options);
  const partlySearched: RepositoryFailure[] = [];
  const visiting = eachRepository(request, async (visit) => {
    if (!visit.trees.head) return;
    const rules = await loadRules();
    const running = rules.filter(runsRule).map((rule) => (keepsReportsApart ? withoutGroups(rule) : rule));
    const { checked, history } = await judge(visit, request, running, !request.history);
    await receive(checked, visit, history);
    if (history?.lacksObjects) {
      const error = new ScanError('all history was to be searched, but this clone lacks part of it');
      partlySearched.push({ folder: visit.displayPath('') || basename(visit.target.root), error });
    }
  });
  // Git has started by now, and runs while the rules load.
  const [failed] = await Promise.all([visiting, request.staged ? undefined : loadRules()]);
  return describe([...failed, ...partlySearched]);
}
