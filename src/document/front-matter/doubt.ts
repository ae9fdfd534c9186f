/** YAML that Claude Code may read in another way than the library does. */
export class Doubt extends Error {
  constructor(
    /** Completes "its front matter has …", and quotes nothing from the file. */
    readonly construct: string,
    readonly remedy: string,
    readonly offset: number,
  ) {
    super(construct);
  }
}
