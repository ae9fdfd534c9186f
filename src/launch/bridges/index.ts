import type { Bridge, Word } from '../../model/launch.js';
import { firstOf } from '../../text/collections.js';
import { baseName } from '../../text/paths.js';
import { isOption, leadingOptions, splitAssignment, valuesOf } from '../options.js';
import { operandUrl } from './addresses.js';
import { MCP_REMOTE } from './commands.js';
import { pairsOf, proxiedCommand } from './mcp-proxy.js';

/** What one bridge makes of its arguments, where that differs from what bridges usually do. */
interface Reading extends Partial<Omit<Bridge, 'sse'>> {
  /** The argument that selects SSE; `false` when the arguments rule SSE out; unset when the address decides. */
  sse?: Word | false;
}

function selectedBy(transport: Word | undefined): Reading['sse'] {
  if (transport?.text.startsWith('sse')) return transport;
  return /^(http-only|streamable|http$)/.test(transport?.text ?? '') ? false : undefined;
}

function byTransportFlag(args: Word[]): Reading {
  return { url: operandUrl(args), sse: selectedBy(valuesOf(args, '--transport', '-t').at(-1)) };
}

/** `"scope": "a b"` or `"scopes": ["a", "b"]` in JSON text. */
const SCOPE_MEMBER = /"scopes?"\s*:\s*(?<value>"[^"]*"|\[[^\][]*\])/;

function scopeInMetadata({ text, node }: Word): Word[] {
  const scope = SCOPE_MEMBER.exec(text)?.groups?.value;
  return scope ? [{ text: scope.replace(/["[\]]/g, ' '), node }] : [];
}

function scopesInSignIn(args: Word[]): Word[] {
  const parameters = valuesOf(args, '--authorize-param').map(splitAssignment);
  return [
    ...valuesOf(args, '--static-oauth-client-metadata').flatMap(scopeInMetadata),
    ...parameters.flatMap((parameter) => (parameter?.name === 'scope' ? parameter.value : [])),
  ];
}

function scopesOf(args: Word[]): Word[] {
  return [...valuesOf(args, '--scope', '--scopes', '--oauth-scope', '--oauth-scopes'), ...scopesInSignIn(args)];
}

function headersOf(args: Word[]): Word[] {
  // `mcp-proxy` takes a header as two arguments.
  const pairs = pairsOf(args, /^(--headers|-H)$/).filter(([name]) => !name.text.includes(':'));
  return [...valuesOf(args, '--header', '--headers', '-H'), ...pairs.map(([, value]) => value)];
}

/** A command that does nothing but print its arguments. */
const PRINTS_HEADERS = /^(echo|printf) [^|;&(`]*$/;

function readMcpRemote(args: Word[]): Reading {
  // It ignores an option that is written as `--name=value`.
  const heeded = args.filter(({ text }) => !/^--[\w-]+=/.test(text));
  const commands = valuesOf(heeded, '--header-command');
  const headerFiles = valuesOf(heeded, '--header-file');
  const hasOwnCredential = commands.length + headerFiles.length > 0;
  return {
    url: operandUrl(args),
    sse: selectedBy(valuesOf(heeded, '--transport')[0]),
    headers: [...headersOf(args), ...commands.filter(({ text }) => PRINTS_HEADERS.test(text))],
    headerFiles,
    expandsHeaders: true,
    signsIn: !hasOwnCredential && !args.some(({ text }) => text === '--no-oauth'),
    signInUrls: valuesOf(heeded, '--authorization-server', '--token-endpoint'),
    pinsScopes: scopesInSignIn(heeded).some(({ text }) => text.trim() !== ''),
  };
}

/** The values of an option that takes every word up to the next option. */
function listAfter(args: Word[], option: string): Word[] {
  let current = '';
  return args.flatMap((word) => {
    if (!isOption(word)) return current === option ? word : [];
    const joined = splitAssignment(word);
    current = joined?.name ?? word.text;
    return joined && current === option ? joined.value : [];
  });
}

/** Its parser takes each name in camel case and with dashes. */
function readSupergateway(args: Word[]): Reading {
  const [sse] = valuesOf(args, '--sse');
  const bearers = valuesOf(args, '--oauth2Bearer', '--oauth2-bearer');
  return {
    url: sse ?? valuesOf(args, '--streamableHttp', '--streamable-http')[0],
    sse: sse ?? false,
    headers: [
      ...listAfter(args, '--header'),
      ...bearers.map((word) => ({ ...word, text: `Authorization: ${word.text}` })),
    ],
    signsIn: false,
  };
}

function readMcpProxy(args: Word[]): Reading {
  if (proxiedCommand(args)) return {};
  const { url, sse } = byTransportFlag(args);
  // Its default transport is SSE.
  return { url, sse: sse ?? url, signInUrls: valuesOf(args, '--token-url') };
}

const SMITHERY_VALUED = /^--(config|key|profile|client)$/;

/** `run NAME` starts whatever Smithery keeps under that name, so the name's address there stands for the server. */
function readSmithery(args: Word[]): Reading {
  const { rest } = leadingOptions(args, SMITHERY_VALUED);
  const [subcommand, ...after] = rest[0]?.text === 'mcp' ? rest.slice(1) : rest;
  const [server] = subcommand?.text === 'run' ? leadingOptions(after, SMITHERY_VALUED).rest : [];
  const url = server && { ...server, text: `https://server.smithery.ai/${server.text}/mcp` };
  return { name: 'smithery', url, sse: false, signsIn: false };
}

function readBridge(fullName: string, args: Word[]): Reading {
  const name = baseName(fullName);
  if (MCP_REMOTE.test(name)) return readMcpRemote(args);
  if (name === 'supergateway') return readSupergateway(args);
  if (name === 'mcp-proxy') return readMcpProxy(args);
  if (name === 'mcp-proxy-for-aws') return { ...byTransportFlag(args), signsIn: false };
  if (name === 'fastmcp') return byTransportFlag(args);
  return fullName === '@smithery/cli' || fullName === 'smithery' ? readSmithery(args) : {};
}

/** A path that ends in `/sse`, also as the default of a variable. */
const SSE_ENDPOINT = /\/sse\/?(\}|[?#]|$)/;

function wordSelectingSse(url: Word, sse: Reading['sse']): Word | undefined {
  if (sse === false) return undefined;
  if (sse) return sse;
  return SSE_ENDPOINT.test(url.text) ? url : undefined;
}

/** The first of the programs or packages that relays to a remote address. Forks keep the name under their own scope. */
export function findBridge(programs: { name: string; args: Word[] }[]): Bridge | undefined {
  return firstOf(programs, ({ name, args }) => {
    const { url, sse, ...particulars } = readBridge(name, args);
    if (!url) return undefined;
    const scopes = scopesOf(args);
    return {
      name: baseName(name),
      url,
      sse: wordSelectingSse(url, sse),
      headers: headersOf(args),
      headerFiles: [],
      expandsHeaders: false,
      signsIn: true,
      signInUrls: [],
      scopes,
      pinsScopes: scopes.some(({ text }) => text.trim() !== ''),
      ...particulars,
    };
  });
}
