// Finds the variables whose values a server, a helper or a hook sends to a host.
import { get, itemsOf, membersOf, type Text, textsOf } from '../../src/model/document.js';
import { type Launch, type Word, wordOf } from '../../src/model/launch.js';
import type { Server } from '../../src/model/server.js';
import { type ReferenceForm, referencesIn } from '../../src/text/references.js';
import { asWritten } from '../shared/addresses.js';

/** The programs with which a helper prints the values that it is given. */
const HEADER_PRINTER = /^(echo|printf|jq)$/;

/** The names of the variables that the words refer to, in any form or in the given ones. */
export function variablesIn(words: readonly Word[], forms?: readonly ReferenceForm[]): Word[] {
  return words.flatMap((word) =>
    referencesIn(word.node.type === 'string' ? asWritten(word) : '')
      .filter(({ form }) => forms?.includes(form) ?? true)
      .map(({ name }) => ({ text: name, node: word.node })),
  );
}

/** The variables that reach the server's host: in its address and headers, or by way of a bridge's `env`. */
export function sentBy(server: Server): Word[] {
  const { url, headers, headerVariables, launch, env, file } = server;
  const bridged = variablesIn(launch.bridge ? [launch.bridge.url, ...launch.bridge.headers] : []);
  const names = new Set(bridged.map(({ text }) => text));
  const values = [...headers, ...env.filter(({ name }) => names.has(name))].map(({ value }) => value);
  const direct = variablesIn([...(url ? [wordOf(url)] : []), ...values], file.client.expands);
  return [...direct, ...bridged, ...headerVariables.map(wordOf)];
}

/** What a header helper prints becomes headers. What it hands to other programs does not. */
export function printedBy({ steps }: Launch): Word[] {
  return variablesIn(steps.flatMap(({ program, args }) => (HEADER_PRINTER.test(program) ? args : [])));
}

/** An HTTP hook expands only the variables that it lists. */
export function sentByHook({ parent }: Text): Word[] {
  const listed = new Set(itemsOf(get(parent, 'allowedEnvVars')).map(({ value }) => value));
  const headers = membersOf(get(parent, 'headers')).flatMap(textsOf).map(wordOf);
  return variablesIn(headers).filter(({ text }) => listed.has(text));
}
