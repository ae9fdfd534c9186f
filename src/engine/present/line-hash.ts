// GitHub's `primaryLocationLineHash`, by which code scanning recognises an alert again: see docs/output.md.

/** A line's hash covers this many characters from its start, not counting spaces and tabs. */
const WINDOW = 100;
const END_OF_FILE = '\uffff';

function hashOf(window: string): string {
  let hash = 0n;
  // A window that the end of the file cuts short is filled up with zeros.
  for (let at = 0; at < WINDOW; at++) hash = BigInt.asUintN(64, hash * 37n + BigInt(window.charCodeAt(at) || 0));
  return hash.toString(16);
}

/** Returns a function that gives the hash for a line's number. Lines with equal windows are numbered, in order. */
export function lineHasher(text: string): (line: number) => string {
  const compact = text.replace(/\r\n?/g, '\n').replace(/[ \t]+/g, '') + END_OF_FILE;
  const occurrences = new Map<string, number>();
  const lines: { start: number; occurrence: number }[] = [];

  function readNextLine(): void {
    const previous = lines.at(-1);
    const start = previous ? compact.indexOf('\n', previous.start) + 1 : 0;
    const window = compact.slice(start, start + WINDOW);
    const occurrence = (occurrences.get(window) ?? 0) + 1;
    occurrences.set(window, occurrence);
    lines.push({ start, occurrence });
  }

  return (line) => {
    while (lines.length < line) readNextLine();
    const { start = 0, occurrence = 1 } = lines[line - 1] ?? {};
    return `${hashOf(compact.slice(start, start + WINDOW))}:${occurrence}`;
  };
}
