import { type DeclaredCapability, type Definition, serverOf } from './capability.js';
import type { Node } from './document.js';

/** The two keys of a configuration that hold approvals. */
export const APPROVAL_KEYS = { servers: 'approved', others: 'approvedCapabilities' } as const;

export type ApprovalGroup = keyof typeof APPROVAL_KEYS;

export const APPROVAL_GROUPS: readonly ApprovalGroup[] = ['servers', 'others'];

/** Where a definition stood when it was reviewed. A server's record has the first two, and any other the last two. */
export interface Place {
  file?: string;
  name?: string;
  /** Only where the folder decides what runs. */
  folder?: string;
  /** Only where it did not run unasked. */
  when?: string;
}

export interface Approvable {
  place: Place;
  definition: Definition;
}

/** One reviewed definition, as it is written in a configuration. */
export interface ApprovalRecord extends Approvable {
  node: Node;
}

/** The approvals under one key of one configuration. */
export interface Approvals {
  readonly records: readonly ApprovalRecord[];
  /** The records of this definition, wherever they were made. */
  recordsOf(definition: Definition): ApprovalRecord[];
  /** Whether a record's text stands for this one, spelt out or as a digest. */
  spells(recorded: string, text: string): boolean;
  /** Whether a record of another revision stands here too. */
  hasRecord(record: Approvable): boolean;
  /** For each recent record that was made in the same place, the fields in which the definition differs from it. */
  differencesFrom(approvable: Approvable): string[][];
}

/** A helper or a variable that rides on a server is a part of that server's record. */
export function approvalGroupOf(capability: DeclaredCapability): ApprovalGroup {
  return serverOf(capability) ? 'servers' : 'others';
}
