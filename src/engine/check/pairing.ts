/**
 * Pairs each item with an earlier one that has the same key, trying each kind of key in turn. An earlier item is paired
 * only once, so a copy stays unpaired while a move finds what it left behind. An item without a key waits
 * for the next kind.
 */
export function pairOff<Item>(
  items: readonly Item[],
  earlierItems: readonly Item[],
  keys: ((item: Item) => string | undefined)[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  for (const keyOf of keys) {
    const taken = new Set(pairs.values());
    const free = earlierItems.filter((item) => !taken.has(item));
    if (free.length === 0 || pairs.size === items.length) break;
    // Each group is in reverse, so that its first item is the cheap one to take.
    const freeByKey = Map.groupBy(free.reverse(), keyOf);
    for (const item of items.filter((each) => !pairs.has(each))) {
      const key = keyOf(item);
      const match = key === undefined ? undefined : freeByKey.get(key)?.pop();
      if (match) pairs.set(item, match);
    }
  }
  return pairs;
}
