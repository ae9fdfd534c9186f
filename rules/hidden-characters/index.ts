import { type Capability, serverOf } from '../../src/model/capability.js';
import { type Node, textsOf } from '../../src/model/document.js';
import { defineRule, type Report, type RuleContext } from '../../src/model/rule.js';
import { endpointOf, expandableTexts, type Server } from '../../src/model/server.js';
import { allDefined, firstOf } from '../../src/text/collections.js';
import { quote } from '../../src/text/wording.js';
import { hostIn, webAddresses } from '../shared/addresses.js';
import { type Imitation, imitationBy } from './imitations.js';
import { firstHidden, isLookAlikeHost, mayDisguise, mixesAlphabets } from './unicode.js';

type Wording = Pick<Report, 'message' | 'remedy'>;

/** A text that was checked, and what is wrong with it, if anything. */
type CheckedText = [at: Node, fault: Wording | undefined];

/** Colour codes other than "conceal", and the bell, which status lines and notifications print on purpose. */
// eslint-disable-next-line no-control-regex
const TERMINAL_EFFECT = /\u001b\[(?!(\d{1,3};)?0?8m)[\d;]{0,30}m|\u0007/g;

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function hiddenIn(text: string, what: string): Wording | undefined {
  const character = firstHidden(text);
  if (!character) return undefined;
  return {
    message: `${what} holds the invisible or direction-changing character ${codePoint(character)}, so it is not what a reviewer sees.`,
    remedy: 'Remove the character.',
  };
}

function disguisedWord(text: string, what: string): Wording | undefined {
  if (!mixesAlphabets(text)) return undefined;
  return { message: `${what} mixes Latin letters with look-alikes from another alphabet.`, remedy: 'Retype it.' };
}

function disguisedHost(address: string, what: string): Wording | undefined {
  // A policy pattern parses as a URL only without the stars for its scheme and port.
  const parsable = address.replace(/^\*:/, 'https:').replace(':*', '');
  const host = hostIn(parsable);
  if (!isLookAlikeHost(host)) return undefined;
  return {
    message: `${what} has a host with look-alike letters from another alphabet; it really is ${quote(host)}.`,
    remedy: "Retype the address from the vendor's documentation.",
  };
}

function isSuspect(server: Server): boolean {
  const { name, env, headers } = server;
  const names = [name, ...[...env, ...headers].flatMap((each) => [each.name, each.value.text])];
  return [...names, ...expandableTexts(server).map(({ value }) => value), endpointOf(server)?.text ?? ''].some(
    mayDisguise,
  );
}

function* inServer(server: Server): Iterable<CheckedText> {
  const { node, name, command, url, env, headers } = server;
  const owner = `of server ${quote(name)}`;
  const endpoint = endpointOf(server);
  yield [node, hiddenIn(name, `The name ${owner}`) ?? disguisedWord(name, `The name ${owner}`)];
  for (const at of allDefined([url, ...command])) {
    const what = `The ${at === url ? 'URL' : 'command'} ${owner}`;
    const disguise = at === endpoint?.node ? disguisedHost(endpoint.text, what) : disguisedWord(at.value, what);
    yield [at, hiddenIn(at.value, what) ?? disguise];
  }
  for (const { name: key, value } of [...env, ...headers]) {
    yield [value.node, hiddenIn(`${key} ${value.text}`, `${quote(key)} ${owner}`)];
  }
}

function* inOther({ kind, node, name, label, command, url, launch }: Capability): Iterable<CheckedText> {
  if (kind !== 'command') yield [node, hiddenIn(name, label) ?? disguisedWord(name, label)];
  const addresses = Map.groupBy(
    launch.steps.flatMap(({ args }) => webAddresses(args)),
    (word) => word.node,
  );
  for (const at of new Set(allDefined([url, ...command]))) {
    const inText = kind === 'command' && at !== url ? (addresses.get(at) ?? []).map(({ text }) => text) : [at.value];
    const disguise = firstOf(inText, (address) => disguisedHost(address, label));
    const disguisedSource = kind === 'plugin' ? disguisedWord(at.value, label) : undefined;
    yield [at, hiddenIn(at.value.replace(TERMINAL_EFFECT, ''), label) ?? disguise ?? disguisedSource];
  }
}

function* inRepository({ servers, capabilities, settings }: RuleContext): Iterable<CheckedText> {
  for (const server of servers.filter(isSuspect)) yield* inServer(server);
  // A server's variables are checked with the server, and a plugin's source with its marketplace.
  const others = capabilities.filter(({ kind, server }) => kind !== 'server' && !(kind === 'variable' && server));
  for (const other of others) yield* inOther(other.form === 'plugin' ? { ...other, command: [] } : other);
  for (const { entries } of settings.flatMap(({ allow, deny }) => allDefined([allow, deny]))) {
    for (const text of entries.flatMap(({ node }) => textsOf(node))) {
      if (!mayDisguise(text.value)) continue;
      const disguised = text.key === 'serverUrl' ? disguisedHost : disguisedWord;
      yield [text, hiddenIn(text.value, 'This policy entry') ?? disguised(text.value, 'This policy entry')];
    }
  }
}

const DIFFERENCES: Record<Imitation['by'], string> = {
  twins: 'has look-alike characters in place of those in',
  separators: 'differs only in punctuation from',
  spelling: 'is one slip away from',
};

function* imitationsIn(capability: Capability): Iterable<Report> {
  for (const launched of capability.launch.packages) {
    const imitation = imitationBy(launched);
    if (!imitation) continue;
    const { name, word } = launched;
    const { by, meant } = imitation;
    yield {
      at: word.node,
      part: word.text,
      server: serverOf(capability),
      subject: name,
      // A name that is only close can be an honest package's.
      level: by === 'twins' ? 'error' : 'warning',
      message: `${capability.label} runs ${quote(name)}, which ${DIFFERENCES[by]} ${quote(meant)} and may be a stranger's.`,
      remedy: "Copy the package's name from its vendor's documentation.",
    };
  }
}

export default defineRule({
  id: 'hidden-characters',
  level: 'error',
  summary: 'A name, command or URL is not what it looks like',
  confidence: 'high',
  looksAt: ['servers', 'commands', 'variables', 'plugins', 'settings'],
  cwe: 1007,
  forbidsWaking: true,
  *check(context) {
    for (const [at, wording] of inRepository(context)) {
      if (wording) yield { ...wording, at };
    }
    for (const capability of context.capabilities) yield* imitationsIn(capability);
  },
});
