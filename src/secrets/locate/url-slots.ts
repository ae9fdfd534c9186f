import type { Span } from '../../model/document.js';
import { isUnder } from '../../text/hosts.js';
import { matchesOf, spanOfLastGroup, spanOfMatch } from '../../text/matches.js';
import { SHORTEST_OPAQUE } from '../classify/randomness.js';
import { type Slot, slotOf } from './slots.js';
import { urlsIn, type UrlSpans } from './urls.js';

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

const SEGMENT = /[^/]+/g;
const ENDPOINT_END = /^\/(?:mcp|sse)\/?$/;
const ENDPOINT_START = /^(?:mcp|sse|s|v\d|)$/;
/** After one of these segments, the next is likely a credential. */
const ANNOUNCES_SECRET = /^(?:(?:api[_-]?)?keys?|tokens?|secret|(?:web)?hooks?)$/i;
/** Their paths are made of repositories' names and commits. */
const CODE_HOST = /^(?:raw\.)?(?:github|githubusercontent|gitlab)\.com$/;
/** After one of these segments, or after any plural, the next is an id. */
const ANNOUNCES_ID =
  /^(?:[a-z-]{3,30}s|account|project|workspace|tenant|org|team|server|app|commit|archive|blob|tree|raw|id|d)$/i;

const ENDPOINT_HOST = /^(?:mcp|hooks?|webhooks?)\./;
const ENDPOINT_PATH = /\/(?:mcp|sse)(?:\/|$)/;
const LONG_LOWER_CASE_ID = /^[\da-z]{32,}$/;

function addUserInfo(text: string, userInfo: Span, host: string, slots: Slot[]): void {
  const hasPassword = text.slice(userInfo.start, userInfo.end).includes(':');
  // The user in a Sentry DSN is a public key.
  if (hasPassword || !host.includes('sentry')) {
    slots.push(slotOf(userInfo, { expectation: hasPassword ? 'login' : 'hinted', kind: 'token' }));
  }
}

function slotOfKnownService(host: string, path: string, pathStart: number): Slot | undefined {
  const service = SECRET_PATHS.find(([domain]) => isUnder(host, domain));
  if (!service) return undefined;
  const [domain, kind, pattern] = service;
  const match = pattern.exec(path);
  if (!match) return undefined;
  return {
    ...spanOfLastGroup(match, pathStart),
    expectation: domain.startsWith('hooks.') ? 'token' : 'possible',
    kind,
  };
}

function addPath(text: string, { path: pathSpan }: UrlSpans, host: string, slots: Slot[]): void {
  const path = text.slice(pathSpan.start, pathSpan.end);
  const serviceSlot = slotOfKnownService(host, path, pathSpan.start);
  if (serviceSlot) {
    slots.push(serviceSlot);
    return;
  }
  const isEndpoint = ENDPOINT_HOST.test(host) || ENDPOINT_PATH.test(path);
  let previous = '';
  for (const match of matchesOf(SEGMENT, path)) {
    const segment = match[0];
    const isAnnounced = ANNOUNCES_SECRET.test(previous) || segment.startsWith('private_');
    const isUnexplained = isEndpoint && !ANNOUNCES_ID.test(previous) && !segment.includes('.');
    if (segment.length >= SHORTEST_OPAQUE && (isAnnounced || isUnexplained)) {
      const rest = path.slice(match.index + segment.length);
      const isBesideEndpoint = rest.length > 1 ? ENDPOINT_END.test(rest) : ENDPOINT_START.test(previous);
      const isLikely = isAnnounced || (isBesideEndpoint && LONG_LOWER_CASE_ID.test(segment));
      slots.push({
        ...spanOfMatch(match, pathSpan.start),
        expectation: isLikely ? 'hinted' : 'unnamed',
        kind: 'token',
      });
    }
    previous = segment;
  }
}

/** The places where URLs carry a credential, apart from their named parameters. */
export function addUrlSlots(text: string, slots: Slot[]): void {
  for (const url of urlsIn(text)) {
    const host = text.slice(url.host.start, url.host.end).toLowerCase();
    if (url.userInfo) addUserInfo(text, url.userInfo, host, slots);
    if (url.path.end - url.path.start > SHORTEST_OPAQUE && !CODE_HOST.test(host)) addPath(text, url, host, slots);
  }
}
