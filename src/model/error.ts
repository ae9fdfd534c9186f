/** The scan could not be done, for a reason that the message gives in one line. */
export class ScanError extends Error {
  override name = 'ScanError';
}
