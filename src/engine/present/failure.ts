import { ScanError } from '../../model/error.js';
import { Redactor } from '../../secrets/mask/redactor.js';
import { visible } from '../../text/wording.js';

/** One masked line about why the scan could not be done. */
export function describeFailure(error: unknown): string {
  const message = error instanceof ScanError ? error.message : `internal error: ${String(error).split('\n', 1)[0]}`;
  return visible(new Redactor().text(message));
}
