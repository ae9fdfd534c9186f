import { Minimatch } from 'minimatch';
import type { Matcher } from '../model/wildcard.js';

/** Brace expansion is capped, so that a pattern from a pull request cannot stall the scan. */
const OPTIONS = {
  dot: true,

  nonegate: true,
  nocomment: true,
  platform: 'linux',
  braceExpandMax: 256,
} as const;

/** Globs from the repository root. A folder covers what is in it, and a later `!glob` takes files back out. */
export function globMatcher(globs: readonly string[]): Matcher {
  const patterns = globs.map((text) => {
    const glob = text
      .replace(/^!/, '')
      .replace(/\\(?=[\w.])/g, '/')
      .replace(/^\.?\/|\/$/g, '');
    return {
      negated: text.startsWith('!'),
      matchers: [glob, `${glob}/**`].map((each) => new Minimatch(each, OPTIONS)),
    };
  });
  return (path) =>
    patterns.findLast(({ matchers }) => matchers.some((matcher) => matcher.match(path)))?.negated === false;
}
