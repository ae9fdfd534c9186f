import type { FixedFile, FixOptions } from '../../model/api.js';
import type { Masked, Presented } from '../../model/masked.js';
import type { Rule } from '../../model/rule.js';
import { needsCheckout } from '../../source/bare.js';
import { rewrite } from '../../source/rewrite.js';
import { count } from '../../text/wording.js';
import { type CheckedRepository, checkRepository } from '../check/repository.js';
import { loadRepository } from '../load/repository.js';
import { maskedDiff } from '../present/diff.js';
import { describeFailure } from '../present/failure.js';
import { Masker } from '../present/masker.js';
import type { Visit } from '../targets/repositories.js';
import type { Request } from '../targets/request.js';
import { type Draft, type Drafts, type Offer, withDrafts } from './drafts.js';
import { harmlessFixes } from './harmless-fixes.js';

/** Returns why the draft could not be written, because one such file must not hide what was done to the others. */
function tryWriting(root: string, { original, current }: Draft): Masked | undefined {
  try {
    rewrite(root, original.path, original.text, current.text);
    return undefined;
  } catch (error) {
    return describeFailure(error);
  }
}

function presentDraft(file: string, draft: Draft, failure: Masked | undefined, masker: Masker): Presented<FixedFile> {
  const followUps = draft.applied.flatMap(({ fix }) => fix.followUp ?? []);
  return {
    file: masker.data(file),
    fixes: draft.applied.length,
    // Only a dry run shows the diff, and it can take longer than the fixes.
    get diff(): Masked {
      return maskedDiff(file, draft.original, draft.current, masker);
    },
    followUps: [...new Set(followUps.map((followUp) => masker.line(followUp)))],
    failure,
  };
}

/** Fixes in memory until nothing is left to fix, then writes each file once. */
export async function fixRepository(
  { target, trees: { head, bases }, displayPath }: Visit,
  request: Request & FixOptions,
  rules: readonly Rule[],
): Promise<Presented<FixedFile>[]> {
  if (!head) return [];
  if (target.isBare) throw needsCheckout('fixing');
  const ruleIds = rules.map(({ id }) => id);
  const scanWith = async (drafts: Drafts): Promise<CheckedRepository> => {
    const loaded = await loadRepository({ target, head: withDrafts(head, drafts), bases }, request, ruleIds);
    return checkRepository(loaded, request, rules);
  };
  const isWanted = ({ fix }: Offer): boolean => fix.safe || request.unsafe === true;

  const untouched = await scanWith(new Map());
  const { drafts, rejections } = await harmlessFixes(untouched, isWanted, scanWith);
  // Only the scan of the untouched files knows the secrets that the fixes take out.
  const masker = new Masker(untouched.redactor);
  const leftOut = Map.groupBy(rejections, ({ path, effect }) => `in ${displayPath(path)} that would ${effect}`);
  for (const [what, { length }] of leftOut) {
    request.notify?.(masker.line(`Left out ${count(length, 'fix', 'fixes')} ${what}.`));
  }
  return [...drafts].map(([path, draft]) => {
    const failure = request.dryRun ? undefined : tryWriting(target.root, draft);
    return presentDraft(displayPath(path), draft, failure, masker);
  });
}
