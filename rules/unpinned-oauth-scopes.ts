import { MCP_REMOTE } from '../src/launch/bridges/commands.js';
import type { Node } from '../src/model/document.js';
import type { Fix } from '../src/model/fix.js';
import { defineRule } from '../src/model/rule.js';
import { endpointOf, type Server } from '../src/model/server.js';
import { isLoopback } from '../src/text/hosts.js';
import { quote } from '../src/text/wording.js';
import { hostReachedBy } from './shared/addresses.js';

/** An Authorization header, written out or from a helper, turns OAuth off. */
function wouldUseOAuth(server: Server): boolean {
  const { oauth, transport, headers, headerVariables, helper, launch } = server;
  const authorises =
    headers.some(({ name }) => name.trim().toLowerCase() === 'authorization') ||
    (launch.bridge?.headers ?? []).some(({ text }) => /^authorization\b/i.test(text)) ||
    launch.bridge?.signsIn === false ||
    headerVariables.length > 0 ||
    helper !== undefined;
  const isLocal = isLoopback(hostReachedBy(server)) && !oauth.node;
  return Boolean(endpointOf(server)?.text) && transport !== 'ws' && !oauth.disabled && !authorises && !isLocal;
}

const SPELLINGS: [clients: RegExp, example: string][] = [
  [/^claude-code$/, '"oauth": { "scopes": "read" }'],
  [/^(opencode|kilo)$/, '"oauth": { "scope": "read" }'],
  [/^(gemini|qwen)$/, '"oauth": { "scopes": ["read"] }'],
  [/^codex$/, 'scopes = ["read"]'],
  [/^cursor$/, '"auth": { "scopes": ["read"] }'],
  [/^(kiro|amazon-q)$/, '"oauthScopes": ["read"]'],
];

function remedyFor({ launch: { bridge }, file: { client } }: Server): string {
  if (bridge) {
    const option = MCP_REMOTE.test(bridge.name) ? ' as "scope" in --static-oauth-client-metadata' : '';
    return `Give ${bridge.name} the scopes that you need${option}, or reach the server directly.`;
  }
  const [, example] = SPELLINGS.find(([clients]) => clients.test(client.id)) ?? [];
  return example
    ? `Pin the scopes that you need, as in ${example}.`
    : `Pin the scopes that you need, if ${client.name} has a field for them.`;
}

/** A bridge signs in by itself, so only its own options count. */
function isPinned({ url, oauth, launch: { bridge } }: Server): boolean {
  return bridge && !url ? bridge.pinsScopes : oauth.pinned && oauth.scopes.length > 0;
}

function renamingFix(misnamed: Node, { scope }: Server): Fix | undefined {
  const isKeyTaken = misnamed.parent?.members?.has('scopes');
  if (scope === 'other-client' || isKeyTaken) return undefined;
  return { safe: true, edits: [{ kind: 'rename', node: misnamed, key: 'scopes' }] };
}

export default defineRule({
  id: 'unpinned-oauth-scopes',
  level: 'warning',
  summary: 'A server leaves it to the other side which OAuth scopes are requested',
  confidence: 'high',
  fix: 'safe',
  looksAt: ['servers'],
  cwe: 272,
  *check({ servers, configuration }) {
    const isPinRequired = configuration.some(({ requirePinned }) => requirePinned);
    for (const server of servers) {
      const { misnamed, metadataUrl } = server.oauth;
      const name = quote(server.name);
      const remedy = remedyFor(server);
      if (isPinned(server)) continue;
      // A client that we can't name may well read "scope".
      if (misnamed && server.file.client.id !== 'unknown') {
        yield {
          at: misnamed,
          span: misnamed.keySpan,
          server,
          message: `Server ${name} has "scope", which ${server.file.client.name} ignores, so its scopes are not pinned.`,
          remedy: server.scope === 'other-client' ? remedy : 'Rename it to "scopes".',
          fix: renamingFix(misnamed, server),
        };
      } else if (metadataUrl) {
        yield {
          at: metadataUrl,
          server,
          message: `Server ${name} sets no scopes, so every scope that authServerMetadataUrl advertises is requested.`,
          remedy,
        };
      } else if (isPinRequired && wouldUseOAuth(server)) {
        yield {
          at: server.node,
          server,
          message: `Server ${name} would use OAuth without pinned scopes, which requirePinned forbids.`,
          remedy,
        };
      }
    }
  },
});
