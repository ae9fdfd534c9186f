import { isCertain, packageHitsOn } from '../src/access/denials.js';
import type { Match } from '../src/access/matching.js';
import type { AdvisoryEntry, Resource } from '../src/model/access.js';
import { type Capability, serverOf } from '../src/model/capability.js';
import { defineRule, type Report, type RuleContext } from '../src/model/rule.js';
import { listOf } from '../src/text/wording.js';
import { whatItDoes } from './shared/access-wording.js';

const WORST_FIRST = ['malware', 'critical', 'high', 'moderate', 'low'];

/** A version that floats gets a fix once there is one, unless its whole range has the fault. */
function applies(hit: Match<AdvisoryEntry>): boolean {
  return hit.overlap === 'all' || (hit.entry.fixedIn === undefined && isCertain(hit));
}

/** A release that no advisory is about, also none that this version is too old for. */
function safeVersionOf(
  resource: Resource,
  faults: readonly AdvisoryEntry[],
  { advisories }: RuleContext,
): string | undefined {
  const ofPackage = advisories.filter((advisory) => advisory.names(resource));
  const isSafe = (version: string): boolean =>
    ofPackage.every(({ versions }) => versions?.overlapWith({ version, exact: true }) === 'none');
  const fixes = [...faults, ...ofPackage].flatMap(({ fixedIn }) => fixedIn ?? []);
  return faults.every(({ fixedIn }) => fixedIn) ? fixes.find(isSafe) : undefined;
}

function reportOn(
  resource: Resource,
  hits: Match<AdvisoryEntry>[],
  capability: Capability,
  context: RuleContext,
): Report {
  const faults = hits
    .map(({ entry }) => entry)
    .sort((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
  const [{ id, severity, fault }, ...others] = faults as [AdvisoryEntry];
  const alsoIn = others.length > 0 ? `; see also ${listOf(faults.slice(1).map((each) => each.id))}` : '';
  const safeVersion = safeVersionOf(resource, faults, context);
  const wayOut = safeVersion ? `Upgrade to ${safeVersion} or later` : 'Remove it';
  return {
    at: resource.node,
    server: serverOf(capability),
    level: severity === 'malware' || severity === 'critical' ? 'error' : 'warning',
    message: `${capability.label} ${whatItDoes(resource, capability, context)}, which ${fault} (${id}, ${severity}${alsoIn}).`,
    remedy: severity === 'malware' ? `${wayOut}, and rotate the credentials that it could read.` : `${wayOut}.`,
    subject: resource.name,
    // An upgrade that leaves the same faults brings in nothing new.
    variant: id,
  };
}

export default defineRule({
  id: 'known-vulnerable',
  level: 'error',
  summary: 'A package has a published advisory for this version',
  confidence: 'high',
  looksAt: ['servers', 'commands'],
  cwe: 1395,
  forbidsWaking: true,
  *check(context) {
    for (const capability of context.capabilities.filter(({ timing }) => timing !== 'never')) {
      const hits = packageHitsOn(capability, context.advisories).filter(applies);
      for (const [resource, own] of Map.groupBy(hits, (hit) => hit.resource)) {
        yield reportOn(resource, own, capability, context);
      }
    }
  },
});
