import { describe, expect, it } from 'vitest';
import { FORMATS } from '../../src/secrets/formats.js';
import { search } from '../../src/secrets/search.js';
import { ALPHANUMERIC, DIGITS, drawFrom, fakeHex, fakeOpaque, fakeUuid } from './fakes.js';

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
  expect(search(`run ${token} now`), token).toMatchObject([{ start: 4, end: 4 + token.length, ...expected }]);
}

describe.each(FORMATS)('%s', (kind, prefixes, body) => {
  it.each(prefixes.split(' '))('is found after %s, with no name to go by', (prefix) => {
    for (const seed of SEEDS) expectFound(prefix + sampleOf(body, seed), { kind });
  });

  it('is not found in filler or words', () => {
    const [prefix] = prefixes.split(' ');
    for (const filler of ['x'.repeat(64), '0'.repeat(32), 'your_personal_access_token_goes_right_here_please']) {
      expect(search(prefix + filler)).toEqual([]);
    }
  });
});

describe('tokens as their vendors issue them', () => {
  const digits = (seed: number, length: number): string => drawFrom(seed)(DIGITS, length);
  it.each<[string, (seed: number) => string]>([
    ['Anthropic API key', (seed) => `sk-ant-api03-${fakeOpaque(seed, 93)}AA`],
    ['GitHub fine-grained token', (seed) => `github_pat_${fakeOpaque(seed, 22)}_${fakeOpaque(seed + 1, 59)}`],
    ['Slack token', (seed) => `xoxb-${digits(seed, 12)}-${digits(seed + 1, 13)}-${fakeOpaque(seed, 24)}`],
    ['Context7 API key', (seed) => `ctx7sk-${fakeUuid(seed)}`],
    ['Tavily API key', (seed) => `tvly-dev-${fakeOpaque(seed)}`],
    ['Doppler token', (seed) => `dp.st.dev.${fakeOpaque(seed, 43)}`],
    ['Telegram bot token', (seed) => `${digits(seed, 10)}:AA${fakeOpaque(seed, 33)}`],
    ['Microsoft Entra client secret', (seed) => `${fakeOpaque(seed, 3)}8Q~${fakeOpaque(seed + 1, 34)}`],
    ['Microsoft Azure key', (seed) => `${fakeOpaque(seed, 52)}JQQJ99${fakeOpaque(seed + 1, 26)}`],
    ['HashiCorp Terraform token', (seed) => `${fakeOpaque(seed, 14)}.atlasv1.${fakeOpaque(seed + 1, 67)}`],
    ['Mailchimp API key', (seed) => `${fakeHex(seed)}-us14`],
    ['Discord bot token', (seed) => `M${fakeOpaque(seed, 25)}.G${fakeOpaque(seed, 5)}.${fakeOpaque(seed + 1, 38)}`],
  ])('%s', (kind, issue) => {
    for (const seed of SEEDS) expectFound(issue(seed), { kind });
  });
});
