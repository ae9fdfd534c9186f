import { dirname, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { RULE_PAGES, rulePagesModule, VALIDATOR_SUFFIX, validatorModule } from './scripts/generated-modules.js';

const VALIDATOR = /^\0validator:(.*)\.js$/;

export default defineConfig({
  plugins: [
    {
      name: 'mcpolint',
      enforce: 'pre',
      resolveId(id, importer) {
        if (id === RULE_PAGES) return `\0${id}`;
        return id.endsWith(VALIDATOR_SUFFIX)
          ? `\0validator:${resolve(dirname(importer), id.slice(0, -VALIDATOR_SUFFIX.length))}.js`
          : undefined;
      },
      load(id) {
        if (id === `\0${RULE_PAGES}`) return rulePagesModule();
        return VALIDATOR.test(id) ? validatorModule(VALIDATOR.exec(id)[1]) : undefined;
      },
    },
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000, isolate: false },
});
