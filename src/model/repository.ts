import type { Configuration } from './configuration.js';
import type { Node, Span, Text } from './document.js';
import type { ConfigFile } from './file.js';
import type { Fix } from './fix.js';
import type { Launch } from './launch.js';
import type { DeclaredServer, Server } from './server.js';
import type { FolderPolicy, Settings } from './settings.js';

/** Something that a client skips. */
export interface Fault {
  at: Node;
  span?: Span;
  server?: DeclaredServer;
  /** Tells apart faults at one node. */
  subject?: string;
  message: string;
  remedy: string;
  /** The client's reaction is not confirmed by its vendor. */
  unverified?: boolean;
  fix?: Fix;
}

/** A command outside a server's own launch: a hook or a helper. */
export interface Helper {
  /** Such as "A PreToolUse hook". */
  label: string;
  node: Text;
  server?: DeclaredServer;
  launch: Launch;
}

/** A setting under which tool calls go ahead without a prompt. */
export interface ToolGrant {
  at: Node;
  server?: DeclaredServer;
  /** Completes "… without asking". */
  effect: string;
  /** The tools that it is limited to. */
  tools?: string[];
}

/** What the files of one revision declare. */
export interface Declarations {
  files: ConfigFile[];
  servers: DeclaredServer[];
  settings: Settings[];
  faults: Fault[];
  helpers: Helper[];
  /** Addresses that hooks post to. */
  hookUrls: Text[];
  toolGrants: ToolGrant[];
  /** Folders with `.mcp.json` or `.claude/`. */
  projects: Set<string>;
  /** By folder, the packages that its `package.json` installs. */
  dependencies: Map<string, Set<string>>;
  /** An ignored `.mcp.json` at the root declares servers that weren't read. */
  hasIgnoredServers: boolean;
}

/** One revision, with the verdicts that a policy gives it. */
export interface Repository extends Omit<Declarations, 'servers'> {
  servers: Server[];
  /** The one in force, which for a change can be the base's. */
  configuration: Configuration;
  ownConfiguration: Configuration;
  /** By the revision's own files. */
  policyAt: (folder: string) => FolderPolicy;
}
