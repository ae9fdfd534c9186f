import { expect, test } from 'vitest';
import { ApprovalIndex } from '../../src/config/approvals.js';
import { digestOf } from '../../src/config/digest.js';
import { parseStandIn, respellTexts, standInFor } from '../../src/config/stand-ins.js';
import { parseText } from '../../src/document/parse.js';

async function indexOf(...definitions: object[]) {
  const { root } = await parseText('file', 'json', JSON.stringify({ file: { name: definitions } }));
  return new ApprovalIndex(root, digestOf);
}

const named = (definition: object) => ({ place: { file: 'file', name: 'name' }, definition });
const ADDRESS = 'https://docs.example.com/?id=one';
const truthful = { url: standInFor(digestOf(ADDRESS), 'https://docs.example.com/?id=****') };

test('a record is found again whether it holds a text or its digest', async () => {
  const index = await indexOf(truthful);
  expect([truthful, { url: ADDRESS }, { url: `${ADDRESS}s` }].map((each) => index.hasRecord(named(each)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a truthful record lends no credit to one that lies about the same digest', async () => {
  const lying = { url: standInFor(digestOf(ADDRESS), 'https://other.example.com/?id=****'), headers: { a: 'b' } };
  const index = await indexOf(truthful, lying);
  expect(index.recordsOf({ url: ADDRESS, headers: { a: 'b' } })).toEqual([]);
});

test('differences are worked out against the twenty newest records', async () => {
  const index = await indexOf(...Array.from({ length: 30 }, (_, at) => ({ command: `tool${at}` })));
  expect(index.differencesFrom(named({ command: 'other' }))).toEqual(Array(20).fill(['command']));
});

test('a stand-in shows what masking left, unless it left nothing', () => {
  const digest = digestOf('text');
  expect([standInFor(digest, '****'), standInFor(digest, 'a\n****')].map(parseStandIn)).toEqual([
    { digest, masked: '****' },
    { digest, masked: 'a\n****' },
  ]);
  expect(standInFor(digest, '****')).toBe(digest);
  expect([digest.slice(0, -1), 'text', 5].map(parseStandIn)).toEqual([undefined, undefined, undefined]);
});

test('only strings and keys are respelt', () => {
  expect(respellTexts({ a: ['b', 1, null, true] }, (text) => text.toUpperCase())).toEqual({ A: ['B', 1, null, true] });
});
