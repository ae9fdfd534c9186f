import { cached } from '../text/collections.js';
import type { Capability, DeclaredCapability } from './capability.js';
import type { Node, Text } from './document.js';
import type { Status, Transport } from './finding.js';
import type { Word } from './launch.js';
import type { FolderPolicy, PolicyEntry } from './settings.js';

export type Scope =
  | 'project'
  | 'plugin'
  /** A plugin under `.claude/skills`, which needs the approval that project servers need. */
  | 'project-plugin'
  | 'agent'
  | 'user'
  /** From `managed-mcp.json`. */
  | 'managed'
  /** From `managedMcpServers`. */
  | 'provided'
  | 'other-client';

export interface OAuth {
  node?: Node;
  /** Every scope that is written down, whether or not the client reads it there. */
  scopes: Word[];
  /** Whether the client would ask for a fixed set. */
  pinned: boolean;
  /** A `scope` key that the client ignores. */
  misnamed?: Node;
  metadataUrl?: Text;
  disabled: boolean;
}

/**
 * A server as its file declares it, whichever client the file belongs to.
 * Its name is the one that the client registers: `plugin:P:S` for a plugin's.
 */
export interface DeclaredServer extends DeclaredCapability {
  server?: undefined;
  scope: Scope;
  transport: Transport;
  /** The value that states the transport. */
  type?: Text;

  /** Names of variables that the client itself sends as headers. */
  headerVariables: Text[];
  helper?: Text;
  /** Further fields that change what runs, such as `cwd`. */
  context: Node[];
  oauth: OAuth;

  /** A later definition that takes its name. */
  replacedBy?: Node;
}

/** What keeps a server out, short of a deny entry. */
export interface Exclusion {
  kind: 'allowlist' | 'own-entries' | 'parent-allowlist' | 'exclusive' | 'plugin-only';
  at: Node;
}

/** A setting that stops the subagent or the plugin that holds a server. */
export interface Stop {
  status: 'blocked' | 'rejected';
  reason: string;
  node: Node;
}

export interface Verdict {
  status: Status;
  reason: string;
  /** The entry that settled the status. */
  decidedBy?: Node;
  /**
   * The status rests on a `Stop`, which excuses nothing in a change. `claude --agent` still starts a denied subagent,
   * and other people can install a plugin that is off here.
   */
  isStoppedWithHolder?: boolean;
  deniedBy?: PolicyEntry;
  /** A parent project's entry, which the client wouldn't enforce in this folder. */
  deniedAbove?: PolicyEntry;
  /** Everything else that keeps it out, whether or not the client would enforce it here. */
  exclusions: Exclusion[];
  /** Whether an allowlist, here or in a parent project, covers the server. */
  underAllowlist: boolean;
  /** Whether an allowlist admits its command line or address, and not just its name. */
  isTargetListed: boolean;
  /** The setting that spares it the approval prompt. */
  enabledBy?: { node: Node; byName: boolean; managed: boolean };
  rejectedBy?: Node;
}

export interface Server extends DeclaredServer, Capability {
  server?: undefined;
  verdict: Verdict;
  policy: FolderPolicy;
}

/** The address that it reaches, directly or through a bridge. */
export function endpointOf(server: DeclaredCapability): Word | undefined {
  return server.url ? { text: server.url.value, node: server.url } : server.launch.bridge?.url;
}

/** The strings in which a client expands variables. */
export function expandableTexts(server: DeclaredCapability): Text[] {
  const values = [...server.env, ...server.headers].map(({ value }) => value.node);
  return [...(server.url ? [server.url] : []), ...server.command, ...values].filter((node) => node.type === 'string');
}

const headerNodes = new WeakMap<object, Set<Node>>();

/** A subagent's server is given its command line, `env` and URL as they are written. Only its headers are expanded. */
export function isPassedAsWritten({ scope, headers }: DeclaredServer, node: Node): boolean {
  if (scope !== 'agent') return false;
  return !cached(headerNodes, headers, () => new Set(headers.map(({ value }) => value.node))).has(node);
}

/** Whether policy keeps the server itself from starting. */
export function isKeptOut({ status, isStoppedWithHolder }: Verdict): boolean {
  return !isStoppedWithHolder && (status === 'blocked' || status === 'rejected' || status === 'shadowed');
}

export function isManaged({ scope }: DeclaredServer): boolean {
  return scope === 'managed' || scope === 'provided';
}

/** The deny entry that matches it, in its own project or a parent. */
export function denialOf({ verdict }: Server): PolicyEntry | undefined {
  return verdict.deniedBy ?? verdict.deniedAbove;
}
