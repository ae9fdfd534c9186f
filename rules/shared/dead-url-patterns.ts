import type { ListKind } from '../../src/model/settings.js';
import { compileUrlPattern } from '../../src/policy/url-pattern.js';
import { isLoopback } from '../../src/text/hosts.js';

/** The schemes of a pattern that some server can have. */
export const SERVER_SCHEME = /^(\*|https?|wss?)$/;

/** A host, with or without a scheme, a port and a path, as in `a.example.com:8080/mcp`. */
const LOOSE_ADDRESS = /^(?:[\w*?]+:\/\/|\/\/)?(?<writtenHost>[\w*.-]+)(?<port>:[\d*]+)?(?<path>\/[^\s{}]*)?$/;

const SHAPED_LIKE_ADDRESS = /^[\w*:]+\/\/[\w*.:[\]-]+\//;

/** What globs, regular expressions and cookie domains give a meaning, as in `{a,b}.com` or `.example.com`. */
const FOREIGN_PATTERN_SYNTAX = /[{}(),+$!]|^\.|\.\./;

/** Why no server's URL can match the pattern, if none can. */
export function whyDead(text: string): string | undefined {
  if (text === '*') return undefined;
  const { scheme, host } = compileUrlPattern(text, 'deny');
  if (!text.includes('//')) return 'it has no scheme';
  if (host === undefined) {
    // What isn't a URL is matched as text, which needs as many slashes as an address has.
    return SHAPED_LIKE_ADDRESS.test(text) ? undefined : 'it is not a URL';
  }
  if (!SERVER_SCHEME.test(scheme ?? '')) {
    return scheme?.includes('*') ? 'a "*" can stand only for the whole scheme' : 'no server uses that scheme';
  }
  return FOREIGN_PATTERN_SYNTAX.test(host) ? 'only "*" is special in a host' : undefined;
}

/** In `*a.example.com*` the stars were there to skip the scheme and the path. */
export function withoutOuterStars(host: string): string {
  return host.replace(/^\*(?=\w)|(?<=\w)\*$/g, '');
}

/** The pattern that a dead one plainly stands for. A deny entry is given every scheme and port. */
export function correctedPattern(text: string, kind: ListKind): string | undefined {
  const { writtenHost = '', port, path = '/*' } = LOOSE_ADDRESS.exec(text.trim())?.groups ?? {};
  const host = withoutOuterStars(writtenHost).replace(/^\./, '*.');
  const isHostName = /\w\.\w|^localhost$/.test(host);
  if (!isHostName) return undefined;
  const allowedScheme = isLoopback(host) ? 'http' : 'https';
  const origin = kind === 'deny' ? `*://${host}${port ?? ':*'}` : `${allowedScheme}://${host}${port ?? ''}`;
  const corrected = origin + path;
  return corrected === text || whyDead(corrected) ? undefined : corrected;
}
