import { organisationSetsLevel } from '../../src/model/configuration.js';
import { defineRule } from '../../src/model/rule.js';
import { quote } from '../../src/text/wording.js';
import { hostIn, hostReachedBy } from '../shared/addresses.js';
import { breadthOf } from './scopes.js';

const ID = 'broad-oauth-scope';

export default defineRule({
  id: ID,
  level: 'error',
  summary: 'A server asks for a wildcard, administrative or account-wide OAuth scope',
  confidence: 'high',
  looksAt: ['servers'],
  cwe: 272,
  *check({ servers, configuration }) {
    const organisationDecides = organisationSetsLevel(configuration, ID);
    for (const server of servers.filter(({ oauth }) => oauth.scopes.length > 0)) {
      const host = hostReachedBy(server);
      const providerHosts = [host, hostIn(server.oauth.metadataUrl?.value)];
      const layers = configuration
        .map(({ organisation, allowedScopes }) => ({
          organisation,
          lists: allowedScopes.filter(({ matchesHost }) => matchesHost(host)),
        }))
        .filter(({ lists }) => lists.length > 0);
      // A list of allowed scopes replaces our judgement, but a repository's can't overrule its organisation.
      const isVouchedFor = layers.some(({ organisation }) => organisation || !organisationDecides);
      const nodesByScope = new Map(server.oauth.scopes.map((word) => [word.text, word.node]));
      for (const [scope, node] of nodesByScope) {
        const asks = `Server ${quote(server.name)} asks for the OAuth scope ${quote(scope)}`;
        const common = { at: node, part: scope, server, subject: scope, variant: host };
        const refusingLayer = layers.find(({ lists }) => !lists.some(({ allows }) => allows(scope)));
        const refusingList = refusingLayer?.lists[0];
        const breadth = isVouchedFor ? undefined : breadthOf(scope, providerHosts);
        if (refusingList) {
          const related = [{ at: refusingList.node, label: 'the allowed scopes' }];
          yield {
            ...common,
            message: `${asks}, which is outside allowedScopes.`,
            remedy: 'Drop the scope, or have it added to allowedScopes.',
            related,
          };
        } else if (breadth) {
          yield {
            ...common,
            level: breadth.level,
            message: `${asks}, which ${breadth.why}.`,
            remedy: `Ask for less, such as ${breadth.narrower}.`,
          };
        }
      }
    }
  },
});
