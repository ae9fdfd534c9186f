// Limits on one revision of a whole repository. Those on a single file are in src/document/limits.ts.

/** Ends the scan of a repository. Its message completes the sentence "This file was not checked, because …". */
export class RepositoryOverLimit extends Error {
  constructor(
    cause: string,
    readonly remedy: string,
    /** The file at which the limit was reached, if there is one. */
    readonly path?: string,
  ) {
    super(cause);
  }
}

const MEGABYTE = 1024 * 1024;

const TOTALS = {
  files: { most: 20_000, wording: '20000 configuration files' },
  values: { most: 400_000, wording: '400000 values' },
  launches: { most: 20_000, wording: '20000 servers, commands, variables and plugins' },
  commandText: { most: 8 * MEGABYTE, wording: '8 MB of commands, counting a shared part each time it is used' },
  commandWords: { most: 200_000, wording: '200000 words in commands' },
  listedPaths: { most: 1_000_000, wording: "1000000 paths in plugins' folders" },
  scripts: { most: 50_000, wording: '50000 named scripts' },
  configurationText: { most: 8 * MEGABYTE, wording: '8 MB of configuration' },
  allText: { most: 64 * MEGABYTE, wording: '64 MB, counting instructions and scripts' },
};

export type Total = keyof typeof TOTALS;

/** Throws if the amount, which was reached with the file at `path`, is over its limit. */
export function checkTotal(total: Total, amount: number, path: string): void {
  const { most, wording } = TOTALS[total];
  if (amount <= most) return;
  const remedy = 'Remove configuration that is not in use, or scan one folder at a time.';
  throw new RepositoryOverLimit(`the repository exceeds the limit of ${wording}`, remedy, path);
}

/** Hands on any error but a limit's. */
export function asOverLimit(error: unknown): RepositoryOverLimit {
  if (error instanceof RepositoryOverLimit) return error;
  throw error;
}
