import { levelOfRule } from '../../config/levels.js';
import type { Configuration } from '../../model/configuration.js';
import { type Level, type RuleSummary, SEVERITY } from '../../model/finding.js';
import { type Rule, summaryOfRule } from '../../model/rule.js';

/** Keeps, over all repositories, the highest level of each rule and the rules that are turned off. */
export class RuleLevels {
  private readonly highest = new Map<string, Level>();
  private readonly off = new Set<string>();

  constructor(private readonly rules: readonly Rule[]) {}

  addConfiguration(configuration: Configuration): void {
    for (const rule of this.rules) {
      const level = levelOfRule(configuration, rule);
      if (level === 'off') this.off.add(rule.id);
      else this.addLevel(rule.id, level);
    }
  }

  addLevel(rule: string, level: Level): void {
    if (SEVERITY[level] > SEVERITY[this.highest.get(rule) ?? 'off']) this.highest.set(rule, level);
  }

  rulesOff(): string[] {
    return [...this.off].sort();
  }

  summaries(): RuleSummary[] {
    return this.rules.map((rule) => ({ ...summaryOfRule(rule), level: this.highest.get(rule.id) ?? rule.level }));
  }
}
