import { firstIndexWhere } from '../text/collections.js';

/** Text with its escapes resolved, and the way back to where each character was written. */
export interface Decoded {
  text: string;
  sourceOffset: (offset: number) => number;
}

export interface Escaping {
  pattern: RegExp;
  resolve: (escape: string) => string;
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/** What JSON, TOML and YAML allow between double quotes. */
export const BACKSLASHES: Escaping = {
  pattern: /\\(?:u[\da-fA-F]{4}|U000[\da-fA-F]{5}|x[\da-fA-F]{2}|\r?\n\s*|["\\/nrtbf])/g,
  resolve(escape) {
    const letter = escape.charAt(1);
    if (letter === '\r' || letter === '\n') return '';
    const isCharacterCode = escape.length > 2;
    if (isCharacterCode) return String.fromCodePoint(parseInt(escape.slice(2), 16));
    return CONTROLS[letter] ?? letter;
  },
};

export const DOUBLED_QUOTES: Escaping = { pattern: /''/g, resolve: () => "'" };

export const PERCENT_SIGNS: Escaping = {
  pattern: /%[2-7][\dA-Fa-f]/g,
  resolve: (escape) => String.fromCharCode(parseInt(escape.slice(1), 16)),
};

/** Decodes a piece of text that starts at `start` in its source. */
export function decode(source: string, start: number, escaping?: Escaping): Decoded {
  if (!escaping) return { text: source, sourceOffset: (offset) => start + offset };
  // From each of these offsets in the decoded text on, the source is that much further ahead.
  const offsets = [0];
  const shifts = [start];
  let shift = 0;
  const text = source.replace(escaping.pattern, (escape: string, index: number) => {
    const resolved = escaping.resolve(escape);
    offsets.push(index - shift + resolved.length);
    shift += escape.length - resolved.length;
    shifts.push(start + shift);
    return resolved;
  });
  const sourceOffset = (offset: number): number => {
    const lastShift = firstIndexWhere(offsets, (from) => from > offset) - 1;
    return offset + (shifts[lastShift] as number);
  };
  return { text, sourceOffset };
}
