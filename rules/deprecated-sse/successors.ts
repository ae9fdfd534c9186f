import { hostOf } from '../../src/text/hosts.js';
import { wildcard } from '../../src/text/wildcard.js';

interface Successor {
  hosts: string[];
  from: string;
  to: string;
  /** What else the move takes, or what became of the old address. */
  note?: string;
}

/** Only addresses that the vendor has published: swapping /sse for /mcp is wrong as often as not. */
const SUCCESSORS: Successor[] = [
  { hosts: ['mcp.sentry.dev'], from: '/sse', to: '/mcp', note: 'the old address is gone' },
  { hosts: ['mcp.atlassian.com'], from: '/v1/sse', to: '/v1/mcp' },
  { hosts: ['mcp.asana.com'], from: '/sse', to: '/v2/mcp', note: 'it needs a registered OAuth app' },
  {
    hosts: [
      '*.mcp.cloudflare.com',
      'mcp.linear.app',
      'mcp.monday.com',
      'mcp.keboola.com',
      'mcp.*.keboola.com',
      'mcp.notion.com',
      'mcp.intercom.com',
      'mcp.context7.com',
      'mcp.semgrep.ai',
    ],
    from: '/sse',
    to: '/mcp',
  },
];

export function successorOf(url: URL): Successor | undefined {
  const path = url.pathname.replace(/\/$/, '');
  return SUCCESSORS.find(({ hosts, from }) => from === path && hosts.some((host) => wildcard(host)(hostOf(url))));
}
