import { descendantsOf, type Document, itemsOf, membersOf, type Refusal, type Syntax } from '../model/document.js';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 100;

/** Values of every kind, containers included. Time and memory follow their number far more than a file's size. */
export const MAX_NODES = 150_000;

/** Lower, because in YAML a list item or an alias of two characters can be a server. */
export const MAX_FRONT_MATTER_NODES = 10_000;

/** Of one object. Each key can be a server, which costs far more than any other value. */
export const MAX_KEYS = 15_000;

/** Positions, code frames and masking work line by line. */
const MAX_LINES = 300_000;

/** The YAML and TOML libraries build their whole result before a node can be counted, so their input is limited. */
export const MAX_FRONT_MATTER_KB = 128;
export const MAX_TOML_KB = 256;
export const MAX_YAML_KB = 256;

/** The search for secrets can't follow the structure of a file with a syntax error, and is much slower there. */
export const MAX_BROKEN_KB = 512;

/** Ends the reading of a file. Its message completes the sentence "This file was not checked, because …". */
export class OverLimit extends Error {
  constructor(
    cause: string,
    readonly remedy = 'Simplify the file.',
  ) {
    super(cause);
  }
}

export function tooLarge(stamp: string): Refusal {
  return { cause: 'it is larger than the size limit of 5 MB', remedy: 'Make the file smaller.', stamp };
}

export function isLargerThan(text: string, limitInKb: number): boolean {
  return Buffer.byteLength(text) > limitInKb * 1024;
}

export function checkSize(subject: string, text: string, limitInKb: number): void {
  if (isLargerThan(text, limitInKb)) throw new OverLimit(`${subject} is larger than the size limit of ${limitInKb} KB`);
}

export function checkLines(text: string): void {
  if (text.length < MAX_LINES) return;
  const lineEnd = /\r\n?|\n/g;
  for (let lines = 1; lineEnd.test(text); lines++) {
    if (lines > MAX_LINES) throw tooMany(MAX_LINES, 'lines');
  }
}

/** The limit on keys bounds the servers of most files, but a marketplace or a user's state has many `mcpServers`. */
export function checkServers({ root, nodeCount }: Document): void {
  if (nodeCount <= MAX_KEYS) return;
  const holders = descendantsOf(root).filter(({ key }) => key === 'mcpServers');
  const servers = holders.flatMap((holder) => [holder, ...itemsOf(holder)]).flatMap(membersOf);
  if (servers.length > MAX_KEYS) throw tooMany(MAX_KEYS, 'servers');
}

export function tooMany(limit: number, things: string): OverLimit {
  return new OverLimit(`it exceeds the limit of ${limit} ${things}`);
}

export function tooDeep(syntax: Syntax): OverLimit {
  // A long string overflows the TOML library's stack just as deep nesting does, and the two can't be told apart.
  const alternative = syntax === 'toml' ? ', or has a string too long for the TOML parser' : '';
  return new OverLimit(`it exceeds the nesting limit of ${MAX_DEPTH} levels${alternative}`);
}
