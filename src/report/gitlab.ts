// GitLab's Code Quality report.
import type { Finding, Level, ScanResult } from '../model/finding.js';
import { inertJson } from './inert.js';
import { fingerprintOf, isInUploadedCommit, withoutLinksOrTags, wordsOf } from './uploads.js';

/** GitLab draws these with the icons of High, Medium and Low, which is how it ranks the same levels in SARIF. */
const SEVERITIES = { error: 'critical', warning: 'major', note: 'minor' } as const satisfies Record<Level, string>;

interface Entry {
  description: string;
  check_name: string;
  fingerprint: string;
  severity: (typeof SEVERITIES)[Level];
  location: { path: string; lines: { begin: number } };
}

/** A merge request doesn't show `check_name`, and takes `%{name}` for a style, which it applies or hides. */
function descriptionOf(finding: Finding): string {
  return `${finding.rule}: ${withoutLinksOrTags(wordsOf(finding)).replaceAll('%{', '% {')}`;
}

/**
 * Findings that differ only in position have identities that are numbered in file order. GitLab takes the fingerprint
 * that the target branch lacks for the new finding, so the old ones get the first numbers.
 */
function identitiesWithOldFirst(findings: readonly Finding[]): Map<Finding, string | undefined> {
  const alike = [...Map.groupBy(findings, ({ identity }) => identity.replace(/#\d+$/, '')).values()];
  return new Map(
    alike.flatMap((group) => {
      const oldFirst = group.toSorted((a, b) => Number(a.new) - Number(b.new));
      return oldFirst.map((finding, at) => [finding, group[at]?.identity]);
    }),
  );
}

/** Old findings are written too: GitLab compares with the target branch's report, and would show them as fixed. */
export function renderGitlab({ findings }: ScanResult): string {
  const identities = identitiesWithOldFirst(findings);
  const entryOf = (finding: Finding): Entry => ({
    description: descriptionOf(finding),
    check_name: finding.rule,
    fingerprint: fingerprintOf(identities.get(finding) ?? finding.identity),
    severity: SEVERITIES[finding.level],
    location: { path: finding.file, lines: { begin: isInUploadedCommit(finding) ? finding.line : 1 } },
  });
  return inertJson(findings.map(entryOf));
}
