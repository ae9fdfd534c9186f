// What can be told about a subagent's front matter without loading the YAML library.
import type { Span } from '../../model/document.js';

export const DASHES = '---';

/** The keys through which a subagent starts a command, reaches an address or gains a permission, in any client. */
export const WATCHED_KEYS = ['mcpServers', 'hooks', 'permissionMode', 'mcp-servers', 'mcp_servers'];

export interface Block extends Span {
  /** Where Claude Code stops reading: at the next three dashes, even inside a line. It is -1 when there are none. */
  clientEnd: number;
}

/**
 * The text between the opening and the closing line, or up to the end of the file when nothing closes it. Claude Code
 * allows any white space after the opening dashes. It allows none before them and wants an LF after them, but a file
 * that misses only that is read all the same, since one save in an editor brings it to life.
 */
export function findBlock(text: string): Block | undefined {
  const opening = /^\s*---\s*/.exec(text)?.[0] ?? '';
  const afterDashes = opening.indexOf(DASHES) + DASHES.length;
  const lineEnd = opening.includes('\n', afterDashes) ? '\n' : '\r';
  const start = opening.lastIndexOf(lineEnd) + 1;
  if (start <= afterDashes) return undefined;

  const clientEnd = text.indexOf(DASHES, start);
  if (clientEnd < 0) return { start, end: text.length, clientEnd };
  const closingLine = /(?<=[\r\n])---/g;
  closingLine.lastIndex = clientEnd;
  return { start, end: closingLine.exec(text)?.index ?? clientEnd, clientEnd };
}

/** Such as `\x68` or `\u0068` for `h`. */
const ESCAPED_LETTER = /\\(?:x|u00|U000000)([4-7][\da-fA-F])/g;
const ESCAPED_LINE_END = /\\[\r\n]\s*/g;

/** Resolves the escapes with which a double-quoted key can be spelled: those of letters, and of line ends. */
function withoutEscapes(yaml: string): string {
  return yaml
    .replace(ESCAPED_LETTER, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(ESCAPED_LINE_END, '');
}

const ALIAS_INITIAL = /(?<=\*)[^ \t\r\n]/g;
const ANCHOR_INITIAL = /(?<=&)[^ \t\r\n]/g;

/** Compares only first characters, which can't miss a pair wherever a parser takes the names to end. */
function mayUseAlias(yaml: string): boolean {
  const aliasInitials = new Set(yaml.match(ALIAS_INITIAL));
  const anchorInitials = yaml.match(ANCHOR_INITIAL) ?? [];
  return anchorInitials.some((initial) => aliasInitials.has(initial));
}

/** After another word, as in "React hooks", the name is only a part of a longer text. */
const WATCHED_NAME = new RegExp(String.raw`\b(?:${WATCHED_KEYS.join('|')})\b(?<![ \t\r\n][A-Za-z]{1,40} \w+)`);
/** A quote, the end of a list that serves as the key, or a comment can stand between a key and its colon. */
const WATCHED_NAME_AS_KEY = new RegExp(String.raw`${WATCHED_NAME.source}["']?[\s,\]]*[:#]`);

function spellsWatchedKey(yaml: string): boolean {
  return WATCHED_NAME.test(yaml) && (WATCHED_NAME_AS_KEY.test(yaml) || mayUseAlias(yaml));
}

/**
 * False only when no reading of the text, valid YAML or not, has a watched key. That holds for most subagents, even
 * those whose description speaks of hooks.
 */
export function mayHaveWatchedKey(yaml: string): boolean {
  return spellsWatchedKey(yaml) || spellsWatchedKey(withoutEscapes(yaml));
}
