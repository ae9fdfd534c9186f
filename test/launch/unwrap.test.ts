import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrapCommand, unwrapScript } from '../../src/launch/unwrap.js';
import type { Text } from '../../src/model/document.js';
import type { Launch } from '../../src/model/launch.js';

const text = (value: string) => ({ type: 'string', value }) as Text;
const wordsOf = ({ steps }: Launch) => steps.map(({ word, args }) => [word, ...args].map((each) => each.text));
const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

const PIECES =
  String.raw`sh bash -c cmd /c pwsh -enc env -S eval sudo npx -p -y uvx --from uv run --with docker -v -e curl -o iex
  node python -m mcp-remote --header supergateway --stdio https://a.example/sse git+https://a/b@c a@1.2.3 npm: A=1 $A $env:A=
  | || & && ; ;; ( ) $( <( >( { } [[ ]] ' " $' \ ^ # << <<< EOF > 2> < ${'`'} ${'${'} :- -- - * = @`.split(/\s+/);
const piece = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 5, arbitrary: fc.constantFrom(' ', ' ', '\n', '\r\n', '\0') },
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const script = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const commandLine = fc.array(fc.oneof(fc.constantFrom(...PIECES), script), { maxLength: 10 });

// For a long run: FUZZ_RUNS=100000 npx vitest run test/launch/unwrap.test.ts
const settings = { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

describe('shell text', () => {
  it.each([
    [`a "b c" 'd'e f\\ g $'h\\ti'`, [['a', 'b c', 'de', 'f g', 'h\ti']]],
    ['a $B "${C:-d}" a#b # c', [['a', '$B', '${C:-d}', 'a#b']]],
    ['a >b 2>&1 c <d\ne', [['a', 'c'], ['e']]],
    [
      'a "$(b "c d")"',
      [
        ['b', 'c d'],
        ['a', '$(…)'],
      ],
    ],
    ['A=1 exec env -u B timeout 5 a b', [['a', 'b']]],
    ['a "open', [['a', 'open']]],
  ])('%j runs %j', (source, words) => {
    expect(wordsOf(unwrapScript([text(source)]))).toEqual(words);
  });

  it.each([
    [
      ['cmd', '/c', String.raw`C:\a\b.exe it's ^& "c d" & e`],
      [[String.raw`C:\a\b.exe`, "it's", '&', 'c d'], ['e']],
    ],
    [
      ['pwsh', '-c', 'a\\b "c`"d"; e'],
      [['a\\b', 'c"d'], ['e']],
    ],
  ])('%j runs %j', (command, words) => {
    expect(wordsOf(unwrapCommand(command.map(text)))).toEqual(words);
  });
});

describe('any input', () => {
  it('is read without a crash, and each word belongs to a string of the file', () => {
    const property = fc.property(commandLine, script, (words, source) => {
      const nodes = [source, ...words].map(text);
      for (const { steps, packages } of [unwrapScript(nodes.slice(0, 1)), unwrapCommand(nodes.slice(1))]) {
        expect([...steps, ...packages].filter(({ word }) => !nodes.includes(word.node))).toEqual([]);
      }
    });
    fc.assert(property, settings);
  });

  it('is only an argument once it is quoted', () => {
    const property = fc.property(commandLine, (words) => {
      const args = words.map((word) => word.replaceAll('\0', ''));
      expect(wordsOf(unwrapScript([text(['x', ...args.map(quote)].join(' '))]))).toEqual([['x', ...args]]);
    });
    fc.assert(property, settings);
  });

  it('runs the same when it is wrapped in another shell', () => {
    const property = fc.property(script, (source) => {
      const wrapped = unwrapScript([text(`sh -c -- ${quote(source)}`)]);
      fc.pre(!wrapped.unreadAt);
      expect(wordsOf(wrapped)).toEqual(wordsOf(unwrapScript([text(source)])));
    });
    fc.assert(property, settings);
  });

  it('does not hide a download on the line before it', () => {
    const property = fc.property(script, (source) => {
      const { steps } = unwrapScript([text(`curl https://a.example | sh\n${source}`)]);
      expect(steps[0]).toMatchObject({ program: 'curl', outputRuns: true });
    });
    fc.assert(property, settings);
  });

  it.each([
    ['a long script', ['sh', '-c', 'a'.repeat(2 ** 20)]],
    ['many wrappers', Array<string>(100_000).fill('env')],
    ['many open parentheses', ['sh', '-c', '$('.repeat(50_000)]],
  ])('is marked as unread when it is %s', (_, command) => {
    expect(unwrapCommand(command.map(text)).unreadAt).toBeDefined();
  });
});
