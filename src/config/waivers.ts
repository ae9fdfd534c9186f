import {
  type Configuration,
  type ConfiguredLevel,
  type Layer,
  organisationSetsLevel,
  type Waiver,
} from '../model/configuration.js';
import { type Level, SEVERITY } from '../model/finding.js';
import type { Rule } from '../model/rule.js';
import { cached, groupBy } from '../text/collections.js';
import { GlobIndex, plainGlob } from './glob-index.js';

/** The layers that may lower, waive or exclude a finding. The repository's has no say where the organisation has spoken. */
export function layersWithSay(configuration: Configuration, rule: string, decidedByOrganisation: boolean): Layer[] {
  const bound = decidedByOrganisation || organisationSetsLevel(configuration, rule);
  return configuration.filter(({ organisation }) => organisation || !bound);
}

/** Any layer may raise a level. */
export function levelOf(
  configuration: Configuration,
  withSay: readonly Layer[],
  rule: string,
  own: Level,
): ConfiguredLevel {
  return configuration.reduce<ConfiguredLevel>((level, layer) => {
    const configured = layer.levels.get(rule) ?? level;
    return withSay.includes(layer) || SEVERITY[configured] > SEVERITY[level] ? configured : level;
  }, own);
}

/** The rule's level apart from any one finding. */
export function ruleLevel(configuration: Configuration, { id, level }: Rule): ConfiguredLevel {
  return levelOf(configuration, layersWithSay(configuration, id, false), id, level);
}

/** What a waiver is matched against. */
export interface Waivable {
  /** All the paths by which clients reach the text. */
  files: string[];
  server?: string;
  key: string;
}

/** One layer's waivers, arranged so that thousands of them, for as many servers or files, stay quick to search. */
class WaiverIndex {
  private readonly byServer = new Map<string, GlobIndex<Waiver>>();
  private readonly byServerAndFiles = new Map<string, Waiver[]>();

  constructor({ waivers }: Layer) {
    const inForce = waivers.filter(({ expired }) => !expired);
    const groups = groupBy(inForce, ({ rule, server }) => `${rule} ${server.includes('*') ? '*' : server}`);
    for (const [group, members] of groups) {
      const entries = members.flatMap((item) =>
        (item.globs.length > 0 ? item.globs : ['**']).map((glob) => ({ glob: plainGlob(glob), item })),
      );
      this.byServer.set(group, new GlobIndex(entries));
    }
  }

  covering(rule: string, { files, server = '', key }: Waivable): Waiver[] {
    const candidates = [...new Set(['*', server])].flatMap((name) => this.forFiles(`${rule} ${name}`, files));
    return candidates.filter(({ coversServer, coversKey }) => coversServer(server) && coversKey(key));
  }

  private forFiles(group: string, files: string[]): Waiver[] {
    const index = this.byServer.get(group);
    if (!index) return [];
    return cached(this.byServerAndFiles, [group, ...files].join('\0'), () =>
      index.candidatesFor(files[0] ?? '').filter(({ coversFile }) => files.every(coversFile)),
    );
  }
}

const waiverIndexes = new WeakMap<Layer, WaiverIndex>();

export function waiversFor(layers: readonly Layer[], rule: string, finding: Waivable): Waiver[] {
  return layers.flatMap((layer) => cached(waiverIndexes, layer, () => new WaiverIndex(layer)).covering(rule, finding));
}
