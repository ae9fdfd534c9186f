import type { Span } from '../model/document.js';
import { isUnder } from '../text/hosts.js';
import { type Slot, slotOf } from './slots.js';
import { matchesOf, spanOf, tailOf, trimmed } from './spans.js';

export interface Url {
  /** Before the `@`, if there is one. */
  userInfo?: Span;
  host: Span;
  path: Span;
  /** The query and the fragment, from the `?` or `#` on. */
  rest: Span;
}

const ADDRESS = /:\/\/[^\s"`\u201c\u201d]+/g;
/** A user, and a password that may hold `/`, `?`, `#` or `@` unescaped. A port, in any spelling, is not a password. */
const USER_INFO = /^(?:[^/?#:]*:(?!(?:\d{1,5}|\*|\$\{[^{}]{0,99}\})(?:\/|\?\w{1,99}=))[^@]*(?=@))?[^/?#]*@/;

/** Services that put the credential in the path; it is the last group. */
const SECRET_PATHS: readonly (readonly [host: string, kind: string, path: RegExp])[] = [
  ['hooks.slack.com', 'Slack webhook secret', /^\/(?:services|workflows|triggers)\/(?:\w+\/){2,3}(\w+)/],
  ['discord.com', 'Discord webhook token', /\/webhooks\/\d+\/([\w-]+)/],
  ['discordapp.com', 'Discord webhook token', /\/webhooks\/\d+\/([\w-]+)/],
  ['webhook.office.com', 'Microsoft Teams webhook secret', /\/IncomingWebhook\/([\w/-]+)/],
  ['outlook.office.com', 'Microsoft Teams webhook secret', /\/IncomingWebhook\/([\w/-]+)/],
  ['outlook.office365.com', 'Microsoft Teams webhook secret', /\/IncomingWebhook\/([\w/-]+)/],
  ['tines.com', 'Tines webhook secret', /^\/webhook\/[\w-]+\/(\w+)/],
  ['hooks.zapier.com', 'Zapier webhook secret', /\/catch\/\d+\/(\w+)/],
  ['zapier.com', 'Zapier MCP token', /\/mcp\/(?:[as]\/)?([\w+=%-]{16,999})/],
  ['composio.dev', 'Composio server token', /\/([\w-]{20,999})/],
  ['pipedream.net', 'Pipedream MCP token', /^\/([\w-]{20,999})/],
  ['make.com', 'Make token', /^(?:\/mcp(?:\/api\/v\d)?\/u)?\/([\w-]{30,999})/],
  ['gumloop.com', 'Gumloop MCP token', /^\/\w+\/([\w%:-]{30,999})/],
  ['infura.io', 'Infura API key', /\/v3\/(\w+)/],
  ['alchemy.com', 'Alchemy API key', /^\/v2\/([\w-]+)/],
  ['rpc.ankr.com', 'Ankr API key', /^\/\w+\/(\w+)/],
  ['p2pify.com', 'Chainstack key', /^(?:\/ws)?\/(\w+)/],
  ['core.chainstack.com', 'Chainstack key', /^(?:\/ws)?\/(\w+)/],
  ['bitrix24.com', 'Bitrix24 webhook secret', /^\/rest\/\d+\/(\w+)/],
  ['api-inference.modelscope.net', 'ModelScope MCP token', /^\/(\w+)/],
  ['api.day.app', 'Bark device key', /^\/(\w+)/],
  ['quiknode.pro', 'QuickNode token', /^\/(\w+)/],
];

/** Room for a variable's name and a scheme before an address. */
const LONGEST_LEAD = 120;
const SEGMENT = /[^/]+/g;
const ENDPOINT_END = /^\/(?:mcp|sse)\/?$/;
const ENDPOINT_START = /^(?:mcp|sse|s|v\d|)$/;
const ANNOUNCES_SECRET = /^(?:(?:api[_-]?)?keys?|tokens?|secret|(?:web)?hooks?)$/i;
/** Their paths are made of repositories' names and commits. */
const CODE_HOST = /^(?:raw\.)?(?:github|githubusercontent|gitlab)\.com$/;
const ANNOUNCES_ID =
  /^(?:[a-z-]{3,30}s|account|project|workspace|tenant|org|team|server|app|commit|archive|blob|tree|raw|id|d)$/i;

/** The length of the user information with its `@`, or 0. */
function loginLengthOf(address: string): number {
  const last = address.lastIndexOf('@') + 1;
  const length = last && (USER_INFO.exec(address)?.[0].length ?? 0);
  // A later `@` ends the password, unless a host name or a parameter comes before it.
  return length && !/^[\w-]+[.:]|^localhost|=/.test(address.slice(length, last)) ? last : length;
}

/** A URL that is the default in `${NAME:-…}` ends at the first brace that it did not open itself. */
function endOfDefault(address: string, from: number): number {
  let depth = 0;
  for (let index = from; index < address.length; index++) {
    if (address[index] === '{') depth++;
    else if (address[index] === '}' && --depth < 0) return index;
  }
  return address.length;
}

function urlAt(text: string, start: number, end: number): Url {
  const address = text.slice(start, end);
  const login = loginLengthOf(address);
  const find = (pattern: RegExp, from: number): number => {
    const index = address.slice(from).search(pattern);
    return index < 0 ? address.length : from + index;
  };
  const isDefault = /\$\{\w+:?[-=][\w+.-]*:\/\/$/.test(text.slice(Math.max(0, start - LONGEST_LEAD), start));
  const urlEnd = Math.min(find(/'/, login), isDefault ? endOfDefault(address, login) : address.length);
  const restStart = Math.min(find(/[?#]/, login), urlEnd);
  const pathStart = Math.min(find(/[/;]/, login), restStart);
  return {
    userInfo: login ? { start, end: start + login - 1 } : undefined,
    host: { start: start + login, end: start + pathStart },
    path: { start: start + pathStart, end: start + restStart },
    rest: { start: start + restStart, end: start + urlEnd },
  };
}

/** The URLs in a text, found loosely: a strict parser rejects references, wildcards and unescaped passwords. */
export function urlsIn(text: string): Url[] {
  const urls: Url[] = [];
  if (!text.includes('://')) return urls;
  for (const match of matchesOf(ADDRESS, text)) {
    let { start } = spanOf(match);
    // One URL may be a parameter of another.
    for (const address of match[0].split('://').slice(1)) {
      start += '://'.length;
      if (address)
        urls.push(urlAt(text, start, trimmed(text, { start, end: start + address.length }, '', '\\,.)').end));
      start += address.length;
    }
  }
  return urls;
}

function addUserInfo(text: string, userInfo: Span, host: string, slots: Slot[]): void {
  const hasPassword = text.slice(userInfo.start, userInfo.end).includes(':');
  // The user in a Sentry DSN is a public key.
  if (hasPassword || !host.includes('sentry'))
    slots.push(slotOf(userInfo, { role: hasPassword ? 'login' : 'hinted', kind: 'token' }));
}

function addPath(text: string, { path: pathSpan }: Url, host: string, slots: Slot[]): void {
  const path = text.slice(pathSpan.start, pathSpan.end);
  const service = SECRET_PATHS.find(([domain]) => isUnder(host, domain));
  const known = service?.[2].exec(path);
  if (service && known) {
    slots.push({
      ...tailOf(known, pathSpan.start),
      role: service[0].startsWith('hooks.') ? 'token' : 'possible',
      kind: service[1],
    });
    return;
  }
  const isEndpoint = /^(?:mcp|hooks?|webhooks?)\./.test(host) || /\/(?:mcp|sse)(?:\/|$)/.test(path);
  let previous = '';
  for (const match of matchesOf(SEGMENT, path)) {
    const [segment] = match;
    const isAnnounced = ANNOUNCES_SECRET.test(previous) || segment.startsWith('private_');
    const isUnexplained = isEndpoint && !ANNOUNCES_ID.test(previous) && !segment.includes('.');
    if (segment.length >= 16 && (isAnnounced || isUnexplained)) {
      const rest = path.slice(match.index + segment.length);
      const isBesideEndpoint = rest.length > 1 ? ENDPOINT_END.test(rest) : ENDPOINT_START.test(previous);
      const isLikely = isAnnounced || (isBesideEndpoint && /^[\da-z]{32,}$/.test(segment));
      slots.push({ ...spanOf(match, pathSpan.start), role: isLikely ? 'hinted' : 'unnamed', kind: 'token' });
    }
    previous = segment;
  }
}

/** The places where URLs carry a credential, apart from their named parameters. */
export function addUrlSlots(text: string, slots: Slot[]): void {
  for (const url of urlsIn(text)) {
    const host = text.slice(url.host.start, url.host.end).toLowerCase();
    if (url.userInfo) addUserInfo(text, url.userInfo, host, slots);
    if (url.path.end - url.path.start > 16 && !CODE_HOST.test(host)) addPath(text, url, host, slots);
  }
}
