import type { ShownNames } from './access.js';
import type { Capability, DeclaredCapability } from './capability.js';
import type { Waiver } from './configuration.js';
import type { Document, Node, Span, Text } from './document.js';
import type { Level, RuleSummary } from './finding.js';
import type { Fix } from './fix.js';
import type { Repository } from './repository.js';
import type { Secret } from './secret.js';
import type { DeclaredServer, Server } from './server.js';

export interface Report {
  at: Node;
  /** Narrows the location. By default it is a scalar's value or a container's key. */
  span?: Span;
  /** Narrows it to this word of a string, where the file spells it the same way. */
  part?: string;
  /** By default the server whose entry holds `at`. */
  server?: DeclaredServer;
  /** By default the rule's. */
  level?: Level;
  /** One sentence of fault. */
  message: string;
  /** One sentence of remedy. */
  remedy: string;
  related?: { at: Node; label: string }[];
  /** Policy behind the finding, besides `at` and `related`. The repository can't silence what its organisation decides. */
  decidedBy?: Node[];
  /** Tells apart findings at one key. Part of the public identity, so never a secret. */
  subject?: string;
  /**
   * When this differs from the base's, the finding is new. By default the value at `at`. Never shown. A function spares
   * a full scan the work, since that compares nothing.
   */
  variant?: string | (() => string);
  /** No configured level applies: the content is unknown, so it can't count as clean. */
  unread?: boolean;
  fix?: Fix;
  /** It states how things stand. No change is to blame for it, so against a base it is never new. */
  isStanding?: boolean;
  /** Reports of one file that share this message become one finding, which goes on to list their items. */
  group?: { message: string; item: string; remedy?: string };
  /** The report is left out when the gate has an equally new finding at this node, at the same level or higher. */
  yieldsTo?: Node;
  /** It is the gate's, but an approval in the repository would not take it away. */
  outlastsApproval?: boolean;
  /** A file that it is also about, for a scan of named paths. */
  alsoAbout?: string;
}

export function variantOf({ variant }: Report): string | undefined {
  return typeof variant === 'function' ? variant() : variant;
}

/** How mcpolint was started, which decides what a remedy tells its reader to do. */
export type FrontEnd = 'scan' | 'commit' | 'branch' | 'action';

export interface Base extends Repository {
  /** The same capability at the base, also when it was renamed or moved. */
  counterpartOf(server: DeclaredServer): Server | undefined;
  counterpartOf(capability: DeclaredCapability): Capability | undefined;
  /** For each folder that a project's servers or files moved to, the folder that they left. */
  formerFolders: ReadonlyMap<string, string>;
}

export interface RuleContext extends Repository {
  /** Present when a change is being judged. */
  base?: Base;
  /** Whether the whole repository was read, not just some named paths. */
  complete: boolean;
  frontEnd: FrontEnd;
  /** Each rule's own highest level. */
  defaultLevels: ReadonlyMap<string, Level>;
  secretsOf: (document: Document) => Secret[];
  /** A string's value with everything that could be a credential hidden. */
  show: (node: Text) => string;
  /** Whether masking would hide nothing of the value, so that text made from it may be quoted. */
  isPlain: (node: Node) => boolean;
  /** The URL or command line, masked. */
  showTarget: (capability: DeclaredCapability) => string;
  namesIn: (capability: Capability) => ShownNames;
  /** Waivers that no finding had a use for. Only a rule that looks at waivers may ask. */
  unusedWaivers: () => Waiver[];
}

/** What a rule can look at. `grants` are the settings that approve tool calls. */
export type RuleInput = 'files' | 'servers' | 'commands' | 'variables' | 'plugins' | 'settings' | 'grants' | 'waivers';

export interface Rule extends RuleSummary {
  /** It is skipped where there is none of these. A rule that looks at waivers runs after all that don't. */
  looksAt: readonly RuleInput[];
  /** It compares with a base, and is silent without one. */
  needsBase?: boolean;
  /** Some of its findings need a base, so a full scan can't tell that a waiver of it is unused. */
  mayNeedBase?: boolean;
  /** It reports that a capability is there or has changed, which other reports can give way to. */
  isGate?: boolean;
  /** It reports what policy keeps out, so stricter policy alone can make its findings new. */
  enforcesPolicy?: boolean;
  /** Something in another project can take one of its findings away or lower it, so it needs them all to be read. */
  looksAcrossProjects?: boolean;
  /** Its findings are about a file's text, and are no worse for the file coming into use. */
  isAboutText?: boolean;
  /** Its errors are harmless while the client skips the server, so no fix may mend such a server's entry. */
  forbidsWaking?: boolean;
  check(context: RuleContext): Iterable<Report>;
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

export function summaryOfRule({ id, level, summary, confidence, fix, cwe }: Rule): RuleSummary {
  return { id, level, summary, confidence, fix, cwe };
}
