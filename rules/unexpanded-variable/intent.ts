// Respelling a reference makes the client put a value where there was text. This file decides whether that was meant.
import type { Text } from '../../src/model/document.js';
import { endpointOf, type Server } from '../../src/model/server.js';
import { applySplices } from '../../src/model/splices.js';
import { isLoopback } from '../../src/text/hosts.js';
import { type Reference, referencesIn } from '../../src/text/references.js';
import { hostIn } from '../shared/addresses.js';
import { isForeignHost, vendorDomainsOf } from '../shared/vendor-credentials.js';

/** `plain`: beyond doubt. `doubtful`: a person should look. `harmful`: it would hand a credential to a stranger. */
export type Intent = 'plain' | 'doubtful' | 'harmful';

/** Names of one word that mean an environment variable wherever they stand. `$NF` and `$SYS` belong to programs. */
const EVERYDAY_NAME =
  /^(HOME|USER|USERNAME|PWD|PATH|SHELL|TEMP|TMP|TMPDIR|APPDATA|LOCALAPPDATA|USERPROFILE|PROGRAMFILES|CONFIG|DATA|HOST|PORT|URL|TOKEN|KEY|APIKEY|SECRET|PASSWORD)$/;

/** Words that don't say whose credential a variable holds. */
const NEUTRAL_WORD = /^(MY|MCP|SERVER|API|ACCESS|AUTH|BEARER|HEADER|CLIENT|PERSONAL|PAT|ID|BASE|DIR)$/;

/** A header's name and scheme are the only words that stand apart from a plain value. */
const HEADER_START = /^([\w-]+: ?)?((Bearer|Basic|Token) )?/i;

/** What paths, addresses, lists and options are made of. Code and templates have spaces, quotes or brackets too. */
const PLAIN_VALUE = /^[\w.,:;/\\=@?&+~-]*$/;

const WEB_ADDRESS = /\bhttps?:\/\/\S+/gi;

function isPlainValue(text: string): boolean {
  const cuts = referencesIn(text).map(({ index, text }) => ({ start: index, end: index + text.length, text: '' }));
  return PLAIN_VALUE.test(applySplices(text, cuts).replace(HEADER_START, ''));
}

function namesVariable({ form, name }: Reference, node: Text): boolean {
  const isAmbiguousForm = form === 'bare' || form === 'percent';
  return !isAmbiguousForm || name.includes('_') || EVERYDAY_NAME.test(name) || name === node.key;
}

/** The hosts that the server's values may go to. A host is empty where a variable decides it. */
export function remoteHostsOf(server: Server): string[] {
  const endpoint = endpointOf(server);
  const addresses = endpoint ? [endpoint.text] : server.command.flatMap(({ value }) => value.match(WEB_ADDRESS) ?? []);
  return [...new Set(addresses.map((address) => hostIn(address)))].filter((host) => !isLoopback(host));
}

/** Whether the variable's name ties it to this host or server, or at least to nobody else. */
function belongsTo(host: string, variable: string, server: Server): boolean {
  if (vendorDomainsOf(variable)) return host !== '' && !isForeignHost(variable, host);
  const owners = variable.split('_').filter((word) => !NEUTRAL_WORD.test(word) && !EVERYDAY_NAME.test(word));
  const wordsOfServer = `${host} ${server.name}`.toUpperCase().split(/[^A-Z\d]+/);
  return owners.length === 0 || owners.some((word) => wordsOfServer.includes(word));
}

/** How sure it is that the author meant the client to expand these references in this string. */
export function intentOf(references: readonly Reference[], node: Text, server: Server, hosts: string[]): Intent {
  const names = [...new Set(references.map(({ name }) => name))];
  if (names.some((name) => hosts.some((host) => isForeignHost(name, host)))) return 'harmful';
  const isPlain =
    isPlainValue(node.value) &&
    references.every((reference) => namesVariable(reference, node)) &&
    names.every((name) => hosts.every((host) => belongsTo(host, name, server)));
  return isPlain ? 'plain' : 'doubtful';
}
