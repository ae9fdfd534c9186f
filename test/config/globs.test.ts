import * as fc from 'fast-check';
import { minimatch } from 'minimatch';
import { expect, test } from 'vitest';
import { GlobIndex } from '../../src/config/glob-index.js';
import { globMatcher } from '../../src/config/globs.js';
import { withinEffortLimit } from '../../src/limits/effort.js';

test.for([
  ['/examples', 'examples/.mcp.json'],
  ['a!b', 'a!b/.mcp.json'],
  ['a/../b', 'b/.mcp.json'],
  ['{a/x/b,c}/d', 'c/d/.mcp.json'],
  ['a[bc]d/e', 'abd/e'],
  ['a*b', 'axb'],
])('the glob %s covers %s', ([glob, path]) => {
  expect(globMatcher([glob])(path)).toBe(true);
});

test("ruling a glob out by its fixed segments never changes minimatch's answer", () => {
  const joined = (...pieces: string[]) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  const globs = joined(
    'a',
    'b',
    '*',
    '?',
    '/',
    '**',
    '{a,b}',
    '[ab]',
    '@(a|b)',
    '!(a)',
    '{',
    '}',
    '[',
    ']',
    '\\*',
    '.',
    '+',
  );
  const paths = fc
    .array(joined('a', 'b', '*', '{', '[', '+'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join('/'));
  const options = { dot: true, nonegate: true, nocomment: true };
  fc.assert(
    fc.property(globs, paths, (glob, path) => {
      fc.pre(!/^(!|\.?\/)|\/$/.test(glob));
      expect(globMatcher([glob])(path)).toBe([glob, `${glob}/**`].some((each) => minimatch(path, each, options)));
    }),
    { numRuns: 3000, seed: 1 },
  );
});

test('a path meets only the globs whose rarest fixed segment it has', () => {
  const globs = ['packages/one/.mcp.json', 'packages/two/.mcp.json', 'packages/{a,b}/three/**', '**/*.json'];
  const index = new GlobIndex(globs.map((glob) => ({ glob, item: glob })));
  expect(index.candidatesFor('packages/two/.mcp.json')).toEqual(['**/*.json', 'packages/two/.mcp.json']);
  expect(index.candidatesFor('packages/a/three/x')).toEqual(['**/*.json', 'packages/{a,b}/three/**']);
});

test.for([
  ['compiling', Array.from({ length: 40 }, (_, at) => `${'{a,b}'.repeat(8)}${at}`), 'x', 1],
  ['matching', ['{a,b}'.repeat(8)], 'x/'.repeat(100), 60],
] as const)('%s counts against the limit of steps', ([, globs, path, times]) => {
  const matches = globMatcher(globs);
  const askOften = () => Array.from({ length: times }, () => matches(path));
  expect(() => withinEffortLimit(askOften)).toThrow('exceeds the limit');
});
