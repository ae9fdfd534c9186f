import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { FixedFile, FixOptions } from '../../model/api.js';
import type { Rule } from '../../model/rule.js';
import { applySplices } from '../../model/splices.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { rewrite } from '../../source/rewrite.js';
import { groupBy } from '../../text/collections.js';
import { count, visible } from '../../text/wording.js';
import { inspect, type Inspection } from '../check/repository.js';
import { describeFailure } from '../present/failure.js';
import type { Visit } from '../targets/repositories.js';
import type { Request } from '../targets/request.js';
import { type Draft, type Drafts, withDrafts } from './drafts.js';
import { harmlessFixes } from './harmless-fixes.js';

/** The search for a diff takes quadratic time in the number of changed lines. */
const MAX_DIFF_LINES = 2000;

function maskedDiff(file: string, { original, current }: Draft, redactor: Redactor): string {
  const [before = '', after = ''] = [original, current].map((document) =>
    applySplices(document.text, redactor.redactionsOf(document)).replace(/\r\n?/g, '\n'),
  );
  const patch = createTwoFilesPatch(`a/${visible(file)}`, `b/${visible(file)}`, before, after, undefined, undefined, {
    context: 0,
    headerOptions: FILE_HEADERS_ONLY,
    maxEditLength: MAX_DIFF_LINES,
  });
  if (patch === undefined) return `The diff of ${visible(file)} exceeds the limit of ${MAX_DIFF_LINES} lines.`;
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
  { target, revisions: { head, bases }, displayPath }: Visit,
  request: Request & FixOptions,
  rules: readonly Rule[],
): Promise<FixedFile[]> {
  if (!head) return [];
  const scanWith = (drafts: Drafts): Promise<Inspection> =>
    inspect(target, [withDrafts(head, drafts), ...bases], request, rules);
  const untouched = await scanWith(new Map());
  const { redactor } = untouched;
  const { drafts, rejections } = await harmlessFixes(
    untouched,
    ({ fix }) => fix.safe || request.unsafe === true,
    scanWith,
  );
  const mask = (text: string): string => visible(redactor.text(text));
  const leftOut = groupBy(rejections, ({ path, effect }) => `in ${displayPath(path)} that would ${effect}`);
  for (const [what, { length }] of leftOut)
    request.notify?.(mask(`Left out ${count(length, 'fix', 'fixes')} ${what}.`));

  return [...drafts].map(([path, draft]) => {
    const file = redactor.text(displayPath(path));
    const followUps = draft.applied.flatMap(({ fix }) => fix.followUp ?? []);
    return {
      file,
      fixes: draft.applied.length,
      // Only a dry run shows the diff, and it can take longer than the fixes.
      get diff(): string {
        return maskedDiff(file, draft, redactor);
      },
      followUps: [...new Set(followUps.map(mask))],
      failure: request.dryRun ? undefined : failureOfWriting(target.root, draft),
    };
  });
}
