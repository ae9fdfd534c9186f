import { parseText } from '../../document/parse.js';
import { type Document, keyPathOf } from '../../model/document.js';
import type { Fix } from '../../model/fix.js';
import type { Tree } from '../../source/tree.js';
import type { Outcome } from '../check/outcome.js';
import type { CheckedRepository } from '../check/repository.js';
import { applyFixes } from './apply-fixes.js';

/** One fix can uncover the next, as a renamed `scope` that holds an array does. */
const MAX_PASSES = 10;

/** A fix that a finding offers. */
export interface Offer {
  fix: Fix;
  document: Document;
  /** The server, or the top-level setting, that it mends. One subject's fixes can build on each other. */
  subject: string;
  /** The rule that offers it, and the field that it mends. */
  kind: string;
}

/** A file with fixes made in memory. */
export interface Draft {
  original: Document;
  current: Document;
  applied: Offer[];
}

/** By the file's path. */
export type Drafts = ReadonlyMap<string, Draft>;

/** Some fixes, made in memory, and what a scan then finds. */
export interface Trial {
  drafts: Drafts;
  checked: CheckedRepository;
}

export function serverSubject(path: string, serverName: string): string {
  return `${path}\0server\0${serverName}`;
}

export function fixSubjectOf({ server, report: { at } }: Outcome): string {
  const { path } = at.document;
  return server ? serverSubject(path, server.name) : `${path}\0setting\0${keyPathOf(at)[0]}`;
}

/** The tree as it would be once the drafts are written. */
export function withDrafts(tree: Tree, drafts: Drafts): Tree {
  return {
    ...tree,
    async read(path) {
      const entry = await tree.read(path);
      if (entry.kind !== 'file') return entry;
      const draft = drafts.get(entry.path);
      return draft ? { ...entry, bytes: Buffer.from(draft.current.text) } : entry;
    },
  };
}

/** A file that two clients read by different rules is left alone, and so is the organisation's. */
export function offersIn({ outcomes, repository }: CheckedRepository): Offer[] {
  const readers = Map.groupBy(repository.files, ({ document }) => document.path);
  const isFixable = ({ path }: Document): boolean => {
    const files = readers.get(path) ?? [];
    return files.every(({ external, client }) => !external && client === files[0]?.client);
  };
  return outcomes.flatMap((outcome) => {
    const { rule, key, report } = outcome;
    const { fix, at } = report;
    if (!fix || !outcome.new || !isFixable(at.document)) return [];
    return { fix, document: at.document, subject: fixSubjectOf(outcome), kind: `${rule.id} ${key.split('.', 1)[0]}` };
  });
}

/** The drafts after one more pass, or nothing when no fix is left to make. */
async function nextDrafts(trial: Trial, accepts: (offer: Offer) => boolean): Promise<Drafts | undefined> {
  const drafts = new Map(trial.drafts);
  let hasChanged = false;
  for (const [document, offers] of Map.groupBy(offersIn(trial.checked), (offer) => offer.document)) {
    const draft = drafts.get(document.path);
    // What --managed names outside git comes from disk, so it doesn't show the draft.
    if (draft && draft.current.text !== document.text) continue;
    const { text, applied } = applyFixes(document, offers.filter(accepts));
    if (applied.length === 0) continue;
    const current = await parseText(document.path, document.syntax, text);
    if (current.syntaxFault || current.refusal) continue;
    drafts.set(document.path, {
      original: draft?.original ?? document,
      current,
      applied: [...(draft?.applied ?? []), ...applied],
    });
    hasChanged = true;
  }
  return hasChanged ? drafts : undefined;
}

/** Goes on from `start`, making the accepted fixes and scanning again, until none is left. */
export async function tryFixes(
  start: Trial,
  accepts: (offer: Offer) => boolean,
  scanWith: (drafts: Drafts) => Promise<CheckedRepository>,
): Promise<Trial> {
  let trial = start;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const drafts = await nextDrafts(trial, accepts);
    if (!drafts) break;
    trial = { drafts, checked: await scanWith(drafts) };
  }
  return trial;
}
