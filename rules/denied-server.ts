import { contentOf } from '../src/model/definition.js';
import { defineRule } from '../src/model/rule.js';
import { denialOf } from '../src/model/server.js';
import { quote } from '../src/text/wording.js';

const MATCHED_FIELD = { serverName: 'name', serverUrl: 'URL', serverCommand: 'command' };

export default defineRule({
  id: 'denied-server',
  level: 'error',
  summary: 'A server matches a deniedMcpServers entry',
  confidence: 'very-high',
  looksAt: ['servers'],
  cwe: 829,
  enforcesPolicy: true,
  *check({ servers }) {
    for (const server of servers) {
      const { deniedBy, exclusions } = server.verdict;
      const entry = denialOf(server);
      if (!entry) continue;
      const matched = `${quote(server.name)} is denied by its ${MATCHED_FIELD[entry.matcher.kind]}`;
      const target = server.url ?? server.command[0] ?? server.node;
      yield {
        at: entry.matcher.kind === 'serverName' ? server.node : target,
        server,
        message: deniedBy
          ? `Server ${matched}, so Claude Code blocks it.`
          : `Server ${matched} in a parent project, though Claude Code would not enforce that when started in this folder.`,
        remedy: 'Remove the server, or ask the owner of the policy to change the entry.',
        related: [{ at: entry.node, label: 'denied here' }],
        // unapproved-server leaves a denied server to this rule, so the organisation's say comes along.
        decidedBy: exclusions.map(({ at }) => at),
        variant: contentOf(server),
      };
    }
  },
});
