import { describe, expect, it } from 'vitest';
import { env, header, marked, type Source, textOf } from '../documents.js';
import { fakeHex, fakeOpaque, fakeUuid } from '../fakes.js';

async function expectMarks(source: Source): Promise<void> {
  expect(await marked(source)).toBe(textOf(source));
}

describe('variables as MCP catalogs declare them', () => {
  it.each(['TILES_MAP_KEY', 'WIKI_CACHE_TOKEN', 'WIKI_EVENT_TOKEN', 'WIKI_BOARD_TOKEN'])(
    'reports a random value of %s',
    (name) => expectMarks(env(name, `«${fakeOpaque()}»`)),
  );

  it('reports short random values that a separator cuts in two', async () => {
    for (let seed = 0; seed < 200; seed++) {
      const letters = fakeOpaque(seed, 11);
      const cut = 1 + (seed % 10);
      await expectMarks(env('WIKI_API_KEY', `«${letters.slice(0, cut)}${seed % 2 ? '-' : '_'}${letters.slice(cut)}»`));
    }
  });

  it.each(['App', 'Wiki-Key'])('reports a short key after the scheme %s', (scheme) =>
    expectMarks(header('Authorization', `${scheme} «${fakeOpaque(1, 12)}»`)),
  );

  it.each([
    `https://outlook.office.com/webhook/${fakeUuid(1)}@${fakeUuid(2)}/IncomingWebhook/«${fakeHex()}/${fakeUuid(3)}»`,
    `\${HOOK_URL:-https://chat.test/bot/v2/hook/«${fakeUuid()}»}`,
  ])('reports the webhook %#', (address) => expectMarks(env('HOOK_URL', address)));

  it.each([
    'wiki_xxxxx',
    'wiki02.SAMPLE.abcd1234',
    'AIzaSyD0123456789',
    'sk-or-v1-1234567890',
    'super_S3cret',
    'Wiki-Staging-Reader',
    'GitHub-OAuth-App',
  ])('takes %s for a placeholder or a name', (value) => expectMarks(env('WIKI_API_KEY', value)));
});
