import type { Node, Syntax } from '../model/document.js';
import type { Client } from '../model/file.js';
import type { When } from '../model/finding.js';
import type { Declarations, ToolGrant } from '../model/repository.js';
import type { Origin } from './collector.js';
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
  /** Picks those parts, where keys can't name them. */
  sectionsIn?(root: Node): Node[];
  /** Text that shows a file with a syntax error to have such parts. */
  telltale?: RegExp;
  /** The client starts a trusted project's servers with no prompt of their own. */
  startsServersUnasked?: boolean;
  /** A member of an entry, and the value with which it switches the server off. */
  offSwitches?: [key: string, value: boolean][];
  /** When the hooks under the file's `hooks` key run. Without this it has none. */
  hooks?: When;
  /** The file has `enabledPlugins` and `extraKnownMarketplaces`, as Claude Code's settings do. */
  enablesPlugins?: boolean;
  /** Takes whatever else the file makes the client run. */
  readCommands?(found: Declarations, origin: Origin): void;
  /** Settings on an entry that approve its tool calls. */
  entryGrants?(entry: Node): (ToolGrant | undefined)[];
  /** Settings elsewhere in the file that do. */
  fileGrants?(root: Node): (ToolGrant | undefined)[];
}

export function describeClient(description: ClientDescription): ClientDescription {
  return description;
}
