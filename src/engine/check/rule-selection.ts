import type { Repository } from '../../model/repository.js';
import type { Base, Rule, RuleInput } from '../../model/rule.js';

const HAS_INPUT: Record<RuleInput, (repository: Repository) => boolean> = {
  files: ({ files }) => files.length > 0,
  servers: ({ servers }) => servers.length > 0,
  settings: ({ settings }) => settings.length > 0,
  commands: ({ capabilities }) => capabilities.some(({ kind }) => kind === 'command'),
  variables: ({ capabilities }) => capabilities.some(({ kind }) => kind === 'variable'),
  plugins: ({ capabilities }) => capabilities.some(({ kind }) => kind === 'plugin'),
  grants: ({ toolGrants }) => toolGrants.length > 0,
  waivers: ({ configuration }) => configuration.some(({ waivers }) => waivers.length > 0),
};

function hasWork({ looksAt, needsBase }: Rule, repository: Repository, base: Base | undefined): boolean {
  const hasInput = (revision: Repository): boolean => looksAt.some((input) => HAS_INPUT[input](revision));
  if (!needsBase) return hasInput(repository);
  // What a change deletes is only at the base.
  return base !== undefined && (hasInput(repository) || hasInput(base));
}

/** The rules that have something to look at. Those about waivers come last, when it is known which ones were used. */
export function rulesToRun(rules: readonly Rule[], repository: Repository, base: Base | undefined): Rule[] {
  const busy = rules.filter((rule) => hasWork(rule, repository, base));
  const isAboutWaivers = ({ looksAt }: Rule): boolean => looksAt.includes('waivers');
  return [...busy.filter((rule) => !isAboutWaivers(rule)), ...busy.filter(isAboutWaivers)];
}
