/** The scan could not be done, for a reason that the message gives in one line. */
export declare class ScanError extends Error {
    name: string;
}
/** Some of several repositories could not be scanned. `partial` holds what was found in the others. */
export declare class IncompleteScanError<Result = unknown> extends ScanError {
    /** One masked line for each cause. */
    readonly failures: string[];
    readonly partial: Result;
    constructor(
    /** One masked line for each cause. */
    failures: string[], partial: Result);
}
/** The work's result, complete or not, with the reasons for which repositories are missing from it. */
export declare function evenIfIncomplete<Result>(work: Promise<Result>): Promise<{
    result: Result;
    failures: string[];
}>;
