import { type Definition, normalise } from './definition.js';
import { canonical, type Node } from './document.js';

/** A server's definition, under its file and its name. */
export interface Approvable {
  file: string;
  name: string;
  definition: Definition;
}

/** One definition under `approved`, as it is written there. */
export interface ApprovalRecord extends Approvable {
  node: Node;
}

/** The `approved` of one configuration. */
export interface Approvals {
  readonly records: readonly ApprovalRecord[];
  /** The records that approve the server. */
  recordsFor(server: Approvable): ApprovalRecord[];
  /** Whether a record of another revision stands here too. */
  hasRecord(record: Approvable): boolean;
  /** For each recent record under the server's file and name, the fields in which the server differs from it. */
  differencesFrom(server: Approvable): string[][];
}

export function fileAndNameOf({ file, name }: Approvable): string {
  return `${file}\0${name}`;
}

/** Equal for equal definitions under one file and name. */
export function approvalKey(approvable: Approvable): string {
  return `${fileAndNameOf(approvable)}\0${canonical(normalise(approvable.definition))}`;
}
