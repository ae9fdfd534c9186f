import { MAX_STEPS } from '../model/effort.js';
import type { Rule } from '../model/rule.js';
import type { Evaluation } from './evaluate.js';
import type { Snapshot } from './snapshot.js';

export const OVER_EFFORT_LIMIT = `comparing its servers, policy and waivers exceeds the limit of ${MAX_STEPS} steps`;

/** What stands for a repository that takes too much work to judge: no verdicts, and one error that nothing hides. */
export function overLimitEvaluation({ declarations, policies }: Snapshot, rules: readonly Rule[]): Evaluation {
  const documents = declarations.files.map(({ document }) => document);
  const largest = documents.reduce((a, b) => (b.end > a.end ? b : a));
  const report = {
    at: largest.root,
    message: `This repository was not checked, because ${OVER_EFFORT_LIMIT}.`,
    remedy: 'Use fewer policy files, wildcards and long variables; this file is the largest.',
    unread: true,
  };
  const rule = rules.find(({ id }) => id === 'invalid-config') as Rule;
  return {
    repository: {
      ...declarations,
      servers: [],
      configuration: [],
      ownConfiguration: [],
      policyAt: (folder) => policies.at(folder),
    },
    outcomes: [{ rule, report, level: 'error', key: '', new: true }],
    waived: [],
  };
}
