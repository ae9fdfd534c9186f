import type { Location } from '../model/finding.js';
import { visible } from '../text/wording.js';

/** A CI runner obeys `::` at the start of a line and `##[` anywhere in it. */
export function withoutWorkflowCommands(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*):(?=:)/gm, '$1\\:');
}

/** JSON that reads the same to a parser, and does nothing to a terminal or a CI runner. */
export function inertJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b');
  return `${json.replace(/[^\0-~]+/g, visible)}\n`;
}

/** A location as editors and terminals take it: `file:line:column`. */
export function locationText({ file, line, column, atBase }: Location): string {
  return `${visible(file)}:${line}:${column}${atBase ? ' (at the base)' : ''}`;
}
