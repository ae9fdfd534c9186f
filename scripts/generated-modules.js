// The modules that src/modules.d.ts declares, made the same way for the bundle and for the tests.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const RULE_PAGES = 'virtual:rule-pages';
const VALIDATOR_SUFFIX = '?validator';
const VALIDATOR_ID = /^\0validator:(.*)\.js$/;

/** Compiled ahead of time, so that ajv's compiler never loads at start-up. */
function validatorModule(schemaPath) {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    inlineRefs: false,
    messages: false,
    unicodeRegExp: false,
    strictTypes: false,
  });
  return standalone(ajv, ajv.compile(JSON.parse(readFileSync(schemaPath, 'utf8'))));
}

function rulePagesModule() {
  const folder = new URL('../docs/rules/', import.meta.url);
  const pages = readdirSync(folder)
    .sort()
    .map((name) => [name.replace(/\.md$/, ''), readFileSync(new URL(name, folder), 'utf8')]);
  return `export default ${JSON.stringify(Object.fromEntries(pages))};`;
}

/** A plugin for both rolldown and vitest. */
export const generatedModules = {
  name: 'generated-modules',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id === RULE_PAGES) return '\0rule-pages';
    return id.endsWith(VALIDATOR_SUFFIX)
      ? `\0validator:${resolve(dirname(importer), id.slice(0, -VALIDATOR_SUFFIX.length))}.js`
      : undefined;
  },
  load(id) {
    if (id === '\0rule-pages') return rulePagesModule();
    return VALIDATOR_ID.test(id) ? validatorModule(VALIDATOR_ID.exec(id)[1]) : undefined;
  },
};
