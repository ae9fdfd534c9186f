import { get, type Node, type Syntax } from '../model/document.js';
import type { Client } from '../model/file.js';
import type { When } from '../model/finding.js';
import type { Declarations, ToolGrant } from '../model/repository.js';
import type { Origin } from './collector.js';
import type { EntryFields } from './entry.js';

/** A file that another one names, and what to read it as. */
export interface Pointer {
  path: string;
  description: ClientDescription;
}

/** Why a client refuses an entry. */
export interface EntryFlaw {
  at: Node;
  cause: string;
  /** Without one it is no fault, as with an entry that only adjusts a server from the user's own settings. */
  remedy?: string;
}

/** All that mcpolint knows about one kind of file that is not one of Claude Code's own. */
export interface ClientDescription extends Client {
  /** Lower-case globs, matched at any depth. */
  files: string[];
  syntax: Syntax;
  /** Paths of keys to the maps of servers; `[]` is the file itself. */
  serversAt: string[][];
  /** The servers may also stand in a list, each with its "name". */
  listsServers?: boolean;
  /** Tells the entries from settings that stand in the same map. */
  isEntry?(member: Node): boolean;
  fields?: Partial<EntryFields>;
  /** When its servers start. By default after a prompt. */
  servers?: When;
  /** Whether an entry switches its own server off. */
  isOff?(entry: Node): boolean;
  flawOf?(entry: Node): EntryFlaw | undefined;
  /** All that is known of the client is second-hand, so what it makes of a faulty file is a guess. */
  isSecondHand?: boolean;
  /**
   * For a file that is mostly about other things: the keys, or dotted paths, that concern MCP. The rest is left alone.
   */
  sections?: string[];
  /** Picks those parts, where keys can't name them. */
  sectionsIn?(root: Node): Node[];
  /** Text that shows a file with a syntax error to have such parts. */
  telltale?: RegExp;
  /** When the hooks under the file's `hooks` key run. Without this it has none. */
  hooks?: When;
  /** The file has `enabledPlugins` and `extraKnownMarketplaces`, as Claude Code's settings do. */
  enablesPlugins?: boolean;
  /** Takes whatever else the file makes the client run. */
  readMore?(found: Declarations, origin: Origin): void;
  pointersIn?(root: Node): Pointer[];
  /** Settings on an entry that approve its tool calls. */
  entryGrants?(entry: Node): (ToolGrant | undefined)[];
  /** Settings elsewhere in the file that do. */
  fileGrants?(root: Node): (ToolGrant | undefined)[];
}

export function describeClient(description: ClientDescription): ClientDescription {
  return description;
}

/** `keys` are those under which the client looks for a command or an address. */
export function definesNothing(entry: Node, keys = ['command', 'url']): EntryFlaw | undefined {
  const definesServer = keys.some((key) => get(entry, key));
  return definesServer ? undefined : { at: entry, cause: 'it has neither a command nor an address' };
}

export function isDisabled(entry: Node): boolean {
  return get(entry, 'disabled')?.value === true;
}

export function isNotEnabled(entry: Node): boolean {
  return get(entry, 'enabled')?.value === false;
}

/** For a client whose syntax for variables is not known, so that no reference is reported as unexpanded. */
export const ANY_EXPANSION: Pick<Client, 'expands' | 'expansionVerified'> = {
  expands: ['braced', 'default', 'bare', 'percent', 'env', 'local-env', 'curly-env', 'editor', 'template', 'nested'],
  expansionVerified: false,
};
