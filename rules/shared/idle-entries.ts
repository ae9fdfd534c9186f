import { inlineJson, type Node } from '../../src/model/document.js';
import type { Fix } from '../../src/model/fix.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import { type DroppedEntry, LIST_KEYS, type PolicyEntry, type PolicyList } from '../../src/model/settings.js';
import { expand } from '../../src/text/references.js';
import { brief } from '../../src/text/wording.js';
import { cancelledEntry, outrankedName } from './allowlists.js';
import { correctedPattern, whyDead } from './dead-url-patterns.js';
import { serversLike } from './starred-entries.js';

function levelFor({ kind }: Pick<PolicyList, 'kind'>): 'error' | 'warning' {
  return kind === 'deny' ? 'error' : 'warning';
}

function idle(list: PolicyList): string {
  return `This ${LIST_KEYS[list.kind]} entry ${list.kind === 'deny' ? 'blocks' : 'admits'} nothing`;
}

function replacing(item: Node, values: unknown[]): Fix {
  return { safe: false, edits: [{ kind: 'items', node: item, values }] };
}

/** A corrected entry is quoted only if masking would hide nothing of what it was made from. */
function correction(values: object[], isPlain: boolean, otherwise: string): string {
  const written = values.map(inlineJson).join(', ');
  return written && isPlain && brief(written) === written ? `Write ${written}.` : otherwise;
}

export function droppedEntry({ node, cause, meant }: DroppedEntry, list: PolicyList, { isPlain }: RuleContext): Report {
  const values = meant.map((entry) =>
    'serverUrl' in entry && whyDead(String(entry.serverUrl))
      ? { serverUrl: correctedPattern(String(entry.serverUrl), list.kind) ?? entry.serverUrl }
      : entry,
  );
  return {
    at: node,
    subject: cause,
    level: levelFor(list),
    message: `${idle(list)}: Claude Code drops it because ${cause}.`,
    remedy: correction(
      values,
      isPlain(node),
      'Write an object with one key, preferably "serverUrl" or "serverCommand".',
    ),
    fix: values.length > 0 ? replacing(node, values) : undefined,
  };
}

function deadPattern(
  { node }: PolicyEntry,
  pattern: string,
  list: PolicyList,
  { isPlain }: RuleContext,
): Report | undefined {
  const cause = expand(pattern).includes('${') ? undefined : whyDead(expand(pattern));
  if (!cause) return undefined;
  const serverUrl = correctedPattern(pattern, list.kind);
  return {
    at: node,
    message: `${idle(list)}: no URL can match it, because ${cause}.`,
    remedy: correction(
      serverUrl ? [{ serverUrl }] : [],
      isPlain(node),
      'Write one entry a host, as in "*://host:*/*"; only "*" is special.',
    ),
    fix: serverUrl ? { safe: false, edits: [{ kind: 'set', node, value: serverUrl }] } : undefined,
  };
}

/** Names and commands are compared exactly. A `*` that some server really has in that place is no mistake. */
function literalStar(
  { node, matcher }: PolicyEntry,
  list: PolicyList,
  { servers, isPlain }: RuleContext,
): Report | undefined {
  const isName = matcher.kind === 'serverName';
  const pattern = isName ? matcher.name : matcher.kind === 'serverCommand' ? matcher.command.join(' ') : '';
  if (!pattern.includes('*')) return undefined;
  const meant = serversLike(pattern, isName ? 'name' : 'command', servers);
  if (!meant) return undefined;
  const values = meant.map(({ name, command }) => ({
    [matcher.kind]: isName ? name : command.map(({ value }) => value),
  }));
  const quotable = isName || meant.every(({ command }) => command.every(isPlain));
  const general =
    pattern === '*' && list.kind === 'deny'
      ? 'To block every server, set "allowedMcpServers" to [].'
      : 'List each one in full, or match remote servers with "serverUrl".';
  return {
    at: node,
    message: `${idle(list)}: "*" is not a wildcard in ${matcher.kind}.`,
    remedy: correction(pattern === '*' ? [] : values, quotable, general),
  };
}

/** Connectors are listed as `claude.ai NAME`; the other spelling belongs to their tools. */
function connectorSpelling({ node, matcher }: PolicyEntry, list: PolicyList): Report | undefined {
  if (matcher.kind !== 'serverName' || !/^(claude_ai_|mcp__)/.test(matcher.name)) return undefined;
  return {
    at: node,
    message: `${idle(list)}: it is spelt like a tool prefix, which is the name of no connector or server.`,
    remedy: 'Match it by "serverUrl".',
  };
}

/** Why an entry that the client accepts can never match, if it can't. */
function unmatchable(entry: PolicyEntry, list: PolicyList, context: RuleContext): Report | undefined {
  const { matcher } = entry;
  const report =
    matcher.kind === 'serverUrl'
      ? deadPattern(entry, matcher.pattern, list, context)
      : (literalStar(entry, list, context) ?? connectorSpelling(entry, list));
  return report && { ...report, level: levelFor(list) };
}

/** Why an entry that the client keeps has no effect. */
export function idleEntry(entry: PolicyEntry, list: PolicyList, context: RuleContext): Report | undefined {
  const report = unmatchable(entry, list, context);
  if (report || list.kind !== 'allow') return report;
  return cancelledEntry(entry, list, context) ?? outrankedName(entry, list, context);
}
