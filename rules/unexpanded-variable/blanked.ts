import type { Report } from '../../src/model/rule.js';
import { isPassedAsWritten, type Server } from '../../src/model/server.js';
import { BLANKED_VARIABLES, referencesIn } from '../../src/text/references.js';
import { listOf, quote } from '../../src/text/wording.js';
import { hostReachedBy } from '../shared/addresses.js';
import { isForeignHost } from '../shared/vendor-credentials.js';

/** Credentials that Claude Code reads as empty. Where the host is a stranger's, credential-forwarding reports it. */
export function* blankedVariables(server: Server): Iterable<Report> {
  if (!server.url || server.scope === 'other-client') return;
  const host = hostReachedBy(server);
  const urlAndHeaders = [server.url, ...server.headers.map(({ value }) => value.node)];
  for (const node of urlAndHeaders.filter((each) => each.type === 'string' && !isPassedAsWritten(server, each))) {
    const names = referencesIn(node.value)
      .map(({ name }) => name)
      .filter((name) => BLANKED_VARIABLES.has(name) && !isForeignHost(name, host));
    if (names.length === 0) continue;
    const message = `Claude Code reads ${listOf([...new Set(names)])} as empty in the URL and headers of server ${quote(server.name)}.`;
    yield { at: node, subject: 'blanked', message, remedy: 'Use a dedicated variable.' };
  }
}
