import type { Node, Text } from './document.js';
import type { ConfigFile } from './file.js';
import type { CapabilityForm, When } from './finding.js';
import type { Assignment, Launch } from './launch.js';
import { ROLES } from './roles.js';
import type { DeclaredServer, Server } from './server.js';

/** Which rule asks for its approval. */
export type CapabilityKind = 'server' | 'command' | 'variable' | 'plugin';

/** What a capability runs or reaches, in the form that an approval stores. */
export type Definition = Record<string, unknown>;

/** Something that moves up this scale comes into play. */
export const READINESS: Record<When, number> = { never: 0, installed: 1, use: 2, prompt: 2, unasked: 3 };

/** A plugin whose parts this repository declares. */
export interface HeldPlugin {
  name: string;
  folder: string;
  /** Set when the repository itself loads it: the project that does, and the setting if it takes one. */
  enabledIn?: { folder: string; setting?: Node; marketplaceSource?: Node };
  /** Other projects than that one enable it too. */
  hasSeveralProjects?: boolean;
  /** Each `PLUGIN@MARKETPLACE` under which the repository's marketplaces list it. */
  ids?: string[];
}

/** Anything that a file makes an agent run or reach, as that file declares it. */
export interface DeclaredCapability {
  kind: CapabilityKind;
  form: CapabilityForm;
  /** What `approve` calls it: a server's name, a hook's event, a setting's key, a variable or a plugin's id. */
  name: string;
  /** The subject of a sentence, such as "A PreToolUse hook". */
  label: string;
  file: ConfigFile;
  /** Where the client would be started. */
  folder: string;
  /** Where a finding about it is placed. */
  node: Node;
  /** The program and its arguments, or one line of shell text. For a variable or a plugin, its value or its source. */
  command: Text[];
  url?: Text;
  cwd?: Text;
  env: Assignment[];
  headers: Assignment[];
  launch: Launch;
  /** When it runs, as far as its own file says. Settings elsewhere can change that. */
  timing: When;
  /** Completes "It runs …", as "when a session starts" does. */
  occasion: string;
  /** The fault for which the client skips it. */
  skipped?: string;
  plugin?: HeldPlugin;
  /** The server that a helper or a variable rides on. */
  server?: DeclaredServer;
  /** All that counts as its definition. A server's is made from its entry when it is asked for. */
  fields?: Definition;
  /** The nodes besides `node` from which the fields are copied. */
  sources?: Node[];
  /** It is a hook that can stop a tool call. */
  isGuard?: boolean;
  /** What a variable does. It completes "The variable …". */
  effect?: string;
  /** What limits a hook to some calls. */
  matcher?: Node;
  /** For an enabled plugin, the entry that declares its marketplace, if the repository has one. */
  marketplace?: Node;
}

/** A capability, with what the settings around it make of it. */
export interface Capability extends DeclaredCapability {
  when: When;
  server?: Server;
  /** Values that the repository's settings give to variables that it refers to. */
  settingsVariables: Assignment[];
}

export function isServer(capability: Capability): capability is Server;
export function isServer(capability: DeclaredCapability): capability is DeclaredServer;
export function isServer({ kind }: DeclaredCapability): boolean {
  return kind === 'server';
}

/** The server that it is, or rides on. */
export function serverOf(capability: DeclaredCapability): DeclaredServer | undefined {
  return isServer(capability) ? capability : capability.server;
}

/** What a repository brings in, as opposed to what an administrator deploys or one user keeps. */
export function needsReview({ file }: DeclaredCapability): boolean {
  return !ROLES[file.role].isManaged && file.role !== 'user-state';
}

/** Whether the client would start it at all. */
export function canRun({ when, skipped }: Capability): boolean {
  return when !== 'never' && skipped === undefined;
}

/** The project in which it runs. A plugin that the repository enables runs in the project that enables it. */
export function projectOf({ plugin, folder }: DeclaredCapability): string {
  return plugin?.enabledIn?.folder ?? folder;
}
