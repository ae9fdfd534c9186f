import { describe, expect, it } from 'vitest';
import { credentialsInText } from '../../../src/secrets/search-text.js';
import { issue, PUBLISHED_SHAPES } from './published-shapes.js';

describe.each(Object.entries(PUBLISHED_SHAPES))('tokens as described by %s', (_, shapesByKind) => {
  const cases = Object.entries(shapesByKind).flatMap(([kind, shapes]) => shapes.map((shape) => [kind, shape] as const));
  it.each(cases)('%s, %s, is found whole with no name to go by', (kind, shape) => {
    for (let seed = 0; seed < 50; seed++) {
      const token = issue(shape, seed);
      expect(credentialsInText(`run ${token} now`), token).toMatchObject([{ start: 4, end: 4 + token.length, kind }]);
    }
  });
});
