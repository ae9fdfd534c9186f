// Settles, across all repositories, which entries the two lists get.
import { compileUrlPattern } from '../policy/url-pattern.js';
import { compareText } from '../text/collections.js';
import { hostOf, parseUrl } from '../text/hosts.js';
import { expand } from '../text/references.js';
import { audit, listedKey } from './audit.js';
import { withDefaults } from './entries.js';
import { CAVEATS, contestedBy, LEFT_OUT } from './explanations.js';
import type { Candidate, Survey } from './survey.js';
import type {
  ExplainedGroup,
  Explanation,
  ManagedEntry,
  ManagedPolicy,
  ManagedSettings,
  PolicySource,
} from './types.js';

type Explained = Explanation & { source: PolicySource };

function keyOf(entry: ManagedEntry | undefined): string {
  return JSON.stringify(entry ?? null);
}

function sortedWithoutDuplicates(entries: readonly (ManagedEntry | undefined)[]): ManagedEntry[] {
  const byKey = new Map(entries.flatMap((entry) => (entry ? [[keyOf(entry), entry] as const] : [])));
  return [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}

function urlOf(entry: ManagedEntry | undefined): URL | undefined {
  return entry && 'serverUrl' in entry ? parseUrl(entry.serverUrl) : undefined;
}

/** Equal for entries that differ at most in a URL's query. */
function placeOf(entry: ManagedEntry): string {
  const url = urlOf(entry);
  return url ? hostOf(url) + url.pathname : keyOf(entry);
}

/** Tells whether one of the deny entries matches the address that an entry names. */
function denierOf(entries: readonly ManagedEntry[]): (entry: ManagedEntry | undefined) => boolean {
  const patterns = entries.flatMap((each) => ('serverUrl' in each ? compileUrlPattern(each.serverUrl, 'deny') : []));
  // A pattern for one host is looked up by that name, so that a long list stays quick.
  const byHost = Map.groupBy(patterns, ({ host = '*' }) => (host.includes('*') ? '*' : host));
  return (entry) => {
    const url = urlOf(entry);
    return url !== undefined && [hostOf(url), '*'].some((host) => byHost.get(host)?.some((each) => each.matches(url)));
  };
}

function inGroups(items: readonly Explained[]): ExplainedGroup[] {
  const inOrder = (a: PolicySource, b: PolicySource): number =>
    compareText(a.target, b.target) || compareText(a.file, b.file) || a.line - b.line;
  return [...Map.groupBy(items, ({ reason, remedy }) => `${reason}\n${remedy}`).values()]
    .map((alike) => {
      const [{ reason, remedy }] = alike as [Explained];
      return { reason, remedy, sources: alike.map(({ source }) => source).sort(inOrder) };
    })
    .sort((a, b) => b.sources.length - a.sources.length || compareText(a.reason + a.remedy, b.reason + b.remedy));
}

/** The entry that is written for a denied launch. A `*` for its query would deny more than was seen. */
function denyEntryOf({ draft }: Candidate): ManagedEntry | undefined {
  return draft.entry && draft.caveat !== CAVEATS.anyQuery ? draft.entry : undefined;
}

function denylistOf({ candidates, deniedPlaces }: Survey): ManagedEntry[] {
  const places = sortedWithoutDuplicates([...deniedPlaces.values()].map(({ entry }) => entry));
  const isCovered = denierOf(places);
  const launches = candidates.filter(({ objection }) => objection?.force === 'denied').map(denyEntryOf);
  return sortedWithoutDuplicates([...places, ...launches.filter((entry) => !isCovered(entry))]);
}

/** Tells which server that must stay out an allow entry would let in. */
function rivalFinder(candidates: readonly Candidate[]): (entry: ManagedEntry) => Candidate | undefined {
  const barred = candidates.filter(({ objection }) => objection && objection.force !== 'unearned');
  const byPlace = Map.groupBy(barred, ({ asCompared }) => placeOf(asCompared));
  return (entry) => {
    const pattern = 'serverUrl' in entry ? compileUrlPattern(expand(entry.serverUrl), 'allow') : undefined;
    const rivals = byPlace.get(placeOf(withDefaults(entry)))?.filter(({ asCompared }) => {
      const url = urlOf(asCompared);
      return !pattern || (url !== undefined && pattern.matches(url));
    });
    return rivals?.sort((a, b) => compareText(a.source.file, b.source.file))[0];
  };
}

/** Takes out what the audit reports. Findings that share a message show only their first entry, so it asks again. */
async function audited(drafted: ManagedSettings, findings: Map<string, Explanation>): Promise<ManagedSettings> {
  const found = await audit(drafted);
  if (found.size === 0) return drafted;
  for (const [key, explanation] of found) findings.set(key, explanation);
  const kept = (list: 'allowedMcpServers' | 'deniedMcpServers'): ManagedEntry[] =>
    drafted[list].filter((entry) => !found.has(listedKey(list, entry)));
  const lists = { allowedMcpServers: kept('allowedMcpServers'), deniedMcpServers: kept('deniedMcpServers') };
  return audited({ ...drafted, ...lists }, findings);
}

function caveatsOf(survey: Survey, settings: ManagedSettings, isAdmitted: (each: Candidate) => boolean): Explained[] {
  const denied = new Set(settings.deniedMcpServers.map(keyOf));
  const isCovered = denierOf(settings.deniedMcpServers);
  function caveatOf(candidate: Candidate): Explanation | undefined {
    const { draft, objection, asCompared } = candidate;
    if (isAdmitted(candidate)) return objection ? CAVEATS.sharedEntry : draft.entry && draft.caveat;
    const lacksEntry = objection?.force === 'denied' && !denied.has(keyOf(draft.entry)) && !isCovered(asCompared);
    return lacksEntry ? CAVEATS.deniedWithoutEntry : undefined;
  }
  const unwritten = [...survey.deniedPlaces.values()].filter(({ entry }) => !denied.has(keyOf(entry)));
  return [
    ...unwritten.map(({ source }) => ({ ...CAVEATS.unwrittenDenial, source })),
    ...survey.candidates.flatMap((candidate) => {
      const caveat = caveatOf(candidate);
      return caveat ? { ...caveat, source: candidate.source } : [];
    }),
  ];
}

export async function policyFrom(survey: Survey): Promise<Omit<ManagedPolicy, 'notices'>> {
  const { candidates } = survey;
  const deniedMcpServers = denylistOf(survey);
  const isDenied = denierOf(deniedMcpServers);
  const rivalOf = rivalFinder(candidates);

  function obstacleTo({ objection, draft }: Candidate): Explanation | undefined {
    if (objection) return objection.explanation;
    if (!draft.entry) return draft.obstacle;
    const rival = rivalOf(draft.entry)?.source;
    if (rival) return contestedBy(rival);
    return isDenied(draft.entry) ? LEFT_OUT.deniedByEntry : undefined;
  }

  const obstacles = new Map(candidates.map((candidate) => [candidate, obstacleTo(candidate)]));
  const earned = candidates.filter((candidate) => !obstacles.get(candidate)).map(({ draft }) => draft.entry);
  const findings = new Map<string, Explanation>();
  const settings = await audited(
    { allowManagedMcpServersOnly: true, allowedMcpServers: sortedWithoutDuplicates(earned), deniedMcpServers },
    findings,
  );

  const allowed = new Set(settings.allowedMcpServers.map(keyOf));
  const isAdmitted = ({ draft }: Candidate): boolean => allowed.has(keyOf(draft.entry));
  const keptOut = candidates.filter((candidate) => !isAdmitted(candidate));
  const leftOut = keptOut.flatMap((candidate) => {
    const why = obstacles.get(candidate) ?? findings.get(listedKey('allowedMcpServers', candidate.draft.entry));
    return why ? { ...why, source: candidate.source } : [];
  });
  return {
    settings,
    servers: { inUse: candidates.length, admitted: candidates.length - keptOut.length },
    leftOut: inGroups(leftOut),
    caveats: inGroups(caveatsOf(survey, settings, isAdmitted)),
  };
}
