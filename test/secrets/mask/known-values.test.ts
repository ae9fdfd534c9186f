import { describe, expect, it } from 'vitest';
import { SHORTEST_SECRET } from '../../../src/secrets/classify/is-credential.js';
import { KnownValues } from '../../../src/secrets/mask/known-values.js';
import { redact } from '../../../src/secrets/mask/redactions.js';
import { Remembered } from '../../../src/secrets/mask/remembered.js';
import { fakeHex, fakeOpaque } from '../fakes.js';

function hiding(values: string[], text: string) {
  const known = new KnownValues();
  for (const value of values) known.add(value);
  return redact(text, known.spansIn(text));
}

describe('a known value', () => {
  const long = fakeOpaque(1, 50);

  it.each([
    ['red fox & hen', 'RED FOX & HEN'],
    ['red fox & hen', 'red+fox+%26+hen'],
    ['red fox & hen', 'red%20fox%20%26%20hen'],
    ['red fox & hen', 'red%20fox%20&%20hen'],
    ['red fox & hen', 'RED_FOX_HEN'],
    ['red%20fox%21hen', 'red fox!hen'],
    ['red"fox\\hen', 'red\\"fox\\\\hen'],
    ['red__fox..hen', 'red__fox..hen'],
    ['red__fox..hen', 'red-fox-hen'],
    ['redFox__and..hen', 'redfox-and-hen'],
    ['red!fox!hen', 'red%21fox%21hen'],
    ['!@#$%^&*()', '!%40%23%24%25%5E%26*()'],
    ['42redFoxAndHen!', 'RED_FOX_AND_HEN'],
    ['\u0130zmir-red-fox', 'izmir-red-fox'],
    ['straße-red-fox', 'straße-red-fox'],
    [long, long],
  ])('%s is found as %s', (value, spelling) => {
    expect(hiding([value], `Größe \u0130: <${spelling}>`)).toBe('Größe \u0130: <****>');
  });

  it('is told from text whose first characters only have the same code', () => {
    // Both `an` and `c0` add up to 3117.
    expect(hiding(['an-red-fox', 'c0-red-hen-egg'], 'c0-red-fox an-red-fox c0-red-hen-egg')).toBe(
      'c0-red-fox **** ****',
    );
  });

  it('is found in a quotation that is cut off', () => {
    expect(hiding([long], `<${long.slice(0, 32)}…>`)).toBe('<****…>');
    expect(hiding([long], `<…${long.slice(-16)}>`)).toBe('<…****>');
  });

  it('is found at the shortest length, up to the end of the text', () => {
    const shortest = fakeOpaque(2, SHORTEST_SECRET);
    expect(hiding([shortest], `is ${shortest}`)).toBe('is ****');
    expect(hiding([shortest], `${shortest} it is`)).toBe('**** it is');
  });

  it('is told from another that starts alike', () => {
    expect(hiding(['red-fox-one', 'red-fox-oak-tree'], 'red-fox-one red-fox-oak-tree red-fox-own')).toBe(
      '**** **** red-fox-own',
    );
  });
});

describe('what is remembered', () => {
  const word = fakeOpaque(7);
  const knows = (remembered: Remembered, text: string) => remembered.hiddenIn(text).length > 0;

  function afterRandomWords(count: number) {
    const remembered = new Remembered();
    for (let seed = 0; seed < count; seed++) remembered.addSecret(fakeOpaque(seed + 100, 48));
    return remembered;
  }

  it('is a random word without the plain words around it', () => {
    const remembered = new Remembered();
    remembered.learnFrom(`server-${word}-linux`);
    expect(redact(`${word.toLowerCase()} linux`, remembered.hiddenIn(`${word} linux`))).toBe('**** linux');
  });

  it('is no word that a message would quote unchanged, or not at all', () => {
    const remembered = new Remembered();
    const [hex, longest, overlong] = [fakeHex(), fakeOpaque(8, 300), fakeOpaque(9, 301)];
    for (const text of [hex, longest, overlong]) remembered.learnFrom(text);
    expect([hex, longest, overlong].map((text) => knows(remembered, text))).toEqual([false, true, false]);
  });

  it('is a password in a key', () => {
    const remembered = new Remembered();
    const password = `${fakeOpaque(4, 6)}!#${fakeOpaque(5, 6)}`;
    remembered.learnFromKey(`use ${password} here`);
    expect([password, 'use here'].map((text) => knows(remembered, text))).toEqual([true, false]);
    expect(redact(`use ${password} here`, remembered.hiddenIn(`use ${password} here`))).toBe('use **** here');
  });

  it('is at most 2,000 random words', () => {
    const remembered = afterRandomWords(1999);
    const next = fakeOpaque(8);
    remembered.learnFrom(word);
    remembered.addSecret(next);
    expect([word, next].map((text) => knows(remembered, text))).toEqual([true, false]);
  });

  it('is every pin and every password, however many random words there are', () => {
    const remembered = afterRandomWords(2001);
    const commit = fakeHex(1, 40);
    const passwords = ['red-fox-and-hen', `!${word}`, `${fakeOpaque(8)}!`];
    remembered.learnFrom(`git+https://example.com/a.git@${commit}`);
    for (const password of passwords) remembered.addSecret(password);
    expect(remembered.isPin(commit)).toBe(true);
    expect(passwords.filter((password) => !knows(remembered, password))).toEqual([]);
  });
});
