import { present } from '../src/model/collections.js';
import { textsOf } from '../src/model/document.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointHost, endpointOf, type Server } from '../src/model/server.js';
import { quote } from '../src/model/wording.js';
import { firstHidden, isLookAlikeHost, mixesAlphabets } from './tables/unicode.js';

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function hiddenIn(text: string, what: string): Pick<Report, 'message' | 'remedy'> | undefined {
  const character = firstHidden(text);
  if (!character) return undefined;
  return {
    message: `${what} holds the invisible or direction-changing character ${codePoint(character)}, so it is not what a reviewer sees.`,
    remedy: 'Remove the character.',
  };
}

/** For names of servers, programs and packages, which are single words. */
function disguised(text: string, what: string): Pick<Report, 'message' | 'remedy'> | undefined {
  if (!mixesAlphabets(text)) return undefined;
  return { message: `${what} mixes Latin letters with look-alikes from another alphabet.`, remedy: 'Retype it.' };
}

function* inServer(server: Server): Iterable<Report> {
  const { node, command, url, env, headers, launch } = server;
  const name = `server ${quote(server.name)}`;
  const inName = hiddenIn(server.name, `The name of ${name}`) ?? disguised(server.name, `The name of ${name}`);
  if (inName) yield { ...inName, at: node };
  const programs = new Set([command[0], ...launch.packages.map(({ word }) => word.node)]);
  for (const at of present([url, ...command])) {
    const what = `The ${at === url ? 'URL' : 'command'} of ${name}`;
    const found =
      hiddenIn(at.value, what) ??
      (programs.has(at) && !/[\s\\]|^[./~]/.test(at.value) ? disguised(at.value, what) : undefined);
    if (found) yield { ...found, at };
  }
  for (const { name: key, value } of [...env, ...headers]) {
    const found = hiddenIn(`${key} ${value.text}`, `${quote(key)} of ${name}`);
    if (found) yield { ...found, at: value.node };
  }
  const host = endpointHost(server);
  if (isLookAlikeHost(host)) {
    const message = `The host of ${name} has look-alike letters from another alphabet; it really is ${quote(host)}.`;
    yield {
      at: endpointOf(server)?.node ?? node,
      subject: 'host',
      message,
      remedy: "Retype the address from the vendor's documentation.",
    };
  }
}

export default defineRule({
  id: 'hidden-characters',
  level: 'error',
  summary: 'A name, command or URL is not what it looks like',
  cwe: 1007,
  *check({ servers, helpers, hookUrls, settings }) {
    for (const server of servers) for (const report of inServer(server)) yield { ...report, server };
    const entries = settings
      .flatMap(({ allow, deny }) => present([allow, deny]))
      .flatMap((list) => list.entries.flatMap(({ node }) => textsOf(node)));
    const others = [
      ...helpers.map(({ node, label }) => ({ node, label })),
      ...hookUrls.map((node) => ({ node, label: 'The URL of a hook' })),
      ...entries.map((node) => ({ node, label: 'This policy entry' })),
    ];
    for (const { node, label } of others) {
      const found = hiddenIn(node.value, label);
      if (found) yield { ...found, at: node };
    }
  },
});
