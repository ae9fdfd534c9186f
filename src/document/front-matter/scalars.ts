import type { Scalar } from 'yaml';
import { Doubt } from './doubt.js';

/** Claude Code takes these for numbers where the library takes them for text, or the other way round. */
const DISPUTED_NUMBER = /^([-+]0[xo][\da-fA-F]+|0[xo][\da-fA-F]{16,})$/;

const DISPUTED_LINE_BREAK = /\r\n|\\\n[ \t]*\n/;
/** Such as `|2` or `>-4`. */
const NUMBERED_BLOCK_HEADER = /^[|>][-+]?\d/;

/** Throws for the spellings of a scalar on which Claude Code's parser and the library were seen to differ. */
export function checkScalar({ type, source, range: [start, end] }: Scalar.Parsed, text: string): void {
  const written = text.slice(start, end);
  if (type === 'PLAIN' && DISPUTED_NUMBER.test(source)) {
    throw new Doubt('a value that may be a number or text', 'Put the value in quotes.', start);
  }
  // The client takes CRLF in quotes for two line breaks, and the library drops a blank line after an escaped break.
  if (type?.startsWith('QUOTE') && DISPUTED_LINE_BREAK.test(written)) {
    throw new Doubt('a line break in quotes that parsers read differently', 'Write the value on one line.', start);
  }
  // The library drops lines of spaces from such a block, and the client keeps them.
  if (type?.startsWith('BLOCK') && NUMBERED_BLOCK_HEADER.test(written)) {
    throw new Doubt('a text block whose indentation is given as a number', 'Remove the number.', start);
  }
}
