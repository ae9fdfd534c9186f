import { expect, test } from 'vitest';
import { scan } from '../../../src/index.js';
import { change, folder, servers, stdio } from '../../support/repository.js';
import { CONFIG, denyEvil, evil, SETTINGS } from '../../support/samples.js';

const spaces = `{}${' '.repeat(4.5e6)}`;
const OVER_LIMITS = [
  [
    'steps',
    {
      'a/.mcp.json': servers({ a: stdio('tool', '${A}'.repeat(300)) })['.mcp.json'],
      'a/managed-settings.json': { env: { A: 'ab'.repeat(200_000) } },
    },
    'a/managed-settings.json',
  ],
  ['8 MB', { 'a/.mcp.json': spaces, 'a/b/.mcp.json': spaces }, 'a/b/.mcp.json'],
] as const;

test.for(OVER_LIMITS)(
  'a repository over the limit of %s gives one error, which nothing hides',
  async ([limit, files, file]) => {
    const cwd = folder({ ...files, [CONFIG]: { exclude: ['**'] } });
    expect(await scan({ cwd })).toMatchObject({
      findings: [{ level: 'error', file, message: expect.stringContaining(limit) }],
      notices: [],
      summary: { files: 1 },
    });
  },
);

test.for(OVER_LIMITS)('a base over the limit of %s is left out, and excuses nothing', async ([, files]) => {
  const cwd = change({ ...files, ...servers({ evil }), [SETTINGS]: denyEvil }, { a: null });
  expect(await scan({ cwd, base: 'main' })).toMatchObject({
    findings: [{ rule: 'denied-server', new: true }],
    notices: [expect.stringContaining('The base exceeds a limit')],
  });
});
