import type { Report } from '../../src/model/rule.js';
import { endpointOf, isPassedAsWritten, type Server } from '../../src/model/server.js';
import { haveEntriesOfKind } from '../../src/policy/list-index.js';
import { referencesIn } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { asWritten } from '../shared/addresses.js';

const LONGEST_AUTHORITY = 2000;
const PLUGIN_REFERENCE = /^\$\{(user_config|CLAUDE_PLUGIN)/;

/** The host follows any scheme and user. A reference in it, as in `${HOST:-a.example.com}`, can hold a colon or a slash. */
const WRITTEN_HOST = /^(?:[a-z]+:\/\/(?:[^/@]*@)?)?(?<host>(?:\$?\{[^{}]*\}|[^/:?#])*)/i;

/** With a default there is a host to check, which is enough until a URL entry depends on it. */
export function variableHost(server: Server): Report | undefined {
  const { policy, file } = server;
  // No policy binds a file whose client is unknown, so there is nothing to check the host against.
  if (file.client.id === 'unknown') return undefined;
  const endpoint = endpointOf(server);
  if (!endpoint || isPassedAsWritten(server, endpoint.node)) return undefined;
  const address = asWritten(endpoint).slice(0, LONGEST_AUTHORITY);
  if (PLUGIN_REFERENCE.test(address)) return undefined;
  const host = WRITTEN_HOST.exec(address)?.groups?.host ?? '';
  const reference = referencesIn(host).find(
    ({ form, name }) => file.client.expands.includes(form) && !policy.variables.has(name),
  );
  const hasUrlEntries = (): boolean =>
    haveEntriesOfKind([...policy.allow, ...policy.deny], 'serverUrl', policy.variables);
  if (!reference || (reference.form === 'default' && !hasUrlEntries())) return undefined;
  const message = `The variable ${reference.name} decides the host of server ${quote(server.name)}, so it cannot be checked against policy.`;
  return { at: endpoint.node, subject: 'host', message, remedy: 'Write the host out.' };
}
