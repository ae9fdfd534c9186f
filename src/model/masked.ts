declare const isMasked: unique symbol;

/** Text that has been through masking. Only `Masker` in src/engine/present makes it, which the linter enforces. */
export type Masked = string & { readonly [isMasked]: true };

/** A result in which every free text is masked. Fixed words, such as a level, stay as they are. */
export type Presented<Result> = Result extends string
  ? string extends Result
    ? Masked
    : Result
  : Result extends (...args: never[]) => unknown
    ? Result
    : { [Key in keyof Result]: Presented<Result[Key]> };
