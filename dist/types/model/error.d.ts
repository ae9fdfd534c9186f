/** The scan could not be done, for a reason that the message gives in one line. */
export declare class ScanError extends Error {
    name: string;
}
