import { ScanError } from '../../model/error.js';
import type { Masked } from '../../model/masked.js';
import { Redactor } from '../../secrets/mask/redactor.js';
import { listOf } from '../../text/wording.js';
import type { RepositoryFailure } from '../targets/repositories.js';
import { Masker } from './masker.js';

const MOST_NAMED = 10;

function maskedLine(text: string): Masked {
  return new Masker(new Redactor()).line(text);
}

/** One masked line about why the work could not be done. */
export function describeFailure(error: unknown): Masked {
  return maskedLine(error instanceof ScanError ? error.message : `internal error: ${String(error).split('\n', 1)[0]}`);
}

/** One masked line for each cause, since a fault in the organisation's files strikes every repository alike. */
export function describeFailures(failures: readonly RepositoryFailure[]): Masked[] {
  return [...Map.groupBy(failures, ({ error }) => describeFailure(error))].map(([cause, alike]) => {
    const folders = alike.slice(0, MOST_NAMED).map(({ folder }) => folder || '.');
    const others = alike.length > MOST_NAMED ? [`${alike.length - MOST_NAMED} more`] : [];
    return maskedLine(`${listOf([...folders, ...others])}: ${cause}`);
  });
}
