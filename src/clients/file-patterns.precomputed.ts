// What follows from the patterns. The bundle holds only the results, so no run has to work them out.
import picomatch from 'picomatch/posix.js';
import { lineage, parentOf } from '../text/paths.js';
import { PATTERNS, stemOf } from './file-patterns.js';
import { GUESSED_WORDS } from './guessed-kinds.js';

const GLOBS = PATTERNS.map(({ glob }) => glob);
const WILDCARD_GLOBS = GLOBS.filter((glob) => glob.includes('*'));

/** By glob, the source of the regular expression that matches it. */
export const WILDCARD_SOURCES: Record<string, string> = Object.fromEntries(
  WILDCARD_GLOBS.map((glob) => [glob, picomatch.makeRe(glob, { dot: true }).source]),
);

/** For each glob with a wildcard, text that a path must hold to match it, escaped for a regular expression. */
export const WILDCARD_HINTS = WILDCARD_GLOBS.map((glob) => RegExp.escape(stemOf(glob) || glob.slice('*'.length)));

const FOLDERS = new Set(GLOBS.flatMap((glob) => lineage(parentOf(stemOf(glob)))));

/** Folders that exist to hold configuration: hidden ones that the patterns name, and the drop-in folder. */
export const CONFIG_FOLDERS = [...FOLDERS].filter((folder) => folder.includes('.'));

/** The first word of a glob that has no hidden part. A sample's mark, as in `NAME.example.json`, leaves it whole. */
function tellingWordOf(glob: string): string[] {
  return /(^|\/)\./.test(glob) ? [] : (/\w[\w-]*/.exec(glob) ?? []);
}

/** Outside hidden folders, the path of every configuration file has one of these words. */
export const TELLING_WORDS = [...new Set([...GUESSED_WORDS, ...GLOBS.flatMap(tellingWordOf)])];
