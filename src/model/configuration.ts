import type { Matcher } from '../text/wildcard.js';
import type { Approvals } from './approvals.js';
import type { Node, Text } from './document.js';
import type { ConfigFile } from './file.js';
import type { Level } from './finding.js';

export const CONFIGURATION_FILE = '.mcpolint.json';

export type ConfiguredLevel = Level | 'off';

export interface Waiver {
  node: Node;
  rule: string;
  /** A name pattern. */
  server: string;
  expired: boolean;
  /** As written under `files`. */
  globs: string[];
  coversFile: Matcher;
  coversServer: Matcher;
  coversKey: Matcher;
}

export interface ScopeAllowance {
  node: Node;
  matchesHost: Matcher;
  allows: Matcher;
}

/** One configuration file. */
export interface Layer {
  root: Node;
  /** Named by `--config`, as opposed to found in the repository. */
  organisation: boolean;
  managed: Text[];
  excludes: Matcher;
  levels: Map<string, ConfiguredLevel>;
  allowedScopes: ScopeAllowance[];
  requirePinned: boolean;
  approved?: Approvals;
  waivers: Waiver[];
}

/** The organisation's layer, if any, comes first. */
export type Configuration = readonly Layer[];

export function organisationSetsLevel(configuration: Configuration, rule: string): boolean {
  return configuration.some(({ organisation, levels }) => organisation && levels.has(rule));
}

export function isExcludedBy(layers: Configuration, { origins, external }: ConfigFile): boolean {
  return !external && layers.some((layer) => origins.every((path) => layer.excludes(path)));
}

/** Empty when the configuration keeps no record at all, so that servers need none. */
export function approvalsIn(configuration: Configuration): Approvals[] {
  return configuration.flatMap(({ approved }) => approved ?? []);
}
