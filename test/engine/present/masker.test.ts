import { describe, expect, test } from 'vitest';
import { maskedDiff } from '../../../src/engine/present/diff.js';
import { maskedJson, Masker } from '../../../src/engine/present/masker.js';
import { listServers, scan } from '../../../src/index.js';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import { json, parse, toml } from '../../secrets/documents.js';
import { fakeOpaque, fakePrivateKey, fakeToken } from '../../secrets/fakes.js';
import { change, folder, http, servers, stdio } from '../../support/repository.js';

const masker = () => new Masker(new Redactor());

describe('a message', () => {
  test('is cut after 2,000 characters', () => {
    const longest = 'word '.repeat(400);
    expect(masker().message(longest)).toBe(longest);
    expect(masker().message(`${longest}more`)).toBe(`${longest}…`);
  });

  test('is masked before it is cut', () => {
    const lead = 'word '.repeat(398);
    expect(masker().message(`${lead}${fakeToken()}`)).toBe(`${lead}ghp_****`);
  });

  test('leaves out an overlong name', () => {
    expect(masker().name('wiki')).toBe('wiki');
    expect(masker().name('wiki '.repeat(100))).toBe('…');
  });
});

test('masked parts make masked JSON', () => {
  expect(maskedJson([masker().data(fakeToken()), undefined])).toBe('["ghp_****",null]');
});

test('the text for hashing lacks only the secrets, and keeps its line breaks', async () => {
  const key = fakePrivateKey().replaceAll('\n', '\r\n');
  const document = await parse(toml(`[env]\nREGION = "west"\nKEY = """${key}"""\n`));
  expect(masker().textWithoutSecrets(document)).toBe(`[env]\nREGION = "west"\nKEY = """****${'\r\n'.repeat(5)}"""\n`);
});

describe('a server', () => {
  const listed = async (server: object) => (await listServers({ cwd: folder(servers({ server })) })).servers[0];

  test.for<[object, string, string | undefined]>([
    [stdio('tool', '', 'two words', 'one'), "tool '' 'two words' one", undefined],
    [http('https://example.com/my mcp'), 'https://example.com/my mcp', 'https://example.com'],
    [
      http('https://me:pw@example.com/mcp?team=red'),
      'https://****@example.com/mcp?team=****',
      'https://example.com/mcp',
    ],
    [http(`https://example.com/${fakeOpaque()}/mcp`), 'https://example.com/****/mcp', 'https://example.com'],
    [http('${URL}'), '${URL}', undefined],
    [http('file:///srv/mcp'), 'file:///srv/mcp', undefined],
    [
      stdio('npx', 'mcp-remote', 'https://example.com/a'),
      'npx mcp-remote https://example.com/a',
      'https://example.com/a',
    ],
  ])('%j has a masked target and endpoint', async ([server, target, endpoint]) => {
    const summary = await listed(server);
    expect([summary?.target, summary?.endpoint]).toEqual([target, endpoint]);
  });

  test('has its target cut after 400 characters', async () => {
    const words = Array<string>(79).fill('word');
    const longest = ['tools', ...words].join(' ');
    expect((await listed(stdio('tools', ...words)))?.target).toBe(longest);
    expect((await listed(stdio('tools', ...words, 'more')))?.target).toBe(`${longest}…`);
  });

  test('that a change adds is described with its control characters spelt out', async () => {
    const cwd = change({ 'README.md': '' }, servers({ tool: stdio('tool', '\u001b[2J') }));
    const { changes } = await scan({ cwd, base: 'main' });
    expect(changes?.map(({ after }) => after)).toEqual(['tool \\u001b[2J']);
  });
});

describe('a diff', () => {
  const diff = async (before: string, after: string) =>
    maskedDiff('.mcp.json', await parse(json(before)), await parse(json(after)), masker());

  test.for(['\n', '\r\n', '\r'])('shows only the changed lines of a file with %j, masked', async (lineEnd) => {
    const text = (value: string) => ['{"env": {', `\t"A":\t"${value}",`, '\t"B": "x"', '}}', ''].join(lineEnd);
    expect(await diff(text(fakeOpaque()), text('${A}'))).toBe(
      '--- a/.mcp.json\n+++ b/.mcp.json\n@@ -2,1 +2,1 @@\n-\t"A":\t"****",\n+\t"A":\t"${A}",\n',
    );
  });

  test('of too many lines says so', async () => {
    expect(await diff('[\n1]', `[\n${'2,\n'.repeat(2001)}1]`)).toBe(
      'The diff of .mcp.json exceeds the limit of 2000 lines.',
    );
  });
});
