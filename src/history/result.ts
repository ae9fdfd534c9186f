// Runs the searches that were asked for, and judges what they find.
import type { LoadedRepository } from '../engine/load/repository.js';
import { progressWithin, type Request } from '../engine/targets/request.js';
import { asOverLimit } from '../limits/repository.js';
import type { Rule } from '../model/rule.js';
import type { Target } from '../source/targets.js';
import { count } from '../text/wording.js';
import { guidesFor, versionsIn } from './base-files.js';
import type { Listing } from './commits.js';
import type { ChangeVersions } from './in-between.js';
import type { HistoryResult } from './index.js';
import { judge, namesCommit, type Reported, reportOn, secretOf, type Verdicts } from './judge.js';
import { mergeInto } from './merge.js';
import { noticesAboutCommits, noticesAboutVersions } from './notices.js';
import { readingByName } from './old-files.js';
import { VersionSearch } from './search.js';
import { secretsIn, type Sighting } from './sightings.js';

export interface Task {
  loaded: LoadedRepository;
  request: Request;
  rule: Rule;
  /** Set when a change is judged. */
  change?: ChangeVersions;
  /** Set when all refs are searched. */
  all?: Listing;
}

/** What one search found. */
interface Part {
  sightings: Sighting[];
  verdicts: Verdicts;
  notices: string[];
  /** A fuller clone would have more to search. */
  lacksObjects?: boolean;
  commits: number;
  versions: number;
}

const PROGRESS_INTERVAL_MS = 100;

async function searched(
  { loaded, request }: Task,
  work: (search: VersionSearch) => Promise<void>,
  target: Target = loaded.target,
): Promise<VersionSearch> {
  const search = new VersionSearch(target, loaded.head.declarations.files, request.fetchMissing ?? false);
  try {
    await work(search);
    return search;
  } finally {
    search.close();
  }
}

async function reportsOf(search: VersionSearch, { rule, loaded }: Task): Promise<Reported[]> {
  const reported: Reported[] = [];
  for (const sighting of search.sightings.oldestFirst()) {
    try {
      reported.push(await reportOn(sighting, rule, loaded));
    } catch (error) {
      search.unread.push({ version: sighting.version, cause: asOverLimit(error).message });
    }
  }
  return reported;
}

/** The secrets anywhere in the base's configuration, also outside the paths that were named. */
async function secretsAtBase(task: Task, { base }: ChangeVersions): Promise<Set<string>> {
  const whole = { ...task.loaded.target, folders: [''] };
  const search = await searched(task, (each) => each.add(versionsIn(base)).then(() => each.finish()), whole);
  return new Set(search.sightings.oldestFirst().flatMap(({ file }) => secretsIn(file).map(({ value }) => value)));
}

async function searchChange(task: Task, change: ChangeVersions): Promise<Part> {
  const { loaded, request } = task;
  // A file that the head has may have been configuration only while some manifest pointed to it.
  const versions = [...change.between, ...change.atHead.filter(({ path }) => !readingByName(path))];
  const search = await searched(task, (each) => each.add(versions).then(() => each.finish(guidesFor(change))));
  const reported = await reportsOf(search, task);
  const atBase = reported.length > 0 ? await secretsAtBase(task, change) : new Set();
  const brought = reported.map((each) => ({
    ...each,
    outcomes: each.outcomes.filter((outcome) => !atBase.has(secretOf(outcome))),
  }));
  return {
    sightings: search.sightings.oldestFirst(),
    verdicts: judge(brought, loaded.head, loaded.trustsOwnPolicy ? undefined : loaded.bases[0]),
    notices: [
      ...(await noticesAboutCommits(change.listing, "The change's commits", request.inAction)),
      ...noticesAboutVersions(search.unread),
    ],
    commits: change.listing.log.commitCount,
    versions: search.searchedCount,
  };
}

async function searchAll(task: Task, listing: Listing): Promise<Part> {
  const { loaded, request } = task;
  const { log } = listing;
  const onProgress = progressWithin(loaded.target, request);
  const search = await searched(task, async (each) => {
    const tell = (): void =>
      onProgress?.(`Searching history: ${count(each.searchedCount, 'version')} in ${count(log.commitCount, 'commit')}`);
    tell();
    const ticker = setInterval(tell, PROGRESS_INTERVAL_MS);
    try {
      for await (const batch of log.batches()) await each.add(batch);
      await each.finish();
    } finally {
      clearInterval(ticker);
    }
  });
  const verdicts = judge(await reportsOf(search, task), loaded.head);
  const aboutCommits = await noticesAboutCommits(listing, "The repository's commits", request.inAction);
  const notices = [...aboutCommits, ...noticesAboutVersions(search.unread)];
  // Only now is it known that a waiver's commit holds nothing for it to cover.
  if (notices.length === 0) {
    const waivers = loaded.head.configuration.flatMap((layer) => layer.waivers);
    for (const waiver of waivers.filter(namesCommit)) waiver.isUsedInHistory ??= false;
  }
  return {
    sightings: search.sightings.oldestFirst(),
    verdicts,
    notices,
    lacksObjects: aboutCommits.length > 0 || search.unread.some(({ cause }) => cause === undefined),
    commits: log.commitCount,
    versions: search.searchedCount,
  };
}

/** Against a base, only what the change's own commits brought in is new. */
function verdictsOf(change: Part | undefined, all: Part | undefined): Verdicts {
  const older = [...(all?.verdicts.standing ?? [])].map(
    ([secret, outcome]) => [secret, { ...outcome, new: change === undefined }] as const,
  );
  return {
    standing: new Map([...older, ...(change?.verdicts.standing ?? [])]),
    waived: new Map([...(all?.verdicts.waived ?? []), ...(change?.verdicts.waived ?? [])]),
  };
}

export async function searchHistory(task: Task): Promise<HistoryResult> {
  const change = task.change && (await searchChange(task, task.change));
  const all = task.all && (await searchAll(task, task.all));
  const { commits, versions, notices } = (all ?? change) as Part;
  const sightings = [...(change?.sightings ?? []), ...(all?.sightings ?? [])];
  const isComplete = notices.length === 0;
  return {
    commits: new Map(sightings.map(({ file, version }) => [file.document, version.commit])),
    secrets: sightings.flatMap(({ file }) => task.loaded.redactor.secretsOf(file.document)),
    summary: all || !isComplete ? { commits, versions, isComplete } : undefined,
    lacksObjects: all?.lacksObjects ?? false,
    addTo: (checked) => ({
      ...checked,
      ...mergeInto(checked, verdictsOf(change, all)),
      notices: [...checked.notices, ...notices],
    }),
  };
}
