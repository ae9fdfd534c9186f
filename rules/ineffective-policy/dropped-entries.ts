import type { Report, RuleContext } from '../../src/model/rule.js';
import type { DroppedEntry, ListKind, PolicyList } from '../../src/model/settings.js';
import { correctedPattern, whyDead } from '../shared/dead-url-patterns.js';
import { correctionRemedy, doesNothing, idleEntryLevel } from '../shared/idle-entries.js';

/** The client would keep an entry whose URL pattern is dead, but it would still match nothing. */
function withWorkingPattern(entry: object, kind: ListKind): object {
  if (!('serverUrl' in entry)) return entry;
  const pattern = String(entry.serverUrl);
  return whyDead(pattern) ? { serverUrl: correctedPattern(pattern, kind) ?? entry.serverUrl } : entry;
}

export function droppedEntry({ node, cause, meant }: DroppedEntry, list: PolicyList, { isPlain }: RuleContext): Report {
  const values = meant.map((entry) => withWorkingPattern(entry, list.kind));
  const generalRemedy = 'Write an object with one key, preferably "serverUrl" or "serverCommand".';
  return {
    at: node,
    subject: cause,
    level: idleEntryLevel(list),
    message: `${doesNothing(list)}: Claude Code drops it because ${cause}.`,
    remedy: correctionRemedy(values, isPlain(node), generalRemedy),
    fix: values.length > 0 ? { safe: false, edits: [{ kind: 'items', node, values }] } : undefined,
  };
}
