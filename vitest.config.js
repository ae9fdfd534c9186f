import { defineConfig } from 'vitest/config';
import { generatedModules } from './scripts/generated-modules.js';

export default defineConfig({
  plugins: [generatedModules],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000, isolate: false },
});
