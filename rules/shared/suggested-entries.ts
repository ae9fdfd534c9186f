// The policy entries that remedies suggest for a server.
import { inlineJson } from '../../src/model/document.js';
import type { RuleContext } from '../../src/model/rule.js';
import { isManaged, type Server } from '../../src/model/server.js';
import type { EntryMatcher, PolicyEntry } from '../../src/model/settings.js';
import { cached } from '../../src/text/collections.js';
import { brief } from '../../src/text/wording.js';
import { hostReachedBy } from './addresses.js';
import { openCommand } from './open-commands.js';

const MOST_WORDS = 40;
const LONGEST_ENTRY = 300;

const SETTLE_CODE_FIRST =
  'Have the server run a package at an exact version or a program by its absolute path, and allow that with "serverCommand".';

/** The entry that matches the server's command, spelt out unless it is long or masking would spoil it. */
export function commandEntryFor({ command }: Server, { isPlain }: RuleContext): string {
  const isShort = command.length <= MOST_WORDS && command.every(({ value }) => value.length <= LONGEST_ENTRY);
  const inWords = 'a "serverCommand" entry that repeats its command and arguments';
  if (!isShort || !command.every(isPlain)) return inWords;
  const entry = inlineJson({ serverCommand: command.map(({ value }) => value) });
  return entry.length <= LONGEST_ENTRY ? entry : inWords;
}

/** The entry that would admit the server by what it runs or reaches. */
function strongEntryFor(server: Server | undefined, context: RuleContext): string {
  if (!server) return 'a "serverUrl" or "serverCommand" entry';
  if (!server.url) return commandEntryFor(server, context);
  if (brief(server.url.value) !== server.url.value || !hostReachedBy(server)) return 'a "serverUrl" entry';
  const withoutUser = context.show(server.url).replace(/\/\/[^/]*@/, '//');
  return inlineJson({ serverUrl: withoutUser.replace(/\?.*/s, '*') });
}

/** What to put in the place of an allowed name. It is never an entry that weak-policy would report in its turn. */
export function remedyForName(entry: PolicyEntry, server: Server | undefined, context: RuleContext): string {
  if (server && !server.url) {
    const command = server.command.map(({ value }) => value);
    const matcher: EntryMatcher = { kind: 'serverCommand', command, launch: server.launch };
    if (openCommand({ ...entry, matcher }, context)) return SETTLE_CODE_FIRST;
  }
  return `Replace it with ${strongEntryFor(server, context)}.`;
}

const serversByName = new WeakMap<readonly Server[], Map<string, Server[]>>();

export function serversNamed(name: string, { servers }: RuleContext): Server[] {
  const named = cached(serversByName, servers, () =>
    Map.groupBy(
      servers.filter((server) => server.scope !== 'other-client' && !isManaged(server)),
      (server) => server.name,
    ),
  );
  return named.get(name) ?? [];
}
