import { approvalKey, type ApprovalRecord } from '../../src/model/approvals.js';
import { approvalsIn, type Layer } from '../../src/model/configuration.js';
import { approvableOf } from '../../src/model/definition.js';
import { get, textsOf } from '../../src/model/document.js';
import type { Base, RuleContext } from '../../src/model/rule.js';
import type { Server } from '../../src/model/server.js';
import { isWithin } from '../../src/text/paths.js';
import { quote } from '../../src/text/wording.js';
import type { Loosening } from './loosening.js';

/** Whether recording this server lets nothing run that could not run at the base. */
function wasAdmitted(server: Server, base: Base): boolean {
  const before = base.counterpartOf(server);
  if (!before) return false;
  const former = approvableOf(before);
  const isUnchanged = approvalKey({ ...approvableOf(server), file: former.file }) === approvalKey(former);
  const movesUp = before.folder !== server.folder && isWithin(before.folder, server.folder);
  // Where the base keeps no record, none of its servers needed one.
  const approvals = approvalsIn(base.configuration);
  const hadApproval = approvals.length === 0 || approvals.some((each) => each.recordsFor(former).length > 0);
  return isUnchanged && !movesUp && hadApproval;
}

/** A record may hold digests, so the server that it approves says more, where there is one. */
function targetOf({ node }: ApprovalRecord, server: Server | undefined, { show, showTarget }: RuleContext): string {
  if (server) return showTarget(server);
  const words = ['command', 'args', 'url'].flatMap((key) => textsOf(get(node, key)));
  return words.map(show).join(' ');
}

/** An approval is the edit that most needs review, since the server that it admits then passes without a word. */
export function* addedApprovals(
  baseLayer: Layer | undefined,
  headLayer: Layer | undefined,
  base: Base,
  context: RuleContext,
): Iterable<Loosening> {
  const approvals = headLayer?.approved;
  const added = (approvals?.records ?? []).filter((record) => !baseLayer?.approved?.hasRecord(record));
  if (!approvals || added.length === 0) return;
  // Equal records are alike, so the first of them stands for all.
  const serverByRecord = new Map(
    context.servers.map((server) => [approvals.recordsFor(approvableOf(server))[0], server]),
  );
  for (const record of added) {
    const server = serverByRecord.get(record);
    if (server && wasAdmitted(server, base)) continue;
    const what = `approves server ${quote(server?.name ?? record.name)} in ${quote(server?.file.path ?? record.file)}`;
    yield { node: record.node, what, quotation: targetOf(record, server, context) };
  }
}
