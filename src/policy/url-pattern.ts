import type { ListKind } from '../model/settings.js';
import { hostOf, parseUrl } from '../text/hosts.js';
import { type Matcher, wildcard } from '../text/wildcard.js';

/** Stands for `*` while a pattern goes through the URL parser, which keeps it intact in every part. */
const STAR = 'zq0star0qz';

/** The `:*` after a host. The group is all that comes before it. */
const ANY_PORT = /^([^/]*\/\/[^/?#]*):\*(?=[/?#]|$)/;
const PORT_OR_FINAL_DOT = /\.?:[^:]*$|\.$/;

/** A `serverUrl` pattern, which is not a glob: see docs/decisions.md. */
export interface UrlPattern {
  /** With `*` as written; unset when the pattern is not a URL. */
  host?: string;
  scheme?: string;
  /** For looking it up: a pattern of the host, and text that the path starts with. Unset when nothing can match. */
  place?: { host: string; pathStart: string };
  matches(url: URL): boolean;
  /** As `matches`, whatever the scheme and port. */
  matchesPlace(url: URL): boolean;
}

function withoutTrailingSlashes(path: string): string {
  let end = path.length;
  while (end > 0 && path[end - 1] === '/') end--;
  return path.slice(0, end);
}

function pathMatcher(pattern: URL, text: string, kind: ListKind): (url: URL) => boolean {
  // The parser adds a slash to `https://example.com`, which unlike `https://example.com/` means every path.
  const hasNoPath = pattern.pathname === '/' && pattern.search === '' && !text.endsWith('/');
  if (hasNoPath) return () => true;
  const matchesAsWritten = wildcard(pattern.pathname + pattern.search, STAR);
  if (kind === 'allow' || pattern.search !== '') return (url) => matchesAsWritten(url.pathname + url.search);

  // A deny entry without a query also ignores the URL's query and its final slashes.
  const matchesTrimmed = pattern.pathname.includes(STAR)
    ? matchesAsWritten
    : wildcard(withoutTrailingSlashes(pattern.pathname), STAR);
  return ({ pathname, search }) =>
    matchesAsWritten(pathname + search) ||
    matchesAsWritten(pathname) ||
    matchesTrimmed(withoutTrailingSlashes(pathname));
}

/** What the URL parser rejects, such as a partial port, is matched as text in which `*` stops at `/`. */
function textPattern(text: string, kind: ListKind): UrlPattern {
  const segments: Matcher[] = text.split('/').map((segment) => wildcard(segment));
  const matchesText = (address: string): boolean => {
    const parts = address.split('/');
    return parts.length === segments.length && segments.every((matches, at) => matches(parts[at] ?? ''));
  };
  const matches = (url: URL): boolean => {
    const wider = kind === 'deny' ? [url.pathname, withoutTrailingSlashes(url.pathname) || '/'] : [];
    return [url.pathname + url.search, ...wider].some((path) => matchesText(`${url.protocol}//${url.host}${path}`));
  };
  // An address always has three slashes, so a pattern with fewer matches nothing and needs no place in the index.
  if (segments.length <= 3) return { matches, matchesPlace: matches };
  const [, , authority = ''] = text.split('/', 3);
  const isIpv6 = authority.includes('[');
  const host = isIpv6 ? '*' : authority.replace(PORT_OR_FINAL_DOT, '');
  return { matches, matchesPlace: matches, place: { host, pathStart: '' } };
}

/** Variables must be expanded first. The pattern `*`, which also matches what isn't a URL, is the caller's to handle. */
export function compileUrlPattern(text: string, kind: ListKind): UrlPattern {
  const hasAnyScheme = text.startsWith('*://');
  const withoutAnyPort = text.replace(ANY_PORT, '$1');
  // The parser takes no `*` for a scheme, so that one is left off and a real scheme is put in its place.
  const parsable = withoutAnyPort.slice(hasAnyScheme ? '*'.length : 0).replaceAll('*', STAR);
  const parsed = parseUrl(hasAnyScheme ? `https${parsable}` : parsable);
  if (!parsed) return textPattern(text, kind);

  const parsedHost = hostOf(parsed);
  const matchesHost = wildcard(parsedHost, STAR);
  const matchesPath = pathMatcher(parsed, text, kind);
  const matchesPlace = (url: URL): boolean => matchesHost(hostOf(url)) && matchesPath(url);

  // The parser drops 443 as the default of https. Under any scheme no port is the default, so a written 443 stays.
  const port = hasAnyScheme && parsed.port === '' ? (parseUrl(`http${parsable}`)?.port ?? '') : parsed.port;
  const hasAnyPort = withoutAnyPort !== text || (parsedHost.includes(STAR) && port === '');
  const matchesScheme = (url: URL): boolean => hasAnyScheme || url.protocol === parsed.protocol;
  const matchesPort = (url: URL): boolean => hasAnyPort || url.port === port;

  const host = parsedHost.replaceAll(STAR, '*');
  const [pathBeforeStar = ''] = parsed.pathname.split(STAR, 1);
  return {
    host,
    place: { host, pathStart: withoutTrailingSlashes(pathBeforeStar) },
    scheme: hasAnyScheme ? '*' : parsed.protocol.slice(0, -':'.length).replaceAll(STAR, '*'),
    matches: (url) => matchesScheme(url) && matchesPort(url) && matchesPlace(url),
    matchesPlace,
  };
}
