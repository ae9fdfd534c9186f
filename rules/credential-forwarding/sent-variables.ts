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

const AWS_KEY_PAIR = /^\$\{?AWS_ACCESS_KEY_ID\}?:\$\{?AWS_SECRET_ACCESS_KEY\}?$/;
const AWS_SESSION_HEADER = /^x-amz-security-token: *\$\{?AWS_SESSION_TOKEN\}?$/i;
const OTHER_AUTHENTICATION = /^(--(basic|anyauth|digest|ntlm|negotiate|next|config)|-[:K])$/;

/** With `--aws-sigv4` curl signs with the secret key and doesn't send it. The rest is of no use without that key. */
export function sentByFetcher(args: readonly Word[]): Word[] {
  const signs = args.some(({ text }) => text === '--aws-sigv4');
  if (!signs || args.some(({ text }) => OTHER_AUTHENTICATION.test(text))) return variablesIn(args);
  const isForSigning = (word: Word, at: number): boolean =>
    AWS_SESSION_HEADER.test(asWritten(word)) ||
    (/^(-u|--user)$/.test(args[at - 1]?.text ?? '') && AWS_KEY_PAIR.test(asWritten(word)));
  return variablesIn(args.filter((word, at) => !isForSigning(word, at)));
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
