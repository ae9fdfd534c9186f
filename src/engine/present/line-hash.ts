const WINDOW = 100;

function hashOf(window: string): string {
  let hash = 0n;
  for (let at = 0; at < WINDOW; at++) hash = BigInt.asUintN(64, hash * 37n + BigInt(window.charCodeAt(at) || 0));
  return hash.toString(16);
}

/** Gives GitHub's `primaryLocationLineHash` for a line number: see docs/output.md. */
export function lineHasher(text: string): (line: number) => string {
  const dense = `${text.replace(/\r\n?/g, '\n').replace(/[ \t]+/g, '')}\uffff`;
  const counts = new Map<string, number>();
  const lines: { start: number; occurrence: number }[] = [];
  return (line) => {
    while (lines.length < line) {
      const last = lines.at(-1);
      const start = last ? dense.indexOf('\n', last.start) + 1 : 0;
      const window = dense.slice(start, start + WINDOW);
      const occurrence = (counts.get(window) ?? 0) + 1;
      counts.set(window, occurrence);
      lines.push({ start, occurrence });
    }
    const { start = 0, occurrence = 1 } = lines[line - 1] ?? {};
    return `${hashOf(dense.slice(start, start + WINDOW))}:${occurrence}`;
  };
}
