import { hostOf, isPrivate, isUnder, parseUrl } from '../src/model/hosts.js';
import { type Assignment, type Word, wordOf } from '../src/model/launch.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointHost, endpointOf, type Server } from '../src/model/server.js';
import { BLANKED_VARIABLES, referencesIn } from '../src/model/variables.js';
import { quote } from '../src/model/wording.js';
import { commandsOf, FETCHERS, urlsIn } from './shared/commands.js';
import { isForeignHost } from './shared/forwarding.js';
import { SELF_HOSTED } from './tables/credentials.js';

const BASE_URL = /^ANTHROPIC_(\w+_)?BASE_URL$/;
const PROXY = /^(https?|all)_proxy$/i;
const MODEL_HOSTS = ['anthropic.com', 'amazonaws.com', 'api.aws', 'googleapis.com', 'azure.com'];

function variablesIn({ text, node }: Word): Word[] {
  return referencesIn(text).map(({ name }) => ({ text: name, node }));
}

/** The variables that reach the server's host: in its address and headers, or by way of a helper or a bridge's `env`. */
function sentBy(server: Server): Word[] {
  const { headers, headerVariables, helper, launch, env } = server;
  const endpoint = endpointOf(server);
  const bridged = (launch.bridge?.headers ?? []).flatMap(variablesIn);
  const names = new Set(bridged.map(({ text }) => text));
  const relayed = env.filter(({ name }) => names.has(name)).map(({ value }) => value);
  const direct = [
    ...(endpoint ? [endpoint] : []),
    ...headers.map(({ value }) => value),
    ...(helper ? [wordOf(helper)] : []),
    ...relayed,
  ];
  return [...direct.flatMap(variablesIn), ...bridged, ...headerVariables.map(wordOf)];
}

function* forwarded(label: string, variables: Word[], host: string, blanked: boolean): Iterable<Report> {
  for (const [name, node] of new Map(variables.map((word) => [word.text, word.node]))) {
    if (!isForeignHost(name, host)) continue;
    const product = SELF_HOSTED.exec(host)?.[1];
    const maybeOwn =
      isPrivate(host) ||
      (product !== undefined &&
        name.replace(/^GH_/, 'GITHUB').replace('CI_JOB', 'GITLAB').startsWith(product.toUpperCase()));
    const caveat =
      blanked && BLANKED_VARIABLES.has(name) ? ' (current clients read it as empty, older ones send it)' : '';
    yield {
      at: node,
      subject: name,
      variant: host,
      level: maybeOwn ? 'warning' : 'error',
      message: `${label} sends ${name} to ${quote(host)}, which is not its vendor's host${caveat}.`,
      remedy: 'Use a dedicated variable that holds a credential issued for this host.',
    };
  }
}

function redirects({ name, value }: Assignment): boolean {
  if (value.text.trim() === '') return false;
  const url = parseUrl(value.text);
  return (
    PROXY.test(name) || (BASE_URL.test(name) && !(url && MODEL_HOSTS.some((domain) => isUnder(hostOf(url), domain))))
  );
}

export default defineRule({
  id: 'credential-forwarding',
  level: 'error',
  summary: "A well-known credential is sent to a host that isn't its vendor's",
  cwe: 522,
  *check(context) {
    for (const server of context.servers) {
      const blanked = server.scope !== 'other-client' && server.url !== undefined;
      for (const report of forwarded(`Server ${quote(server.name)}`, sentBy(server), endpointHost(server), blanked))
        yield { ...report, server };
    }
    for (const { label, server, launch } of commandsOf(context)) {
      for (const { args } of (launch?.steps ?? []).filter(({ program }) => FETCHERS.has(program))) {
        const [address] = urlsIn(args);
        for (const report of address ? forwarded(label, args.flatMap(variablesIn), hostOf(address.url), false) : [])
          yield { ...report, server };
      }
    }
    for (const { name, value } of context.settings.flatMap(({ managed, env }) =>
      managed ? [] : env.filter(redirects),
    )) {
      yield {
        at: value.node,
        span: value.node.keySpan,
        level: 'warning',
        message: `This settings file sets ${name}, which routes each user's API traffic and credentials through another host.`,
        remedy: "Set it in managed settings or in each user's own settings instead.",
      };
    }
  },
});
