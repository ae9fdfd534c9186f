/** What editors, web pages and merges leave in a file, and a parser's own message would not name. */
const STRAY_TEXT: [RegExp, string][] = [
  [/^[‘’“”„]/, 'a typographic quote'],
  [/^[\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]/, 'a no-break space or another invisible character'],
  [/^(<{7}|={7}|>{7})/, 'a merge conflict marker'],
  [/^```/, 'a Markdown code fence'],
];

/** Names the stray text that starts at the offset, if there is one. */
export function strayTextAt(text: string, offset: number): string | undefined {
  const here = text.slice(offset, offset + 7);
  return STRAY_TEXT.find(([pattern]) => pattern.test(here))?.[1];
}
