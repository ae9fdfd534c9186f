import { firstOf } from '../../model/collections.js';
import type { Bridge, Word } from '../../model/launch.js';
import { baseName } from '../../model/paths.js';
import { splitAssignment, valuesOf } from './options.js';

interface Reading {
  url?: Word;
  /** The argument that selects SSE; `false` when the arguments rule SSE out; unset when the address decides. */
  sse?: Word | false;
}

const ADDRESS = /^((https?|wss?):\/\/|\$\{\w+(:-\w+:\/\/|\}(\/|$)))/i;

/** The first address that is no option's value. */
function operandUrl(args: Word[]): Word | undefined {
  const isOptionValue = (at: number): boolean =>
    /^--(resource|header|host|[\w-]*(proxy|url|uri|token|key|secret|id))$/.test(args[at - 1]?.text ?? '');
  return args.find(
    (word, at) => ADDRESS.test(word.text) && (!isOptionValue(at) || args[at - 1]?.text === '--enable-proxy'),
  );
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

const BRIDGES: ReadonlyMap<string, (args: Word[]) => Reading> = new Map([
  ['mcp-remote', byTransportFlag],
  ['mcp-remote-client', byTransportFlag],
  ['mcp-proxy-for-aws', byTransportFlag],
  ['fastmcp', byTransportFlag],
  [
    'mcp-proxy',
    (args): Reading => {
      const reading = byTransportFlag(args);
      // Its default transport is SSE.
      return { ...reading, sse: reading.sse ?? reading.url };
    },
  ],
  [
    'supergateway',
    (args): Reading => {
      const [sse] = valuesOf(args, '--sse');
      return { url: sse ?? valuesOf(args, '--streamableHttp')[0], sse: sse ?? false };
    },
  ],
]);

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

/** The first of the programs or packages that relays to a remote address. Forks keep the name under their own scope. */
export function findBridge(programs: { name: string; args: Word[] }[]): Bridge | undefined {
  return firstOf(programs, ({ name: fullName, args }) => {
    const name = baseName(fullName);
    const { url, sse } = BRIDGES.get(name)?.(args) ?? {};
    if (!url) return undefined;
    const pointsAtSse = /\/sse\/?(\}|[?#]|$)/.test(url.text);
    return {
      name,
      url,
      sse: sse === false ? undefined : (sse ?? (pointsAtSse ? url : undefined)),
      headers: [...valuesOf(args, '--header', '--headers', '-H', '--oauth2Bearer'), ...pairedHeaderValues(args)],
      scopes: scopesOf(args),
      expandsHeaders: name.startsWith('mcp-remote'),
    };
  });
}

/** `mcp-proxy` takes a header as two arguments. */
function pairedHeaderValues(args: Word[]): Word[] {
  return args.filter((_, at) => /^(--headers|-H)$/.test(args[at - 2]?.text ?? '') && !args[at - 1]?.text.includes(':'));
}
