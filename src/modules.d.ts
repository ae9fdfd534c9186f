// Both are made by scripts/generated-modules.js, for the bundle and for the tests.

declare module '*.schema.json?validator' {
  import type { ValidateFunction } from 'ajv';
  const validate: ValidateFunction;
  export default validate;
}

declare module 'virtual:rule-pages' {
  /** The Markdown of docs/rules, by rule id. */
  const pages: Record<string, string | undefined>;
  export default pages;
}
