/** The scan could not be done, for a reason that the message gives in one line. */
export class ScanError extends Error {
  override name = 'ScanError';
}

/** Some of several repositories could not be scanned. `partial` holds what was found in the others. */
export class IncompleteScanError<Result = unknown> extends ScanError {
  constructor(
    /** One masked line for each cause. */
    readonly failures: string[],
    readonly partial: Result,
  ) {
    super(failures.join('; '));
  }
}

/** The work's result, complete or not, with the reasons for which repositories are missing from it. */
export async function evenIfIncomplete<Result>(work: Promise<Result>): Promise<{ result: Result; failures: string[] }> {
  try {
    return { result: await work, failures: [] };
  } catch (error) {
    if (!(error instanceof IncompleteScanError)) throw error;
    return { result: error.partial as Result, failures: error.failures };
  }
}
