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
      const vouched = layers.some(({ organisation }) => organisation || !organisationDecides);
      for (const [scope, node] of new Map(server.oauth.scopes.map((word) => [word.text, word.node]))) {
        const asks = `Server ${quote(server.name)} asks for the OAuth scope ${quote(scope)}`;
        const place = { at: node, part: scope, server, subject: scope, variant: host };
        const refusing = layers.find(({ lists }) => !lists.some(({ allows }) => allows(scope)))?.lists[0];
        const breadth = vouched ? undefined : breadthOf(scope, providerHosts);
        if (refusing) {
          const related = [{ at: refusing.node, label: 'the allowed scopes' }];
          yield {
            ...place,
            message: `${asks}, which is outside allowedScopes.`,
            remedy: 'Drop the scope, or have it added to allowedScopes.',
            related,
          };
        } else if (breadth) {
          yield {
            ...place,
            level: breadth.level,
            message: `${asks}, which ${breadth.why}.`,
            remedy: `Ask for less, such as ${breadth.narrower}.`,
          };
        }
      }
    }
  },
});
