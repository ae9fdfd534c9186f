import type { Bridge, Word } from '../model/launch.js';
import { firstOf } from '../text/collections.js';
import { baseName } from '../text/paths.js';
import { splitAssignment, valuesOf } from './options.js';

interface BridgeTarget {
  url?: Word;
  /** The argument that selects SSE; `false` when the arguments rule SSE out; unset when the address decides. */
  sse?: Word | false;
}

/** A URL, or a variable that may hold one: `${URL}`, `$URL/mcp` or `%URL%`. */
const ADDRESS = /^((https?|wss?):\/\/|(\$?\{[\w:-]+\}|\$[A-Z_]\w*|%\w+%)(\/|$))/i;
/** The options of bridges whose value can look like an address. */
const BRIDGE_VALUED =
  /^(-H|--(?!enable-proxy)(resource|headers?|host|scopes?|[\w-]*(proxy|url|uri|token|key|secret|id)))$/;

/** The first address that is no option's value. */
function operandUrl(args: Word[]): Word | undefined {
  const operands = args.filter(({ text }, at) => ADDRESS.test(text) && !BRIDGE_VALUED.test(args[at - 1]?.text ?? ''));
  return operands.find(({ text }) => text.includes('://')) ?? operands[0];
}

function byTransportFlag(args: Word[]): BridgeTarget {
  const transport = valuesOf(args, '--transport', '-t').at(-1);
  const url = operandUrl(args);
  if (!transport) return { url };
  if (transport.text.startsWith('sse')) return { url, sse: transport };
  const rulesOutSse = /^(http-only|streamable|http$)/.test(transport.text);
  return rulesOutSse ? { url, sse: false } : { url };
}

function readBridge(name: string, args: Word[]): BridgeTarget {
  if (/^(mcp-remote(-client)?|mcp-proxy-for-aws|fastmcp)$/.test(name)) return byTransportFlag(args);
  if (name === 'supergateway') {
    const [sse] = valuesOf(args, '--sse');
    return { url: sse ?? valuesOf(args, '--streamableHttp')[0], sse: sse ?? false };
  }
  if (name !== 'mcp-proxy') return {};
  const { url, sse } = byTransportFlag(args);
  // Its default transport is SSE.
  return { url, sse: sse ?? url };
}

/** `"scope": "a b"` or `"scopes": ["a", "b"]` in JSON text. */
const SCOPE_MEMBER = /"scopes?"\s*:\s*(?<value>"[^"]*"|\[[^\][]*\])/;

function scopeInMetadata({ text, node }: Word): Word[] {
  const scope = SCOPE_MEMBER.exec(text)?.groups?.value;
  return scope ? [{ text: scope.replace(/["[\]]/g, ' '), node }] : [];
}

function scopesOf(args: Word[]): Word[] {
  const parameters = valuesOf(args, '--authorize-param').map(splitAssignment);
  return [
    ...valuesOf(args, '--scope', '--scopes', '--oauth-scope', '--oauth-scopes'),
    ...valuesOf(args, '--static-oauth-client-metadata').flatMap(scopeInMetadata),
    ...parameters.flatMap((parameter) => (parameter?.name === 'scope' ? parameter.value : [])),
  ];
}

function headersOf(args: Word[]): Word[] {
  // `mcp-proxy` takes a header as two arguments.
  const values = args.filter(
    (_, at) => /^(--headers|-H)$/.test(args[at - 2]?.text ?? '') && !args[at - 1]?.text.includes(':'),
  );
  const bearers = valuesOf(args, '--oauth2Bearer').map((word) => ({ ...word, text: `Authorization: ${word.text}` }));
  return [...valuesOf(args, '--header', '--headers', '-H'), ...values, ...bearers];
}

/** A path that ends in `/sse`, also as the default of a variable. */
const SSE_ENDPOINT = /\/sse\/?(\}|[?#]|$)/;

function wordSelectingSse(url: Word, sse: BridgeTarget['sse']): Word | undefined {
  if (sse === false) return undefined;
  if (sse) return sse;
  return SSE_ENDPOINT.test(url.text) ? url : undefined;
}

/** The first of the programs or packages that relays to a remote address. Forks keep the name under their own scope. */
export function findBridge(programs: { name: string; args: Word[] }[]): Bridge | undefined {
  return firstOf(programs, ({ name: fullName, args }) => {
    const name = baseName(fullName);
    const { url, sse } = readBridge(name, args);
    if (!url) return undefined;
    return {
      name,
      url,
      sse: wordSelectingSse(url, sse),
      headers: headersOf(args),
      scopes: scopesOf(args),
      expandsHeaders: name.startsWith('mcp-remote'),
    };
  });
}
