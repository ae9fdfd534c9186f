// What the reports that are uploaded to GitHub or GitLab have in common.
import { hash } from 'node:crypto';
import type { Finding, Location } from '../model/finding.js';

/** A host shows a position in the commit that is uploaded, where one from another revision would mark a wrong line. */
export function isInUploadedCommit({ atBase, commit }: Location): boolean {
  return !atBase && commit === undefined;
}

/** The message and the remedy, with the position in words where the report itself can't point to it. */
export function wordsOf(finding: Finding): string {
  const { message, remedy, line, commit } = finding;
  if (isInUploadedCommit(finding)) return `${message} ${remedy}`;
  const revision = commit === undefined ? 'at the base' : `in commit ${commit}`;
  return `${message} See line ${line} of this file ${revision}. ${remedy}`;
}

/** `[text](target)` is a link to a viewer that reads Markdown, and `<` may start HTML. */
export function withoutLinksOrTags(text: string): string {
  return text.replace(/\](?=[(:])/g, '] ').replace(/<(?=[\w/!?])/g, '< ');
}

/** An identity is made of masked text, so its hash tells nothing about a secret. */
export function fingerprintOf(identity: string): string {
  return hash('sha256', identity, 'hex').slice(0, 32);
}
