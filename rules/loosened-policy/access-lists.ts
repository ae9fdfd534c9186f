import type { AccessEntry, AccessList } from '../../src/model/access.js';
import type { Layer } from '../../src/model/configuration.js';
import { get } from '../../src/model/document.js';
import type { RuleContext } from '../../src/model/rule.js';
import { entryText } from '../shared/access-wording.js';
import { type Loosening, missingFrom } from './loosening.js';

const subjectOf = ({ kind, pattern }: AccessEntry): string => `${kind} ${pattern}`;

/** The entries that are about something, or about some version, that none of the others is about. */
function beyond(list: AccessList | undefined, others: AccessList | undefined): AccessEntry[] {
  const keyOf = (entry: AccessEntry): string => `${subjectOf(entry)} ${entry.versions?.text}`;
  const bySubject = Map.groupBy(others?.entries ?? [], subjectOf);
  return missingFrom(list?.entries ?? [], others?.entries ?? [], keyOf).filter((entry) => {
    const asked = { version: entry.versions?.text, exact: false };
    const covers = ({ versions }: AccessEntry): boolean => !versions || versions.overlapWith(asked) === 'all';
    return !bySubject.get(subjectOf(entry))?.some(covers);
  });
}

export function* loosenedAccess(
  before: Layer | undefined,
  after: Layer | undefined,
  context: RuleContext,
): Iterable<Loosening> {
  if (before?.allow && !after?.allow) {
    yield { node: before.allow.node, what: 'removes "allow", which bound every server and plugin' };
  }
  // A first list lets what it admits pass without an approval, so its entries count as well.
  for (const entry of beyond(after?.allow, before?.allow)) {
    yield { node: entry.node, what: `allows ${entryText(entry, context)}` };
  }
  for (const entry of beyond(before?.deny, after?.deny)) {
    yield { node: entry.node, what: `removes or narrows the deny entry ${entryText(entry, context)}` };
  }
  const trust = get(after?.root, 'trustPolicyChanges');
  if (trust?.value === true && !before?.trustsPolicyChanges) {
    yield { node: trust, what: 'sets trustPolicyChanges, so that later changes can approve themselves' };
  }
}
