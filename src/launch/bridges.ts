import type { Bridge, Word } from '../model/launch.js';
import { firstOf } from '../text/collections.js';
import { baseName } from '../text/paths.js';
import { splitAssignment, valuesOf } from './options.js';

interface Reading {
  url?: Word;
  /** The argument that selects SSE; `false` when the arguments rule SSE out; unset when the address decides. */
  sse?: Word | false;
}

const ADDRESS = /^((https?|wss?):\/\/|(\$?\{[\w:-]+\}|\$[A-Z_]\w*|%\w+%)(\/|$))/i;
const VALUED = /^(-H|--(?!enable-proxy)(resource|headers?|host|scopes?|[\w-]*(proxy|url|uri|token|key|secret|id)))$/;

/** The first address that is no option's value. */
function operandUrl(args: Word[]): Word | undefined {
  const operands = args.filter(({ text }, at) => ADDRESS.test(text) && !VALUED.test(args[at - 1]?.text ?? ''));
  return operands.find(({ text }) => text.includes('://')) ?? operands[0];
}

function byTransportFlag(args: Word[]): Reading {
  const transport = valuesOf(args, '--transport', '-t').at(-1);
  const sse = transport?.text.startsWith('sse')
    ? transport
    : /^(http-only|streamable|http$)/.test(transport?.text ?? '')
      ? false
      : undefined;
  return { url: operandUrl(args), sse };
}

function readBridge(name: string, args: Word[]): Reading {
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

function scopeInMetadata({ text, node }: Word): Word[] {
  const scope = /"scopes?"\s*:\s*("[^"]*"|\[[^\][]*\])/.exec(text)?.[1];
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

/** The first of the programs or packages that relays to a remote address. Forks keep the name under their own scope. */
export function findBridge(programs: { name: string; args: Word[] }[]): Bridge | undefined {
  return firstOf(programs, ({ name: fullName, args }) => {
    const name = baseName(fullName);
    const { url, sse } = readBridge(name, args);
    if (!url) return undefined;
    const pointsAtSse = /\/sse\/?(\}|[?#]|$)/.test(url.text);
    return {
      name,
      url,
      sse: sse === false ? undefined : (sse ?? (pointsAtSse ? url : undefined)),
      headers: headersOf(args),
      scopes: scopesOf(args),
      expandsHeaders: name.startsWith('mcp-remote'),
    };
  });
}
