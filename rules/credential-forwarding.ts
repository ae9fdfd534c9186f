import { get, itemsOf, membersOf, type Text, textsOf } from '../src/model/document.js';
import { type Assignment, type Launch, type Word, wordOf } from '../src/model/launch.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointOf, type Server } from '../src/model/server.js';
import { isPrivate, isUnder } from '../src/text/hosts.js';
import { FETCHER } from '../src/text/programs.js';
import { BLANKED_VARIABLES, type ReferenceForm, referencesIn } from '../src/text/references.js';
import { quote } from '../src/text/wording.js';
import { addressIn, asWritten, hostIn, webAddresses } from './shared/addresses.js';
import { commandsOf } from './shared/commands.js';
import { isForeignHost, looksSelfHosted } from './shared/vendor-credentials.js';

const PROXY = /^(https?|all)_proxy$/i;
const CLOUD_DOMAINS = ['anthropic.com', 'amazonaws.com', 'api.aws', 'googleapis.com', 'azure.com'];

/** The names of the variables that the words refer to, in any form or in the given ones. */
function variablesIn(words: readonly Word[], forms?: readonly ReferenceForm[]): Word[] {
  return words.flatMap((word) =>
    referencesIn(word.node.type === 'string' ? asWritten(word) : '')
      .filter(({ form }) => forms?.includes(form) ?? true)
      .map(({ name }) => ({ text: name, node: word.node })),
  );
}

/** The variables that reach the server's host: in its address and headers, or by way of a bridge's `env`. */
function sentBy(server: Server): Word[] {
  const { url, headers, headerVariables, launch, env, file } = server;
  const bridged = variablesIn(launch.bridge ? [launch.bridge.url, ...launch.bridge.headers] : []);
  const names = new Set(bridged.map(({ text }) => text));
  const values = [...headers, ...env.filter(({ name }) => names.has(name))].map(({ value }) => value);
  const direct = variablesIn([...(url ? [wordOf(url)] : []), ...values], file.client.expands);
  return [...direct, ...bridged, ...headerVariables.map(wordOf)];
}

/** What a header helper prints becomes headers. What it hands to other programs does not. */
function printedBy({ steps }: Launch): Word[] {
  return variablesIn(steps.flatMap(({ program, args }) => (/^(echo|printf|jq)$/.test(program) ? args : [])));
}

/** An HTTP hook expands only the variables that it lists. */
function sentByHook({ parent }: Text): Word[] {
  const listed = new Set(itemsOf(get(parent, 'allowedEnvVars')).map(({ value }) => value));
  const headers = membersOf(get(parent, 'headers')).flatMap(textsOf).map(wordOf);
  return variablesIn(headers).filter(({ text }) => listed.has(text));
}

function* forwarded(label: string, variables: Word[], address = '', isBlanked = false): Iterable<Report> {
  const url = variables.length > 0 ? addressIn(address) : undefined;
  const host = url ? hostIn(address) : '';
  for (const [name, node] of new Map(variables.map((word) => [word.text, word.node]))) {
    if (!url || !isForeignHost(name, host)) continue;
    const caveat =
      isBlanked && BLANKED_VARIABLES.has(name) ? ' (current clients read it as empty, older ones send it)' : '';
    yield {
      at: node,
      subject: name,
      variant: host,
      level: isPrivate(host) || looksSelfHosted(name, url) ? 'warning' : 'error',
      message: `${label} sends ${name} to ${quote(host)}, which is not its vendor's host${caveat}.`,
      remedy: 'Use a dedicated variable that holds a credential issued for this host.',
    };
  }
}

function redirects({ name, value }: Assignment): boolean {
  if (value.text.trim() === '') return false;
  if (!/^ANTHROPIC_(\w+_)?BASE_URL$/.test(name)) return PROXY.test(name);
  const host = hostIn(value.text);
  return !(name === 'ANTHROPIC_BASE_URL' ? ['anthropic.com'] : CLOUD_DOMAINS).some((domain) => isUnder(host, domain));
}

export default defineRule({
  id: 'credential-forwarding',
  level: 'error',
  summary: "A well-known credential is sent to a host that isn't its vendor's",
  confidence: 'high',
  looksAt: ['servers', 'commands', 'settings'],
  cwe: 522,
  forbidsWaking: true,
  *check(context) {
    for (const server of context.servers) {
      const isBlanked = server.scope !== 'other-client' && server.url !== undefined;
      yield* forwarded(`Server ${quote(server.name)}`, sentBy(server), endpointOf(server)?.text, isBlanked);
    }
    for (const { label, server, launch } of context.helpers) {
      yield* forwarded(label, printedBy(launch), server?.url?.value);
    }
    for (const url of context.hookUrls) yield* forwarded('A hook', sentByHook(url), url.value);
    for (const { label, launch } of commandsOf(context)) {
      for (const { args } of launch.steps.filter(({ program }) => FETCHER.test(program))) {
        yield* forwarded(label, variablesIn(args), webAddresses(args).at(-1)?.text);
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
