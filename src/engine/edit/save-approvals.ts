import { splicesToward } from '../../document/edits.js';
import { parseText } from '../../document/parse.js';
import { emptyObject } from '../../document/tree.js';
import { type Approvable, APPROVAL_KEYS, type ApprovalGroup } from '../../model/approvals.js';
import type { Definition } from '../../model/capability.js';
import { CONFIGURATION_FILE } from '../../model/configuration.js';
import { normalise } from '../../model/definition.js';
import type { Document } from '../../model/document.js';
import { ScanError } from '../../model/error.js';
import { applySplices } from '../../model/splices.js';
import { rewrite } from '../../source/rewrite.js';

/** By file, then by server name. */
type Approved = Record<string, Record<string, Definition[]>>;

function byFileAndName(records: readonly Approvable[]): Approved {
  const approved: Approved = emptyObject();
  for (const { place, definition } of records) {
    const { file = '', name = '' } = place;
    const byName = (approved[file] ??= emptyObject());
    (byName[name] ??= []).push(definition);
  }
  return approved;
}

function asWritten(group: ApprovalGroup, records: readonly Approvable[]): unknown {
  if (group === 'servers') return byFileAndName(records);
  return records.map(({ definition, place }) => normalise({ ...definition, ...place }));
}

/** Writes each group's records under its key, and leaves the rest of the configuration as it is. */
export async function saveApprovals(
  root: string,
  stored: Document | undefined,
  groups: ReadonlyMap<ApprovalGroup, readonly Approvable[]>,
): Promise<void> {
  const path = stored?.path ?? CONFIGURATION_FILE;
  const document = stored?.root.type === 'object' ? stored : await parseText(path, 'json', '{}\n');
  const written = [...groups].map(([group, records]) => [APPROVAL_KEYS[group], asWritten(group, records)] as const);
  const configuration = { ...(document.root.value as object), ...Object.fromEntries(written) };
  const text = applySplices(document.text, splicesToward(document.root, configuration));
  const { refusal } = await parseText(path, 'json', text);
  if (refusal) throw new ScanError(`cannot write ${path}: it could no longer be read, because ${refusal.cause}`);
  rewrite(root, path, stored?.text ?? '', text);
}
