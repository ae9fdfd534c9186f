import { spend } from '../limits/effort.js';

const STEPS_TO_THROW = 150;

/** Far beyond what DNS allows. The parser's Punycode step takes quadratic time. */
const LONGEST_HOST = 2000;

function hostLength(text: string): number {
  const authority = /:[/\\\s]*([^/\\?#]*)/.exec(text)?.[1] ?? '';
  return authority.length - authority.lastIndexOf('@');
}

export function parseUrl(text: string): URL | undefined {
  if (text.length > LONGEST_HOST && hostLength(text) > LONGEST_HOST) return undefined;
  // `URL.canParse` misjudges non-ASCII text once optimised on Node 20.
  try {
    return new URL(text);
  } catch {
    spend(STEPS_TO_THROW);
    return undefined;
  }
}

export function hostOf(url: URL): string {
  return url.hostname.endsWith('.') ? url.hostname.slice(0, -1) : url.hostname;
}

/** Whether the host is the domain or lies under it. */
export function isUnder(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

export function isLoopback(host: string): boolean {
  return isUnder(host, 'localhost') || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/.test(host);
}

const PRIVATE_ADDRESS =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|\[(f[cd]\w\w|fe80):)/;
const PRIVATE_DOMAIN = /\.(local|localdomain|internal|intranet|lan|home|corp|svc|test|home\.arpa|ts\.net)$/;

/** Private address ranges, and names that only a local network or container runtime resolves. */
export function isPrivate(host: string): boolean {
  return PRIVATE_ADDRESS.test(host) || PRIVATE_DOMAIN.test(host) || !/[.:]/.test(host);
}
