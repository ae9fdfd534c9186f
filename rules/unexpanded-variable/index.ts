import { defineRule } from '../../src/model/rule.js';
import { expandableTexts } from '../../src/model/server.js';
import { blankedVariables } from './blanked.js';
import { unexpandedFinder } from './expansion.js';
import { intentOf, remoteHostsOf } from './intent.js';
import { passedAsText } from './passed-as-text.js';
import { variableHost } from './variable-host.js';

export default defineRule({
  id: 'unexpanded-variable',
  level: 'warning',
  summary: 'A variable reference does not do what it seems to',
  confidence: 'high',
  fix: 'safe',
  looksAt: ['servers'],
  cwe: 1286,
  *check({ servers, secretsOf, show }) {
    const documents = new Set(servers.map(({ node }) => node.document));
    const withSecrets = new Set([...documents].flatMap(secretsOf).map(({ node }) => node));
    for (const server of servers) {
      const texts = expandableTexts(server).filter(({ value }) => /[$%{]/.test(value));
      if (texts.length === 0) continue;
      const unexpandedIn = unexpandedFinder(server);
      let hosts: string[] | undefined;
      for (const node of texts) {
        const references = withSecrets.has(node) ? [] : unexpandedIn(node);
        if (references.length === 0) continue;
        hosts ??= remoteHostsOf(server);
        const intent = intentOf(references, node, server, hosts);
        yield passedAsText(node, references, server, show(node), intent);
      }
      // In managedMcpServers any expanded reference drops the entry, which invalid-config reports.
      if (server.scope === 'provided') continue;
      yield* blankedVariables(server);
      const host = variableHost(server);
      if (host) yield host;
    }
  },
});
