import { isText } from '../src/model/document.js';
import { defineRule } from '../src/model/rule.js';
import { listOf, quote } from '../src/text/wording.js';

const READS =
  /^(get|list|read|search|find|query|describe|show|view|fetch|lookup|resolve|check|status|info|tree|log|diff|help|docs?|documentation|sequentialthinking)$/;
const WRITES =
  /^(write|create|delete|remove|update|edit|run|exec|execute|send|push|merge|move|set|add|drop|sql|insert|replace|patch|put|post|clear|reset|kill|install|deploy|click)$/;

/** Splits both `list_files` and `listFiles`. */
const WORD_BOUNDARY = /[\W_]+|(?<=[a-z])(?=[A-Z])/;

/** Going by its name, as nothing else is known of it. */
function onlyReads(tool: string): boolean {
  const words = tool.split(WORD_BOUNDARY).map((word) => word.toLowerCase());
  return words.some((word) => READS.test(word)) && !words.some((word) => WRITES.test(word));
}

export default defineRule({
  id: 'broad-tool-approval',
  level: 'warning',
  summary: "A server's tools, or all tools, run without a prompt",
  confidence: 'medium',
  looksAt: ['grants'],
  cwe: 862,
  *check({ toolGrants }) {
    for (const { at, server, effect, tools } of toolGrants) {
      const actingTools = tools?.filter((tool) => !onlyReads(tool));
      if (actingTools?.length === 0) continue;
      const rule = at.key === undefined && isText(at) ? at.value : undefined;
      const owner = server ? ` on server ${quote(server.name)}` : '';
      const setting = rule === undefined ? quote(at.key ?? '') + owner : `The rule ${quote(rule)}`;
      const examples = actingTools ? `, among them ${listOf(actingTools.slice(0, 3).map(quote))}` : '';
      yield {
        at,
        server,
        subject: rule,
        message: `${setting} ${effect} without asking${examples}.`,
        remedy: 'Approve in advance only single tools that change nothing.',
      };
    }
  },
});
