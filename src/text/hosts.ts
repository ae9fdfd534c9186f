import { expand } from './references.js';

/** This is far beyond what DNS allows. A longer host is refused, because the parser's Punycode step takes quadratic time. */
const LONGEST_HOST = 2000;

function hostLength(text: string): number {
  const authority = /:[/\\\s]*([^/\\?#]*)/.exec(text)?.[1] ?? '';
  return authority.length - authority.lastIndexOf('@');
}

export function parseUrl(text: string): URL | undefined {
  if (text.length > LONGEST_HOST && hostLength(text) > LONGEST_HOST) return undefined;
  return URL.parse(text) ?? undefined;
}

/** As in `:${PORT}`, `:$PORT` or `:%PORT%`. */
const VARIABLE_PORT = /:(\$?\{[\w:-]+\}|\$\w+|%\w+%)(?=[/?#]|$)/;

/** The URL with defaults filled in, unless a variable decides its host. A variable port is left out. */
export function addressIn(text: string): URL | undefined {
  const url = parseUrl(expand(text).replace(VARIABLE_PORT, ''));
  return url && !/[${]/.test(url.hostname) ? url : undefined;
}

/** Equal for the different ways to write the address of one git repository. */
export function repositoryUrl(written: string): URL | undefined {
  const url = parseUrl(written.replace(/^git@([^:/]*):/, 'https://$1/'));
  if (!url?.hostname) return undefined;
  return parseUrl(`https://${hostOf(url)}${url.pathname.replace(/(\.git)?\/?$/, '')}`.toLowerCase());
}

/** Without the final dot, which names the same host. */
export function hostOf(url: URL): string {
  return url.hostname.endsWith('.') ? url.hostname.slice(0, -1) : url.hostname;
}

/** Whether the host is the domain or lies under it. */
export function isUnder(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

/** As the URL parser writes them: 127.0.0.0/8, the unspecified addresses, `[::1]`, and 127.0.0.0/8 mapped into IPv6. */
const LOOPBACK_ADDRESS = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

export function isLoopback(host: string): boolean {
  return isUnder(host, 'localhost') || LOOPBACK_ADDRESS.test(host);
}

/** The three private ranges, link-local addresses, and the range that carriers and mesh networks share. */
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd]\w\w|fe80):/;
const PRIVATE_DOMAIN = /\.(local|localdomain|internal|intranet|lan|home|corp|svc|test|home\.arpa|ts\.net)$/;

/** Private address ranges, and names that only a local network or container runtime resolves. */
export function isPrivate(host: string): boolean {
  const isSingleLabel = !/[.:]/.test(host);
  return isSingleLabel || PRIVATE_IPV4.test(host) || PRIVATE_IPV6.test(host) || PRIVATE_DOMAIN.test(host);
}

/** Hosts on which the path, and not the name, says whose content or account is reached. */
const SHARED_HOST = new RegExp(
  `(^|\\.)(${[
    'github.com githubusercontent.com gitlab.com bitbucket.org codeberg.org huggingface.co gitmcp.io',
    'unpkg.com jsdelivr.net esm.sh deno.land jsr.io npmjs.org pypi.org pkg.dev',
    'smithery.ai glama.ai composio.dev pipedream.net zapier.com make.com mcp.run klavis.ai apify.com',
    'webhook.site pastebin.com ntfy.sh hooks.slack.com discord.com discordapp.com api.telegram.org dropbox.com',
    'script.google.com docs.google.com drive.google.com storage.googleapis.com amazonaws.com gateway.ai.cloudflare.com',
  ]
    .join(' ')
    .replaceAll('.', '\\.')
    .replaceAll(' ', '|')})$`,
);

export function isSharedHost(host: string): boolean {
  return SHARED_HOST.test(host);
}
