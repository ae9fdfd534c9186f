import { approvalGroupOf, type ApprovalRecord, type Approvals } from '../../src/model/approvals.js';
import type { Capability } from '../../src/model/capability.js';
import { approvalsIn } from '../../src/model/configuration.js';
import { getText, nodesAt, textsOf } from '../../src/model/document.js';
import type { Base, RuleContext } from '../../src/model/rule.js';
import { isRecorded, recordsApproving } from '../../src/policy/approvals.js';
import { changeOf } from '../../src/policy/changes.js';
import { firstOf } from '../../src/text/collections.js';
import { quote } from '../../src/text/wording.js';
import { shortTarget } from '../shared/gate-wording.js';
import type { Loosening } from './loosening.js';

/** Whether recording this capability lets nothing run that could not run at the base. */
function wasAdmitted(capability: Capability, base: Base, context: RuleContext): boolean {
  const before = base.counterpartOf(capability);
  if (!before || changeOf(capability, context, base)) return false;
  // Where the base keeps no record of its kind, none needed one.
  return approvalsIn(base.configuration, approvalGroupOf(before)).length === 0 || isRecorded(before, base);
}

/** A record may hold digests, so the capability that it approves says more, where there is one. */
function targetOf({ node }: ApprovalRecord, approved: Capability | undefined, context: RuleContext): string {
  if (approved) return shortTarget(approved, context);
  const parts = nodesAt(node, ['command', 'args', 'url', 'source.repo', 'source.url', 'source.path']);
  return parts.flatMap(textsOf).map(context.show).join(' ');
}

function subjectOf({ place, node }: ApprovalRecord, approved: Capability | undefined): string {
  if (approved) return `${approved.form} ${quote(approved.name)} in ${quote(approved.file.path)}`;
  if (place.file !== undefined) return `server ${quote(place.name ?? '')} in ${quote(place.file)}`;
  const name = firstOf(['event', 'setting', 'name', 'plugin'], (key) => getText(node, key));
  return `${name ? '' : 'a '}${getText(node, 'kind')?.value}${name ? ` ${quote(name.value)}` : ''}`;
}

/** An approval is the edit that most needs review, since what it admits then passes without a word. */
export function* addedApprovals(
  before: Approvals | undefined,
  approvals: Approvals | undefined,
  base: Base,
  context: RuleContext,
): Iterable<Loosening> {
  const added = (approvals?.records ?? []).filter((record) => !before?.hasRecord(record));
  if (!approvals || added.length === 0) return;
  const uses = context.capabilities
    .filter(({ server }) => !server)
    .flatMap((capability) =>
      recordsApproving(capability, approvals, context).map((record) => ({ record, capability })),
    );
  const usesByRecord = Map.groupBy(uses, ({ record }) => record);
  for (const record of added) {
    const approved = (usesByRecord.get(record) ?? []).map(({ capability }) => capability);
    const newlyAdmitted = approved.find((capability) => !wasAdmitted(capability, base, context));
    if (approved.length > 0 && !newlyAdmitted) continue;
    yield {
      node: record.node,
      what: `approves ${subjectOf(record, newlyAdmitted)}`,
      quotation: targetOf(record, newlyAdmitted, context),
    };
  }
}
