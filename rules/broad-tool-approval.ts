import { type Document, isText } from '../src/model/document.js';
import { type Base, defineRule } from '../src/model/rule.js';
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

const LENGTH_COMPARED = 1000;

/** A skill is known again by its path, or after a move or a rename by its folder's name or its instructions. */
function marksOf({ path, text, end }: Document): string[] {
  return [path, path.split('/').slice(-2).join('/'), text.slice(end, end + LENGTH_COMPARED)];
}

/** Returns a test of whether the same skill could already run any command at the base. */
function grantedAt(base: Base | undefined): (skill: Document) => boolean {
  const common = (base?.toolGrants ?? []).filter(({ isCommon }) => isCommon);
  const marks = new Set([...new Set(common.map(({ at }) => at.document))].flatMap(marksOf));
  return (skill) => marksOf(skill).some((mark) => marks.has(mark));
}

const WIDE_GRANTS = {
  servers: {
    message: 'These rules let every tool of a server run without asking',
    remedy: 'Approve in advance only single tools that change nothing.',
  },
  commands: {
    message: 'These rules let any command run without asking',
    remedy: 'Allow whole command lines, as in "Bash(npm test)", and not a shell or an interpreter with any arguments.',
  },
  disk: {
    message: 'These entries open the whole disk or home folder to the agent without asking',
    remedy: 'Name only the folders that the project needs.',
  },
};

export default defineRule({
  id: 'broad-tool-approval',
  level: 'warning',
  summary: "Any command, the whole disk or all of a server's tools need no prompt",
  confidence: 'medium',
  looksAt: ['grants'],
  cwe: 862,
  *check({ toolGrants, base }) {
    const wasGranted = grantedAt(base);
    for (const { at, server, effect, tools, opens, isCommon, plugin } of toolGrants) {
      const isOnlyOffered = plugin !== undefined && !plugin.enabledIn;
      if (isCommon && (!base || isOnlyOffered || wasGranted(at.document))) continue;
      const actingTools = tools?.filter((tool) => !onlyReads(tool));
      if (actingTools?.length === 0) continue;
      const isListed = at.key === undefined || at.key === 'allowed-tools';
      const wide = WIDE_GRANTS[opens ?? 'servers'];
      const rule = isListed && isText(at) ? at.value : undefined;
      const owner = server ? ` on server ${quote(server.name)}` : '';
      const setting = rule === undefined ? quote(at.key ?? '') + owner : `The rule ${quote(rule)}`;
      const examples = actingTools ? `, among them ${listOf(actingTools.slice(0, 3).map(quote))}` : '';
      yield {
        at,
        server,
        subject: rule,
        message: `${setting} ${effect} without asking${examples}.`,
        remedy: wide.remedy,
        yieldsTo: at,
        group: opens || at.key === 'allowed-tools' ? { message: wide.message, item: rule ?? '' } : undefined,
      };
    }
  },
});
