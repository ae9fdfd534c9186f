import { type Configuration, type ConfiguredLevel, type Layer, organisationSetsLevel } from '../model/configuration.js';
import { type Level, type RuleSummary, SEVERITY } from '../model/finding.js';

/**
 * The layers that may lower, waive or exclude a finding. The repository's layer has no say about a finding that its
 * organisation's policy decides, or about a rule whose level the organisation sets.
 */
export function layersWithSay(configuration: Configuration, rule: string, isDecidedByOrganisation: boolean): Layer[] {
  const bindsRepository = isDecidedByOrganisation || organisationSetsLevel(configuration, rule);
  return configuration.filter(({ organisation }) => organisation || !bindsRepository);
}

/** A finding's level once each layer has had its turn. Any layer may raise it, and only one with a say may lower it. */
export function configuredLevel(
  configuration: Configuration,
  withSay: readonly Layer[],
  rule: string,
  ownLevel: Level,
): ConfiguredLevel {
  let level: ConfiguredLevel = ownLevel;
  for (const layer of configuration) {
    const wanted: ConfiguredLevel = layer.levels.get(rule) ?? level;
    if (withSay.includes(layer) || SEVERITY[wanted] > SEVERITY[level]) level = wanted;
  }
  return level;
}

/** The rule's level apart from any one finding. */
export function levelOfRule(configuration: Configuration, { id, level }: RuleSummary): ConfiguredLevel {
  return configuredLevel(configuration, layersWithSay(configuration, id, false), id, level);
}
