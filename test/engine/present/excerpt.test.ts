import { describe, expect, test } from 'vitest';
import { Masker } from '../../../src/engine/present/masker.js';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import { json, parse } from '../../secrets/documents.js';
import { fakeOpaque } from '../../secrets/fakes.js';

/** The excerpt for the span between « and », with the same marks around what it points to. */
async function excerpt(source: string) {
  const span = { start: source.indexOf('«'), end: source.indexOf('»') - 1 };
  const shown = new Masker(new Redactor()).excerpt(await parse(json(source)), span);
  if (!shown) return undefined;
  const { text, start, end } = shown;
  return `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`;
}

const words = (count: number) => 'word '.repeat(count);

describe('an excerpt', () => {
  test.for([
    ['{\n  "a": «1»,\n  "b": 2\n}', '  "a": «1»,'],
    ['[«1», 2]', '[«1», 2]'],
    ['{\n\t"a":\t«1»\n}', '  "a":  «1»'],
    ['{"a": «{\n"b": 1}»}', '{"a": «{»'],
    [
      '{"env": {"A": "one", "B": "two", «"C": "three"», "D": "four", "E": "five"}}',
      '{"env": {"A": "****", "B": "****", «"C": "****"», "D": "****", "E": "****"}}',
    ],
    ['{"env": {\n"A": "one",\n«"B"»: "two",\n"C": "three"}}', '«"B"»: "****",'],
    ['{"env": {"A": "«one»"}}', '{"env": {"A": "«****»"}}'],
    ['{"env": {"A": "ab«cd»ef"}}', '{"env": {"A": "«****»"}}'],
    ['{"env": {"A": «"»one"}}', '{"env": {"A": «"»****"}}'],
    ['{"env": {"A": "one«"»}}', '{"env": {"A": "****«"»}}'],
  ])('of %j is its own line, masked', async ([source = '', expected]) => {
    expect(await excerpt(source)).toBe(expected);
  });

  test('is left out for text that is no configuration', async () => {
    expect(await excerpt('«"plain"»')).toBeUndefined();
  });

  test('keeps 100 characters before the mark, and 50 after it', async () => {
    const line = `["${words(19)}one«", "»${words(9)}end"]`;
    expect(await excerpt(`[\n${line}\n]`)).toBe(line);
  });

  test('drops the word at each cut of a long line', async () => {
    const shown = await excerpt(`["${'longer '.repeat(30)}ab «mark»${' longer'.repeat(30)} "]`);
    expect(shown).toBe(`… ${'longer '.repeat(6)}ab «mark»${' longer'.repeat(7)} …`);
  });

  test('cuts a long mark after a whole word', async () => {
    expect(await excerpt(`["«ab ${words(40)}»"]`)).toBe(`["«ab ${words(23)}…»"]`);
  });

  test('never shows a part of a credential that a cut falls in', async () => {
    const secret = fakeOpaque(3, 40);
    for (let padding = 0; padding < 130; padding += 3) {
      const gap = ' '.repeat(padding);
      const pair = `"env": {"TOKEN": "${secret}"}`;
      const sources = [
        `{"a": "${words(30)}", ${pair},${gap}«"b"»: 1}`,
        `{«"b"»: 1,${gap}${pair}}`,
        `{«"b": 1,${gap}${pair}»}`,
      ];
      for (const source of sources) {
        const shown = await excerpt(source);
        expect(shown).toContain('«"b"');
        expect(shown).not.toContain(secret.slice(0, 4));
        expect(shown).not.toContain(secret.slice(-4));
      }
    }
  });
});
