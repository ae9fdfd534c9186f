import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { spliceOf } from '../document/edits.js';
import { parseText } from '../document/parse.js';
import type { FixOptions, FixedFile } from '../model/api.js';
import { groupBy } from '../model/collections.js';
import type { Document } from '../model/document.js';
import type { Fix } from '../model/fix.js';
import type { Rule } from '../model/rule.js';
import { applySplices, type Splice } from '../model/splices.js';
import { visible } from '../model/wording.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Tree } from '../source/tree.js';
import { rewrite } from '../source/rewrite.js';
import { describeFailure } from './failure.js';
import { type Inspection, inspect } from './inspect.js';
import type { Visit } from './repositories.js';
import type { Request } from './request.js';

/** One fix can uncover the next, as a renamed `scope` that holds an array does. */
const MAX_PASSES = 10;

interface Draft {
  original: Document;
  current: Document;
  fixes: Fix[];
}

function withDrafts(tree: Tree, drafts: ReadonlyMap<string, Draft>): Tree {
  return {
    ...tree,
    async read(path) {
      const entry = await tree.read(path);
      const draft = entry.kind === 'file' ? drafts.get(entry.path) : undefined;
      return draft && entry.kind === 'file' ? { ...entry, bytes: Buffer.from(draft.current.text) } : entry;
    },
  };
}

/** A file that doesn't parse is left alone, and so is one that two clients read by different rules, or the organisation's. */
function fixesByDocument({ outcomes, repository }: Inspection, unsafe: boolean): Map<Document | undefined, Fix[]> {
  const readers = groupBy(repository.files, ({ document }) => document.path);
  const isFixable = ({ path, syntaxFault }: Document): boolean => {
    const files = readers.get(path) ?? [];
    return !syntaxFault && files.every(({ external, client }) => !external && client === files[0]?.client);
  };
  const fixes = outcomes.flatMap(({ report: { fix, at }, new: isNew }) =>
    fix && isNew && (fix.safe || unsafe) && isFixable(at.document) ? fix : [],
  );
  return groupBy(fixes, ({ edits }) => edits[0]?.node.document);
}

/** Takes the fixes that don't overlap; the others get their turn in the next pass. */
function applyFixes(document: Document, fixes: Fix[]): { text: string; applied: Fix[] } {
  const planned = fixes.map((fix) => ({ fix, splices: fix.edits.map(spliceOf).sort((a, b) => a.start - b.start) }));
  const applied: Fix[] = [];
  const taken: Splice[] = [];
  for (const { fix, splices } of planned.sort((a, b) => (a.splices[0]?.start ?? 0) - (b.splices[0]?.start ?? 0))) {
    const changes = splices.some(({ start, end, text }) => document.text.slice(start, end) !== text);
    if (!changes || (splices[0]?.start ?? 0) <= (taken.at(-1)?.end ?? -1)) continue;
    applied.push(fix);
    taken.push(...splices);
  }
  return { text: applySplices(document.text, taken), applied };
}

function maskedDiff(file: string, { original, current }: Draft, redactor: Redactor): string {
  const [before = '', after = ''] = [original, current].map((document) =>
    applySplices(document.text, redactor.redactionsOf(document)).replace(/\r\n?/g, '\n'),
  );
  const patch = createTwoFilesPatch(`a/${visible(file)}`, `b/${visible(file)}`, before, after, undefined, undefined, {
    context: 0,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return patch
    .split('\n')
    .map((line) => redactor.text(line).split('\t').map(visible).join('\t'))
    .join('\n');
}

/** One file that can't be written must not hide what was done to the others. */
function failureOfWriting(root: string, { original, current }: Draft): string | undefined {
  try {
    rewrite(root, original.path, original.text, current.text);
    return undefined;
  } catch (error) {
    return describeFailure(error);
  }
}

/** Fixes in memory until nothing is left to fix, then writes each file once. */
export async function fixRepository(
  { target, revisions, displayPath }: Visit,
  request: Request & FixOptions,
  rules: readonly Rule[],
): Promise<FixedFile[]> {
  const { head, bases } = revisions;
  const drafts = new Map<string, Draft>();
  let first: Inspection | undefined;
  for (let pass = 0, changed = true; head && changed && pass < MAX_PASSES; pass++) {
    const inspection = await inspect(target, [withDrafts(head, drafts), ...bases], request, rules);
    first ??= inspection;
    changed = false;
    for (const [document, fixes] of fixesByDocument(inspection, request.unsafe ?? false)) {
      const draft = document && drafts.get(document.path);
      // What --managed names outside git comes from disk, so it doesn't show the draft.
      if (!document || (draft && draft.current.text !== document.text)) continue;
      const { text, applied } = applyFixes(document, fixes);
      const current = await parseText(document.path, document.syntax, text);
      if (applied.length === 0 || current.syntaxFault || current.refusal) continue;
      drafts.set(document.path, {
        original: draft?.original ?? document,
        current,
        fixes: [...(draft?.fixes ?? []), ...applied],
      });
      changed = true;
    }
  }
  return [...drafts].map(([path, draft]) => {
    const { redactor } = first as Inspection;
    const failure = request.dryRun ? undefined : failureOfWriting(target.root, draft);
    const followUps = new Set(
      draft.fixes.flatMap(({ followUp }) => (followUp ? visible(redactor.text(followUp)) : [])),
    );
    return {
      file: displayPath(path),
      fixes: draft.fixes.length,
      diff: maskedDiff(displayPath(path), draft, redactor),
      followUps: [...followUps],
      failure,
    };
  });
}
