// The modules that src/modules.d.ts declares, made the same way for the bundle and for the tests.
import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

export const RULE_PAGES = 'virtual:rule-pages';
export const VALIDATOR_SUFFIX = '?validator';

/** Compiled ahead of time, so that ajv's compiler never loads at start-up. */
export function validatorModule(schemaPath) {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    messages: false,
    unicodeRegExp: false,
    strictTypes: false,
  });
  return standalone(ajv, ajv.compile(JSON.parse(readFileSync(schemaPath, 'utf8'))));
}

export function rulePagesModule() {
  const folder = new URL('../docs/rules/', import.meta.url);
  const pages = readdirSync(folder)
    .sort()
    .map((name) => [name.replace(/\.md$/, ''), readFileSync(new URL(name, folder), 'utf8')]);
  return `export default ${JSON.stringify(Object.fromEntries(pages))};`;
}
