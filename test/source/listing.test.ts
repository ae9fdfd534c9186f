import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Listing } from '../../src/source/listing.js';
import { runs } from '../support/fuzz.js';

const path = fc
  .array(fc.constantFrom('a', 'a.b', 'a0', 'b c', '1\t2', '\u{1f600}', '\uff5e'), { minLength: 1, maxLength: 3 })
  .map((segments) => segments.join('/'));
const record = fc.constantFrom('1', '2', '3');
const isShort = (name) => name.length < 4;

test('a listing answers as a map would, whatever order git gives', () => {
  const changes = fc.array(fc.tuple(path, fc.option(record, { nil: undefined })));
  fc.assert(
    fc.property(fc.array(fc.tuple(path, record)), changes, path, (rows, changed, asked) => {
      const output = rows.map(([name, value]) => `${value}\t${name}\0`).join('');
      const listing = Listing.parse(output, '\t').with(new Map(changed));
      const map = new Map([...new Map([...rows, ...changed])].filter(([, value]) => value !== undefined));
      const paths = [...map.keys()].sort();
      expect(listing.below('') ?? []).toEqual(paths);
      expect(listing.isEmpty()).toBe(paths.length === 0);
      expect(listing.pathsWhere(isShort)).toEqual(paths.filter(isShort));
      expect(listing.pathsOfRecords(/[12]/)).toEqual(paths.filter((name) => map.get(name) !== '3'));
      for (const name of [asked, ...map.keys()]) expect(listing.get(name)).toBe(map.get(name));
      expect(listing.below(asked) ?? []).toEqual(paths.filter((name) => name.startsWith(`${asked}/`)));
    }),
    runs(500),
  );
});
