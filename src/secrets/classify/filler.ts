import { charCodeOrZero, SHORTEST_OPAQUE } from './randomness.js';

/** Too long to turn up in a generated value by chance. The last few begin the samples in well-known documentation. */
const MARKERS =
  /example|placeholder|changeme|redacted|truncated|notareal|your[_-]?(?:api|key|token|secret|pass)|deadbeef|x{6}|x{4}[_-][xy]{4}|[_-]x{4,5}$|^s3cr[e3]t$|\*{3}|\.{3}|\u2026|\u2022{3}|^(?:123e4567-e89b|550e8400-e29b|eby8vdm02xno|123456:abc-def|(?:ghp_)?16c7e42f292c)/i;

const KEYBOARD_ROW = /qwer(?:t(?:y(?:uiop)?)?)?|asdf(?:gh(?:jkl?)?)?|zxcv(?:bnm?)?/g;
const COUNTING = /0?1234567(?:8(?:90?)?)?|abcdefg(?:h(?:i(?:j(?:k(?:l(?:m(?:n(?:op?)?)?)?)?)?)?)?)?/gi;
const REPETITION = /^(.{2,16})\1{2,}$/;

/** How many characters stand in runs such as "aaaa", "abc" and "987". */
function fillerIn(value: string): number {
  let filler = 0;
  let start = 0;
  while (start < value.length) {
    const step = charCodeOrZero(value, start + 1) - value.charCodeAt(start);
    let end = start + 1;
    while (Math.abs(step) <= 1 && charCodeOrZero(value, end) - value.charCodeAt(end - 1) === step) end++;
    const isRun = end - start >= 3;
    if (isRun) filler += end - start;
    start = isRun ? end : start + 1;
  }
  return filler;
}

/** Whether the value is blanked out, cut short or typed along the keyboard. */
export function isFiller(value: string): boolean {
  if (MARKERS.test(value)) return true;
  const characters = value.replace(/[-_.]/g, '');
  if (fillerIn(characters) >= 0.65 * characters.length || REPETITION.test(characters)) return true;
  // Letters and digits may each count up on their own, as in "A1b2C3".
  const letters = characters
    .replace(/\d/g, '')
    .toLowerCase()
    .replace(KEYBOARD_ROW, (row) => '-'.repeat(row.length));
  const digits = characters.replace(/\D/g, '');
  return fillerIn(letters) + fillerIn(digits) >= 0.8 * characters.length;
}

/** Whether the value is little more than a vendor's prefix and a stretch of counting, such as "01234567". */
export function isCounting(value: string): boolean {
  const rest = value.replace(COUNTING, '');
  return rest.length < value.length && rest.length < SHORTEST_OPAQUE;
}
