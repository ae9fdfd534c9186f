import { describe, expect, it } from 'vitest';
import { TOKEN_FORMATS } from '../../../src/secrets/classify/token-formats.js';
import { credentialsInText } from '../../../src/secrets/search-text.js';
import { ALPHANUMERIC, drawFrom } from '../fakes.js';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const PRINTABLE = [...`${ALPHANUMERIC}_-+/`];

/** The shortest kind of string that a format's pattern matches. */
function sampleOf(pattern: RegExp, seed: number): string {
  const draw = drawFrom(seed);
  return pattern.source
    .replace(/\(\?:.*\)\?|=\{0,2\}/, '')
    .replace(/(\[[^\]]+\]|\\w)(?:\{(\d+),?\d*\})?|\\(.)/g, (_, set?: string, count?: string, literal?: string) => {
      const members = new RegExp(set ?? '');
      return literal ?? draw(PRINTABLE.filter((character) => members.test(character)).join(''), Number(count ?? 1));
    });
}

function expectFound(token: string, expected: object): void {
  expect(credentialsInText(`run ${token} now`), token).toMatchObject([
    { start: 4, end: 4 + token.length, ...expected },
  ]);
}

describe.each(TOKEN_FORMATS)('%s', (kind, prefixes, body) => {
  it.each(prefixes.split(' '))('is found after %s, with no name to go by', (prefix) => {
    for (const seed of SEEDS) expectFound(prefix + sampleOf(body, seed), { kind });
  });

  it('is not found in filler or words', () => {
    const [prefix] = prefixes.split(' ');
    for (const filler of ['x'.repeat(64), '0'.repeat(32), 'your_personal_access_token_goes_right_here_please']) {
      expect(credentialsInText(prefix + filler)).toEqual([]);
    }
  });
});
