import { Minimatch } from 'minimatch';
import { spend } from '../limits/effort.js';
import type { Matcher } from '../text/wildcard.js';
import { GlobIndex, plainGlob } from './glob-index.js';

/** Brace expansion is capped, so that a pattern from a pull request cannot stall the scan. */
const OPTIONS = { dot: true, nonegate: true, nocomment: true, platform: 'linux', braceExpandMax: 256 } as const;

/** What each of a glob's alternatives costs: to compile, for each character, and to match, for each segment of the path. */
const STEPS_TO_COMPILE = 20;
const STEPS_TO_MATCH = 4;

function compile(glob: string): Minimatch {
  const compiled = new Minimatch(glob, OPTIONS);
  spend(STEPS_TO_COMPILE * compiled.globSet.length * glob.length);
  return compiled;
}

/** A glob is compiled when a path first meets it, which most never do. */
function fileOrFolderMatcher(glob: string): Matcher {
  let compiled: Minimatch[] | undefined;
  return (path) => {
    compiled ??= [glob, `${glob}/**`].map(compile);
    return compiled.some((matcher) => {
      spend(STEPS_TO_MATCH * matcher.set.length * path.split('/').length);
      return matcher.match(path);
    });
  };
}

/** Globs from the repository root. A folder covers what is in it, and a later `!glob` takes files back out. */
export function globMatcher(globs: readonly string[]): Matcher {
  const entries = globs.map((text, position) => {
    const glob = plainGlob(text);
    return { glob, item: { position, isNegated: text.startsWith('!'), matches: fileOrFolderMatcher(glob) } };
  });
  const index = new GlobIndex(entries);
  return (path) => {
    const latestFirst = index.candidatesFor(path).sort((a, b) => b.position - a.position);
    return latestFirst.find(({ matches }) => matches(path))?.isNegated === false;
  };
}
