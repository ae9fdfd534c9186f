import type { Node, Span } from './document.js';

/** A change to a document, stated without regard to its syntax or layout. */
export type Edit =
  | { kind: 'set'; node: Node; value: unknown }
  | { kind: 'rename'; node: Node; key: string }
  | { kind: 'insert'; node: Node; key: string; value: string }
  /** Replaces part of a string with text that needs no escaping. */
  | { kind: 'splice'; node: Node; span: Span; text: string }
  /** Puts several items in the place of one. */
  | { kind: 'items'; node: Node; values: unknown[] }
  /** Respells variable references inside a string. */
  | { kind: 'references'; node: Node; replacements: ReadonlyMap<string, string> };

export interface Fix {
  /** Safe fixes keep what the author plainly meant. */
  safe: boolean;
  edits: Edit[];
  /** What the user still has to do. */
  followUp?: string;
}
