import type { Document } from './document.js';
import type { HistorySummary } from './finding.js';
import type { Secret } from './secret.js';

/** The one rule that looks at history. */
export const HISTORY_RULE = 'hardcoded-secret';

export const COMMIT_ID = /^[0-9a-f]{40,64}$/;

/** Long enough to be unique in the largest repositories. */
export function shortCommit(id: string): string {
  return id.slice(0, 12);
}

/** What showing one repository's result needs to know of the search of its history. */
export interface SearchedHistory {
  /** For each old version that holds a secret, the commit that wrote it. */
  commits: ReadonlyMap<Document, string>;
  secrets: readonly Secret[];
  /** Unset when a change's own commits were searched in full, which goes without saying. */
  summary?: HistorySummary;
  /** All history was asked for, and this clone doesn't have it. */
  lacksObjects: boolean;
}
