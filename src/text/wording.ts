/** Stands for hidden text. It is of fixed length, so that it tells nothing about that text. */
export const MASK = '****';

const LONGEST_QUOTE = 300;

/** Overlong text is left out whole: a cut could split a secret, which masking would then not recognise. */
export function brief(text: string): string {
  return text.length > LONGEST_QUOTE ? '…' : text;
}

export function quote(text: string): string {
  return `"${brief(text)}"`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Spells out control, invisible and direction-changing characters, so that scanned text can't act on a display. */
export function visible(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(
    new RegExp('[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\u115f\\u1160\\u3164\\uffa0]|[\\u{e0100}-\\u{e01ef}]', 'gu'),
    escapeUnits,
  );
}

function escapeUnits(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
