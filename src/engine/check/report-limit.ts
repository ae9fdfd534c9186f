import { spend } from '../../limits/effort.js';
import type { Document } from '../../model/document.js';
import type { Report } from '../../model/rule.js';

/** This is more than a SARIF log can take. */
const MAX_REPORTS = 30_000;

/** This includes what it later takes to mask the finding and to write it out. */
const STEPS_PER_REPORT = 200;

/** No configured level lowers this report, and any edit to the file makes it new. */
function overflowReport(document: Document): Report {
  return {
    at: document.root,
    subject: 'limit',
    message: `This file exceeds the limit of ${MAX_REPORTS} findings of one rule, and the rest are not shown.`,
    remedy: 'Fix these first.',
    variant: document.text,
    unread: true,
  };
}

/** Passes on one rule's reports, and ends a flood from one file with a single error. */
export function* withinReportLimit(reports: Iterable<Report>): Iterable<Report> {
  const counts = new Map<Document, number>();
  for (const report of reports) {
    spend(STEPS_PER_REPORT);
    const { document } = report.at;
    const earlier = counts.get(document) ?? 0;
    counts.set(document, earlier + 1);
    if (earlier < MAX_REPORTS) yield report;
    else if (earlier === MAX_REPORTS) yield overflowReport(document);
  }
}
