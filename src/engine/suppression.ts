import { cached, groupBy } from '../model/collections.js';
import {
  type Configuration,
  type ConfiguredLevel,
  type Layer,
  organisationSetsLevel,
  type Waiver,
} from '../model/configuration.js';
import { type Level, SEVERITY } from '../model/finding.js';
import type { Rule } from '../model/rule.js';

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

const waiverIndexes = new WeakMap<Layer, Map<string, Waiver[]>>();

/** By rule and exact server name, so that a waiver for each of many servers doesn't make the search quadratic. */
function indexOf(layer: Layer): Map<string, Waiver[]> {
  const inForce = (): Waiver[] => layer.waivers.filter(({ expired }) => !expired);
  return cached(waiverIndexes, layer, () =>
    groupBy(inForce(), ({ rule, server }) => `${rule} ${server.includes('*') ? '*' : server}`),
  );
}

export function waiversFor(layers: readonly Layer[], rule: string, finding: Parameters<Waiver['covers']>[0]): Waiver[] {
  const candidates = layers.flatMap((layer) =>
    ['*', finding.server].flatMap((server) => indexOf(layer).get(`${rule} ${server}`) ?? []),
  );
  return candidates.filter((waiver) => waiver.covers(finding));
}
