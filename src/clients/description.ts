import type { Node, Syntax } from '../model/document.js';
import type { Client } from '../model/file.js';
import type { ToolGrant } from '../model/repository.js';
import type { EntryFields } from './entry.js';

/** All that mcpolint knows about a client other than Claude Code. */
export interface ClientDescription extends Client {
  /** Lower-case globs, matched at any depth. */
  files: string[];
  syntax: Syntax;
  /** Paths of keys to the map of servers; `[]` is the file itself. The first that holds entries counts. */
  serversAt: string[][];
  fields?: Partial<EntryFields>;
  /**
   * For a file that is mostly about other things: the keys, or dotted paths, that concern MCP. The rest is left alone.
   */
  sections?: string[];
  /** Settings on an entry that approve its tool calls. */
  entryGrants?(entry: Node): (ToolGrant | undefined)[];
  /** Settings elsewhere in the file that do. */
  fileGrants?(root: Node): (ToolGrant | undefined)[];
}

export function describeClient(description: ClientDescription): ClientDescription {
  return description;
}
