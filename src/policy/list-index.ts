import type { DeclaredServer } from '../model/server.js';
import type { EntryMatcher, PolicyEntry, PolicyList } from '../model/settings.js';
import { cached, firstOf } from '../text/collections.js';
import { hostOf, parseUrl } from '../text/hosts.js';
import { BLANKED_VARIABLES, expand, type Variables } from '../text/references.js';
import { compileUrlPattern, type UrlPattern } from './url-pattern.js';

/** What a list sees of a server, with variables expanded. */
export interface Subject {
  name: string;
  command?: string;
  /** Unset for a local server, and for the empty URL that stands as a placeholder. */
  address?: string;
  url?: URL;
}

export function commandKey(command: readonly string[], variables: Variables): string {
  return JSON.stringify(command.map((word) => expand(word, variables)));
}

function remoteSubject(name: string, address: string): Subject {
  return address === '' ? { name } : { name, address, url: parseUrl(address) };
}

/** The client expands a server's text when it loads it and again when it matches it, which settles one nested default. */
export function subjectOf(
  { name, transport, command, url }: DeclaredServer,
  variables: Variables,
  laterVariables = variables,
): Subject {
  if (transport === 'stdio') {
    const asLoaded = command.map(({ value }) => expand(value, variables));
    return { name, command: commandKey(asLoaded, laterVariables) };
  }
  const asLoaded = expand(url?.value ?? '', variables, BLANKED_VARIABLES);
  return remoteSubject(name, expand(asLoaded, laterVariables));
}

/** For a subagent's server, which the client starts without expanding anything in its command line or address. */
export function subjectAsWritten({ name, transport, command, url }: DeclaredServer): Subject {
  if (transport === 'stdio') return { name, command: JSON.stringify(command.map(({ value }) => value)) };
  return remoteSubject(name, url?.value ?? '');
}

/** A host is filed under at most this many of its last labels, so that a host with thousands stays cheap to look up. */
const KEY_LABELS = 8;

/** The last few labels of a host pattern that hold no wildcard. */
function hostKey(host: string): string {
  const labels = host.split('.').slice(-KEY_LABELS);
  return labels.slice(labels.findLastIndex((label) => label.includes('*')) + 1).join('.');
}

interface UrlEntry {
  entry: PolicyEntry;
  pattern: UrlPattern;
}

/** One list, arranged so that a look-up doesn't grow with its length. */
class ListIndex {
  readonly kinds = new Set<EntryMatcher['kind']>();
  private readonly names = new Map<string, PolicyEntry>();
  private readonly commands = new Map<string, PolicyEntry>();
  /** By the fixed end of the host, then by the length and the text of the fixed start of the path. */
  private readonly urls = new Map<string, Map<number, Map<string, UrlEntry[]>>>();
  private everyUrl?: PolicyEntry;

  constructor(list: PolicyList, variables: Variables) {
    for (const entry of list.entries) {
      const { matcher } = entry;
      this.kinds.add(matcher.kind);
      // Of equal entries, the first is the one to point to.
      if (matcher.kind === 'serverName') {
        cached(this.names, matcher.name, () => entry);
      } else if (matcher.kind === 'serverCommand') {
        cached(this.commands, commandKey(matcher.command, variables), () => entry);
      } else {
        const text = expand(matcher.pattern, variables);
        if (text === '*') this.everyUrl ??= entry;
        this.addUrl({ entry, pattern: compileUrlPattern(text, list.kind) });
      }
    }
  }

  private addUrl(item: UrlEntry): void {
    if (!item.pattern.place) return;
    const { host, pathStart } = item.pattern.place;
    const byLength = cached(this.urls, hostKey(host), () => new Map<number, Map<string, UrlEntry[]>>());
    const byStart = cached(byLength, pathStart.length, () => new Map<string, UrlEntry[]>());
    cached(byStart, pathStart, () => []).push(item);
  }

  byName({ name }: Pick<Subject, 'name'>): PolicyEntry | undefined {
    return this.names.get(name);
  }

  /** By command or by URL, whichever the server has. */
  byTarget({ command, address, url }: Omit<Subject, 'name'>): PolicyEntry | undefined {
    if (command !== undefined) return this.commands.get(command);
    if (address === undefined) return undefined;
    return (url && this.findUrl(url, (pattern) => pattern.matches(url))) ?? this.everyUrl;
  }

  /** An entry for the URL's host and path that passes the test. */
  findUrl(url: URL, test: (pattern: UrlPattern) => boolean): PolicyEntry | undefined {
    const labels = hostOf(url).split('.').slice(-KEY_LABELS);
    const hostEndings = [...labels.map((_, at) => labels.slice(at).join('.')), ''];
    for (const ending of hostEndings) {
      for (const [length, byPathStart] of this.urls.get(ending) ?? []) {
        const found = byPathStart.get(url.pathname.slice(0, length))?.find(({ pattern }) => test(pattern));
        if (found) return found.entry;
      }
    }
    return undefined;
  }
}

const indexes = new WeakMap<PolicyList, WeakMap<Variables, ListIndex>>();

export function listIndexOf(list: PolicyList, variables: Variables): ListIndex {
  const byVariables = cached(indexes, list, () => new WeakMap<Variables, ListIndex>());
  return cached(byVariables, variables, () => new ListIndex(list, variables));
}

export function haveEntriesOfKind(
  lists: readonly PolicyList[],
  kind: EntryMatcher['kind'],
  variables: Variables,
): boolean {
  return lists.some((list) => listIndexOf(list, variables).kinds.has(kind));
}

/** The first entry that matches the server in any way. */
export function findDenial(
  lists: readonly PolicyList[],
  subject: Subject,
  variables: Variables,
): PolicyEntry | undefined {
  return firstOf(lists, (list) => {
    const index = listIndexOf(list, variables);
    return index.byTarget(subject) ?? index.byName(subject);
  });
}

/** The kind of entry that outranks names for this server, if the lists hold one. */
export function outrankingKind(
  lists: readonly PolicyList[],
  subject: Subject,
  variables: Variables,
): EntryMatcher['kind'] | undefined {
  if (subject.command === undefined && subject.address === undefined) return undefined;
  const kind = subject.command === undefined ? 'serverUrl' : 'serverCommand';
  return haveEntriesOfKind(lists, kind, variables) ? kind : undefined;
}

/** The entry that admits the server, with the lists taken as one. */
export function findAdmission(
  lists: readonly PolicyList[],
  subject: Subject,
  variables: Variables,
): PolicyEntry | undefined {
  const namesCount = outrankingKind(lists, subject, variables) === undefined;
  return firstOf(lists, (list) => {
    const index = listIndexOf(list, variables);
    return namesCount ? index.byName(subject) : index.byTarget(subject);
  });
}
