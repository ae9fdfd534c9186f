import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Document } from '../../model/document.js';
import type { Masked } from '../../model/masked.js';
import { joinMasked, type Masker } from './masker.js';

/** The search for a diff takes quadratic time in the number of changed lines. */
const MAX_DIFF_LINES = 2000;

/** A unified diff of the changed lines alone, between the two texts once they are masked. */
export function maskedDiff(path: string, before: Document, after: Document, masker: Masker): Masked {
  const name = masker.line(path);
  const textOf = (document: Document): string => masker.wholeText(document).replace(/\r\n?/g, '\n');
  const options = { context: 0, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_DIFF_LINES };
  const patch = createTwoFilesPatch(
    `a/${name}`,
    `b/${name}`,
    textOf(before),
    textOf(after),
    undefined,
    undefined,
    options,
  );
  if (patch === undefined) return masker.line(`The diff of ${name} exceeds the limit of ${MAX_DIFF_LINES} lines.`);
  // Tabs indent many files, so they stay as they are while other control characters are spelt out.
  const maskLine = (line: string): Masked =>
    joinMasked(
      masker
        .data(line)
        .split('\t')
        .map((part) => masker.line(part)),
      '\t',
    );
  return joinMasked(patch.split('\n').map(maskLine), '\n');
}
