import type { Entry } from './tree.js';

/** Git answers many requests at once sooner than one by one, but only so many files may wait in memory. */
const FILES_READ_AHEAD = 64;

/** Reads in batches, and gives each item with its entry, in order. */
export async function* readAhead<Item>(
  items: readonly Item[],
  read: (item: Item) => Promise<Entry>,
): AsyncIterable<[Item, Entry]> {
  for (let start = 0; start < items.length; start += FILES_READ_AHEAD) {
    const batch = items.slice(start, start + FILES_READ_AHEAD);
    yield* await Promise.all(batch.map(async (item): Promise<[Item, Entry]> => [item, await read(item)]));
  }
}
