import { spend } from '../limits/effort.js';
import { cached, rarestPicker } from '../text/collections.js';

/** From the first bracket, brace, parenthesis or escape to the last one, nothing is sure to stand for itself. */
const NOT_PLAIN = /[[{(\\](?:.*[\]})\\])?/s;

/** The glob as minimatch takes it: without `!`, a leading or trailing slash, or Windows' separators. */
export function plainGlob(text: string): string {
  const withSlashes = text.replace(/^!/, '').replace(/\\(?=[\w.])/g, '/');
  return withSlashes.replace(/^\.?\/|\/$/g, '');
}

/** The names that every path which matches the glob has among its segments. */
function fixedSegmentsOf(glob: string): string[] {
  if (glob.includes('..')) return [];
  const segments = glob.replace(NOT_PLAIN, '*').split('/');
  return segments.filter((segment) => /^[^*?\\]+$/.test(segment) && segment !== '.');
}

/** Files items under the rarest fixed segment of their globs, so that a path meets few of thousands of globs. */
export class GlobIndex<Item> {
  /** The empty name holds the items whose glob has no fixed segment. */
  private readonly bySegment = new Map<string, Item[]>();

  constructor(entries: readonly { glob: string; item: Item }[]) {
    const segmented = entries.map(({ glob, item }) => ({ item, segments: fixedSegmentsOf(glob) }));
    const rarestOf = rarestPicker(segmented.flatMap(({ segments }) => segments));
    for (const { item, segments } of segmented) cached(this.bySegment, rarestOf(segments), () => []).push(item);
  }

  /** The items with a glob that may match the path, or a folder above it. */
  candidatesFor(path: string): Item[] {
    const items = ['', ...path.split('/')].flatMap((segment) => this.bySegment.get(segment) ?? []);
    spend(items.length);
    return [...new Set(items)];
  }
}
