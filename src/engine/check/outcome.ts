import type { Level } from '../../model/finding.js';
import type { Repository } from '../../model/repository.js';
import type { Report, Rule } from '../../model/rule.js';
import type { DeclaredServer } from '../../model/server.js';

/** A rule's report that configuration lets stand. It becomes a finding once its text is masked. */
export interface Outcome {
  rule: Rule;
  report: Report;
  level: Level;
  server?: DeclaredServer;
  /** The name that the server had at the base, by which its old findings are recognised. */
  formerName?: string;
  /** The path of keys from the server's entry, or else from the top of the file. */
  key: string;
  new: boolean;
  /** Only the base's policy gives it, or gives it this level. */
  underBasePolicy?: boolean;
}

/** One revision, judged under one policy. */
export interface Evaluation {
  repository: Repository;
  outcomes: Outcome[];
  waived: Outcome[];
}

/** Equal for one rule's reports about one spot of one revision, whichever policy they were made under. */
export function spotOf({ rule, report: { at, span, subject } }: Pick<Outcome, 'rule' | 'report'>): string {
  return `${rule.id}\0${at.document.path}\0${(span ?? at).start}\0${subject}`;
}
