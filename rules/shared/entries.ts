import { inlineJson } from '../../src/model/document.js';
import type { RuleContext } from '../../src/model/rule.js';
import type { Server } from '../../src/model/server.js';

const MOST_WORDS = 40;
const LONGEST_ENTRY = 300;

/** The entry that matches the server's command, spelt out unless it is long or masking would spoil it. */
export function commandEntryFor({ command }: Server, { isPlain }: RuleContext): string {
  const isShort = command.length <= MOST_WORDS && command.every(({ value }) => value.length <= LONGEST_ENTRY);
  const entry = isShort && command.every(isPlain) && inlineJson({ serverCommand: command.map(({ value }) => value) });
  return entry && entry.length <= LONGEST_ENTRY
    ? entry
    : 'a "serverCommand" entry that repeats its command and arguments';
}
