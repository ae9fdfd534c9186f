import { cached } from '../../src/text/collections.js';
import { anyWildcard, type Matcher } from '../../src/text/wildcard.js';
import { GOOGLE_PREFIX, PROVIDERS } from './providers.js';

export interface Breadth {
  level: 'error' | 'warning';
  why: string;
  narrower: string;
}

/** What comes before the name in a scope that is written as a URL. */
const URL_PREFIX = /^\w+:\/\/.*\//s;

const READ_WORD = /^(read(only|basic)?|view)$/;

const ADMIN_WORD = /^((super)?admin(istrator)?|superuser|sudo)$/;

/** As in `all`, `full_access`, `all:write` or `files.all`. */
const WHOLE_ACCOUNT = /^(all|everything|root|owner)$|(^|[:./_-])full([_-]?(access|control))?$|^all:|[:._-]all$/;

const READS_WHOLE_ACCOUNT = /^(read[:_-]all|all:read)$/;

const matchers = new Map<string, Matcher>();

function matches(patterns: string | undefined, text: string): boolean {
  return patterns !== undefined && cached(matchers, patterns, () => anyWildcard(patterns.split(' ')))(text);
}

function generalBreadth(scope: string): Breadth | undefined {
  const narrower = 'the scopes of the tools that you use';
  const name = scope.replace(URL_PREFIX, '');
  const words = name.split(/[:./_-]/);
  if (name.includes('*')) return { level: 'error', why: 'is a wildcard', narrower };
  const readsOnly = words.some((word) => READ_WORD.test(word)) && !words.includes('write');
  const isWhole = WHOLE_ACCOUNT.test(name);
  if (isWhole && !readsOnly) return { level: 'error', why: 'covers the whole account', narrower };
  if (READS_WHOLE_ACCOUNT.test(name)) return { level: 'warning', why: 'reads the whole account', narrower };
  if (!words.some((word) => ADMIN_WORD.test(word))) return undefined;
  return readsOnly
    ? { level: 'warning', why: 'reads administrative data', narrower }
    : { level: 'error', why: 'is administrative', narrower };
}

/** What is too broad about a scope, by its provider where that is known and else in general. */
export function breadthOf(written: string, hosts: string[]): Breadth | undefined {
  const scope = written.toLowerCase();
  const provider =
    PROVIDERS.find(({ distinctive }) => matches(distinctive, scope)) ??
    PROVIDERS.find((each) => hosts.some((host) => matches(each.hosts, host)));
  if (matches(provider?.fine, scope)) return undefined;
  for (const level of ['error', 'warning'] as const) {
    const row = provider?.[level]?.find(([scopes]) => matches(scopes, scope.replace(GOOGLE_PREFIX, '')));
    if (!row) continue;
    const [, why, narrower] = row;
    return { level, why, narrower };
  }
  return generalBreadth(scope);
}
