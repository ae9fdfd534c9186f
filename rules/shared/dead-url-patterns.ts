import type { ListKind } from '../../src/model/settings.js';
import { compileUrlPattern } from '../../src/policy/url-pattern.js';
import { isLoopback } from '../../src/text/hosts.js';

/** Why no server's URL can match the pattern, if none can. */
export function whyDead(text: string): string | undefined {
  if (text === '*') return undefined;
  const { scheme, host } = compileUrlPattern(text, 'deny');
  if (!text.includes('//')) return 'it has no scheme';
  if (host === undefined) {
    // What isn't a URL is matched as text, which needs as many slashes as an address has.
    return /^[\w*:]+\/\/[\w*.:[\]-]+\//.test(text) ? undefined : 'it is not a URL';
  }
  if (!/^(\*|https?|wss?)$/.test(scheme ?? ''))
    return scheme?.includes('*') ? 'a "*" can stand only for the whole scheme' : 'no server uses that scheme';
  return /[{}(),+$!]|^\.|\.\./.test(host) ? 'only "*" is special in a host' : undefined;
}

/** The pattern that a dead one plainly stands for. A deny entry is given every scheme and port. */
export function correctedPattern(text: string, kind: ListKind): string | undefined {
  const [, written = '', port, path] =
    /^(?:[\w*?]+:\/\/|\/\/)?([\w*.-]+)(:[\d*]+)?(\/[^\s{}]*)?$/.exec(text.trim()) ?? [];
  // In `*a.example.com*` the stars were there to skip the scheme and the path.
  const host = written.replace(/^\*(?=\w)|(?<=\w)\*$/g, '').replace(/^\./, '*.');
  if (!/\w\.\w|^localhost$/.test(host)) return undefined;
  const start =
    kind === 'deny' ? `*://${host}${port ?? ':*'}` : `${isLoopback(host) ? 'http' : 'https'}://${host}${port ?? ''}`;
  const corrected = start + (path ?? '/*');
  return corrected === text || whyDead(corrected) ? undefined : corrected;
}
