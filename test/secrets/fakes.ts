export const DIGITS = '0123456789';
export const LOWER = 'abcdefghijklmnopqrstuvwxyz';
export const UPPER = LOWER.toUpperCase();
export const HEX = `${DIGITS}abcdef`;
export const ALPHANUMERIC = DIGITS + LOWER + UPPER;

/** Draws strings from an alphabet; the same seed gives the same strings. */
export function drawFrom(seed: number): (alphabet: string, length: number) => string {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function next(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  }
  return (alphabet, length) => Array.from({ length }, () => alphabet[next() % alphabet.length]).join('');
}

/** Random letters and digits with no vendor's prefix. */
export function fakeOpaque(seed = 1, length = 32): string {
  return drawFrom(seed)(ALPHANUMERIC, length);
}

/** A token in the format of a GitHub personal access token. */
export function fakeToken(seed = 1): string {
  return `ghp_${drawFrom(-seed - 2)(ALPHANUMERIC, 36)}`;
}

export function fakeHex(seed = 1, length = 32): string {
  return drawFrom(seed)(HEX, length);
}

export function fakeUuid(seed = 1): string {
  return fakeHex(seed).replace(/^(.{8})(.{4}).(.{3})(.{4})/, '$1-$2-4$3-$4-');
}

export function fakeJwt(claims: object, seed = 1): string {
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  return [...parts, fakeOpaque(seed, 43)].join('.');
}

export function fakePrivateKey(seed = 1, label = 'PRIVATE KEY'): string {
  const draw = drawFrom(seed);
  const lines = Array.from({ length: 4 }, () => draw(`${ALPHANUMERIC}+/`, 64));
  return [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----`].join('\n');
}
