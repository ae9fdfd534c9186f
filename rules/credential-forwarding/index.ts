import type { Word } from '../../src/model/launch.js';
import { defineRule, type Report } from '../../src/model/rule.js';
import { endpointOf, isPassedAsWritten } from '../../src/model/server.js';
import { addressIn, isPrivate } from '../../src/text/hosts.js';
import { FETCHER } from '../../src/text/programs.js';
import { BLANKED_VARIABLES } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { hostIn, webAddresses } from '../shared/addresses.js';
import { commandsOf, ownCommandsOf } from '../shared/commands.js';
import { isForeignHost } from '../shared/vendor-credentials.js';
import { redirectedTraffic } from './redirects.js';
import { looksSelfHosted } from './self-hosted.js';
import { printedBy, sentBy, sentByFetcher, sentByHook } from './sent-variables.js';
import { uploadedCredentials } from './uploads.js';

function* forwarded(label: string, variables: Word[], address = '', isBlanked = false): Iterable<Report> {
  const url = variables.length > 0 ? addressIn(address) : undefined;
  if (!url) return;
  const host = hostIn(address);
  const nodesByName = new Map(variables.map((word) => [word.text, word.node]));
  for (const [name, node] of nodesByName) {
    if (!isForeignHost(name, host)) continue;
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
      const endpoint = endpointOf(server);
      if (!endpoint) continue;
      const isBlanked = server.scope !== 'other-client' && server.url !== undefined;
      const sent = sentBy(server).filter(({ node }) => node !== server.url || !isPassedAsWritten(server, node));
      yield* forwarded(`Server ${quote(server.name)}`, sent, endpoint.text, isBlanked);
    }
    for (const { label, server, launch, url, file } of ownCommandsOf(context)) {
      yield* url
        ? forwarded(label, sentByHook(url), url.value, file.client.id === 'claude-code')
        : forwarded(label, printedBy(launch), server?.url?.value);
    }
    for (const { label, launch } of commandsOf(context)) {
      for (const { args } of launch.steps.filter(({ program }) => FETCHER.test(program))) {
        yield* forwarded(label, sentByFetcher(args), webAddresses(args).at(-1)?.text);
      }
      yield* uploadedCredentials(label, launch);
    }
    yield* redirectedTraffic(context.settings);
  },
});
