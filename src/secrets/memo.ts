const MOST_ENTRIES = 10_000;
const LONGEST_KEY = 1000;

/** Remembers a pure function's answers, since names, flags and messages recur. Memory stays bounded on any input. */
export function memoized<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= MOST_ENTRIES) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
