interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The stored value, made on first use. */
export function cached<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  const stored = store.get(key);
  if (stored !== undefined) return stored;
  const made = make();
  store.set(key, made);
  return made;
}

/**
 * Returns a function that picks, of some words, the first that is rarest in `allWords`, or the empty text if it is given
 * none. An index that files each item under its rarest word keeps its groups small.
 */
export function rarestPicker(allWords: Iterable<string>): (words: readonly string[]) => string {
  const uses = new Map<string, number>();
  for (const word of allWords) uses.set(word, (uses.get(word) ?? 0) + 1);
  return (words) => words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))[0] ?? '';
}

/** The first result that is defined. Later items are not looked at. */
export function firstOf<Item, Result>(
  items: Iterable<Item>,
  pick: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = pick(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** The items without those that are undefined. */
export function allDefined<Item>(items: readonly (Item | undefined)[]): Item[] {
  return items.filter((item) => item !== undefined);
}

/** By code unit, so that order is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** The first position that passes a test which fails up to some position and then holds. `count`, if none does. */
export function firstPositionWhere(count: number, holds: (at: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** As `firstPositionWhere`, for a test of a list's items. */
export function firstIndexWhere<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return firstPositionWhere(items.length, (at) => holds(items[at] as Item));
}

/**
 * As `{ ...base, ...more }`, for objects of our own that there are thousands of. V8 gives each result of that syntax a
 * shape of its own, which slows down all code that reads them, and `Object.assign` makes a hash table of a large one.
 */
export function merged<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  // V8 takes that slow way only when a spread comes first. This is the prototype that the result would have anyway.
  return { __proto__: Object.prototype, ...base, ...more };
}
