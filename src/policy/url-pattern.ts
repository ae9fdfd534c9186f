import type { ListKind } from '../model/settings.js';
import { hostOf, parseUrl } from '../text/hosts.js';
import { type Matcher, wildcard } from '../text/wildcard.js';

/** Stands for `*` while a pattern goes through the URL parser, which keeps it intact in every part. */
const STAR = 'zq0star0qz';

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
  if (pattern.pathname === '/' && pattern.search === '' && !text.endsWith('/')) return () => true;
  const whole = wildcard(pattern.pathname + pattern.search, STAR);
  if (kind === 'allow' || pattern.search !== '') return (url) => whole(url.pathname + url.search);
  const bare = pattern.pathname.includes(STAR) ? whole : wildcard(withoutTrailingSlashes(pattern.pathname), STAR);
  return (url) => whole(url.pathname + url.search) || whole(url.pathname) || bare(withoutTrailingSlashes(url.pathname));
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
  // An address always has three slashes.
  const host = segments.length > 3 ? text.split('/', 3)[2]?.replace(/\.?:[^:]*$|\.$/, '') : undefined;
  return {
    matches,
    matchesPlace: matches,
    place: host === undefined ? undefined : { host: host.includes('[') ? '*' : host, pathStart: '' },
  };
}

/** Variables must be expanded first. The pattern `*`, which also matches what isn't a URL, is the caller's to handle. */
export function compileUrlPattern(text: string, kind: ListKind): UrlPattern {
  const anyScheme = text.startsWith('*://');
  const anyPort = /^([^/]*\/\/[^/?#]*):\*(?=[/?#]|$)/.exec(text);
  const withoutPort = anyPort ? anyPort[1] + text.slice(anyPort[0].length) : text;
  const afterScheme = withoutPort.slice(anyScheme ? 1 : 0).replaceAll('*', STAR);
  const parsed = parseUrl(anyScheme ? `https${afterScheme}` : afterScheme);
  if (!parsed) return textPattern(text, kind);
  const host = hostOf(parsed);
  const matchesHost = wildcard(host, STAR);
  const matchesPath = pathMatcher(parsed, text, kind);
  // Under any scheme no port is the default, so a written 443 stays.
  const port = parsed.port || (anyScheme ? (parseUrl(`http${afterScheme}`)?.port ?? '') : '');
  const everyPort = anyPort !== null || (host.includes(STAR) && port === '');
  const matchesPlace = (url: URL): boolean => matchesHost(hostOf(url)) && matchesPath(url);
  return {
    host: host.replaceAll(STAR, '*'),
    place: {
      host: host.replaceAll(STAR, '*'),
      pathStart: withoutTrailingSlashes(parsed.pathname.split(STAR, 1)[0] ?? ''),
    },
    scheme: anyScheme ? '*' : parsed.protocol.slice(0, -1).replaceAll(STAR, '*'),
    matches: (url) =>
      (anyScheme || url.protocol === parsed.protocol) && (everyPort || url.port === port) && matchesPlace(url),
    matchesPlace,
  };
}
