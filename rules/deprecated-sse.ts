import type { Edit, Fix } from '../src/model/fix.js';
import { defineRule } from '../src/model/rule.js';
import { endpointOf, endpointUrl, type Server } from '../src/model/server.js';
import { quote } from '../src/model/wording.js';
import { successorOf } from './tables/sse-successors.js';

interface Move {
  /** For the reader: no user or query. */
  shown: string;
  edit?: Edit;
}

function knownMove(server: Server): Move | undefined {
  const endpoint = endpointOf(server);
  const url = endpointUrl(server);
  const successor = url && successorOf(url);
  if (!endpoint || !successor) return undefined;
  const [from, to] = [successor.from, successor.to].map((path) => url.host + path) as [string, string];
  const { node } = endpoint;
  const value = node.value.replace(`${from}/`, from).replace(from, to);
  const shown = `${url.protocol}//${to}${successor.note ? ` (${successor.note})` : ''}`;
  return { shown, edit: value === node.value ? undefined : { kind: 'set', node, value } };
}

/** Claude Code falls back to SSE by itself, so its type can change even when the new address is unknown. */
function fixOf({ type, file, launch, name }: Server, move: Move | undefined): Fix | undefined {
  const edits: Edit[] = move?.edit ? [move.edit] : [];
  const flag = launch.bridge?.sse;
  if (flag && move?.edit && launch.bridge?.name === 'mcp-remote') {
    if (flag.node !== move.edit.node)
      edits.push({ kind: 'set', node: flag.node, value: flag.node.value.replace('sse-', 'http-') });
    return { safe: false, edits };
  }
  if (!type || flag || !(move?.edit ?? file.client.id === 'claude-code')) return undefined;
  const followUp = move
    ? undefined
    : `Check the vendor's Streamable HTTP address for ${quote(name)}: only its type was changed.`;
  return {
    safe: false,
    followUp,
    edits: [...edits, { kind: 'set', node: type, value: file.client.httpType ?? 'http' }],
  };
}

export default defineRule({
  id: 'deprecated-sse',
  level: 'warning',
  summary: 'A server uses the deprecated SSE transport',
  cwe: 477,
  *check({ servers }) {
    for (const server of servers) {
      const { bridge } = server.launch;
      const at = server.transport === 'sse' ? (server.type ?? server.url) : bridge?.sse?.node;
      if (!at) continue;
      const move = knownMove(server);
      const address = move?.shown ?? "the vendor's Streamable HTTP address";
      yield {
        at,
        server,
        message: `Server ${quote(server.name)} uses the deprecated SSE transport${bridge ? ` through ${bridge.name}` : ''}.`,
        remedy: `Use "type": "${server.file.client.httpType ?? 'http'}" with ${address}${bridge ? '; URL policy entries then see it too' : ''}.`,
        fix: fixOf(server, move),
      };
    }
  },
});
