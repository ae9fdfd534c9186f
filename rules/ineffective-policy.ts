import { present } from '../src/model/collections.js';
import { textsOf } from '../src/model/document.js';
import { defineRule, type Report, type RuleContext } from '../src/model/rule.js';
import type { PolicyList } from '../src/model/settings.js';
import { lockedOut } from './policy-audit/allowlists.js';
import { namelessApprovals } from './policy-audit/approvals.js';
import { droppedEntry, idleEntry } from './policy-audit/entries.js';
import { idleKeys } from './policy-audit/keys.js';
import { skippedPermissionRules } from './policy-audit/permissions.js';

function* auditList(list: PolicyList, context: RuleContext): Iterable<Report> {
  const locked = list.kind === 'allow' ? lockedOut(list, context) : undefined;
  if (locked) {
    yield locked;
    return;
  }
  for (const dropped of list.dropped) yield droppedEntry(dropped, list, context);
  for (const entry of list.entries) {
    const report = idleEntry(entry, list, context);
    if (report) yield { ...report, subject: textsOf(entry.node).map(context.show).join(' ') };
  }
}

export default defineRule({
  id: 'ineffective-policy',
  level: 'error',
  summary: 'A policy entry is dropped, can never match, or stands where it does nothing',
  cwe: 693,
  *check(context) {
    for (const settings of context.settings) {
      for (const list of present([settings.allow, settings.deny])) yield* auditList(list, context);
      yield* skippedPermissionRules(settings);
    }
    for (const file of context.files) yield* idleKeys(file);
    yield* namelessApprovals(context);
  },
});
