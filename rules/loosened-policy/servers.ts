import type { Base } from '../../src/model/rule.js';
import { isManaged, type Server } from '../../src/model/server.js';
import { quote } from '../../src/text/wording.js';
import type { Loosening } from './loosening.js';

/** Servers that policy edits let load without a prompt, which no other rule sees as new. */
export function* loosenedServers(base: Base, servers: readonly Server[], hasApprovals: boolean): Iterable<Loosening> {
  for (const server of servers.filter(({ verdict }) => verdict.status === 'loads')) {
    const before = base.counterpartOf(server);
    const { enabledBy, underAllowlist } = server.verdict;
    const becameManaged = isManaged(server) && !(before && isManaged(before));
    const askedHereBefore = before?.verdict.status === 'asks' && before.folder === server.folder;
    if (becameManaged) {
      yield {
        node: server.node,
        what: `adds the managed server ${quote(server.name)}, which needs no allowlist entry or approval`,
      };
    } else if (enabledBy?.byName && !underAllowlist && !hasApprovals && askedHereBefore) {
      const what = `removes the prompt for the unapproved server ${quote(server.name)}`;
      yield { node: enabledBy.node, what, yieldsTo: server.node };
    }
  }
}
