// Claude Code parses front matter with Bun's YAML parser. When that fails it tries again, with the value of each
// top-level line in quotes if it holds punctuation, and with spaces for leading tabs. The two parsers don't fail on
// quite the same texts, so a block is read only when its watched keys can't depend on which try succeeds.
import { isMap, type ParsedNode, parseDocument } from 'yaml';
import type { Document, Span } from '../../model/document.js';
import { tooDeep } from '../limits.js';
import { strayTextAt } from '../stray-text.js';
import { missingRoot } from '../tree.js';
import { type Aliases, resolveAliases } from './aliases.js';
import { type Block, DASHES, mayHaveWatchedKey, WATCHED_KEYS } from './block.js';
import { Doubt } from './doubt.js';
import { YamlTree } from './yaml-tree.js';

/** The lines whose value the second try may put in quotes. */
const TOP_LEVEL_LINE = /(?<=\n)([\w-]+)(:[^\S\r\n]+)(\S[^\r\n]*)/g;

/** Values that are meant as text but are not YAML. None of them can go on into the next line in any reading. */
const LOOSE_VALUES = [
  /^(?![-?:] )[^"'[{|>&!#].*:(\s|$)/s, // Use when: asked
  /^[*@`%]/, // **Bold** text
  /^[|>] +[^\s#]/, // > Quoted text
  /^("[^"\\]*"|'[^']*'(?!')|[[{][^[\]{}"'#]*[\]}])[ \t]*[^\s#]/, // "Quoted" text, or [file] [line]
];

interface ParsedYaml {
  root: ParsedNode | null;
  aliases: Aliases;
  /** Where the first error is. */
  errorAt?: number;
}

/** The library makes an Error for each fault that it recovers from, and their stack traces would be most of the cost. */
function withoutStackTraces<Result>(work: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parseYaml(yaml: string): ParsedYaml {
  const options = { uniqueKeys: false, prettyErrors: false, resolveKnownTags: false };
  const { contents, errors } = withoutStackTraces(() => parseDocument(yaml, options));
  if (errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep('front-matter');
  const aliases = resolveAliases(contents);
  return { root: contents, aliases, errorAt: errors[0]?.pos[0] ?? aliases.unresolved?.range?.[0] };
}

function isInBraces(root: ParsedNode | null): boolean {
  return isMap(root) && root.flow === true;
}

/** Puts letters in the place of each loose value, which keeps every offset. Returns where those values start. */
function coverLooseValues(yaml: string): { covered: string; looseStarts: Set<number> } {
  const looseStarts = new Set<number>();
  const covered = yaml.replace(TOP_LEVEL_LINE, (line, key: string, colon: string, value: string, offset: number) => {
    if (WATCHED_KEYS.includes(key) || !LOOSE_VALUES.some((pattern) => pattern.test(value))) return line;
    looseStarts.add(offset + key.length + colon.length);
    return key + colon + 'x'.repeat(value.length);
  });
  return { covered, looseStarts };
}

/** Inside braces a line need not be one member, so quotes around its value can change what the other lines mean. */
function checkBraces(yaml: string): void {
  const [first, second] = yaml.matchAll(TOP_LEVEL_LINE);
  if (first && (second || mayHaveWatchedKey(yaml.replace(TOP_LEVEL_LINE, '')))) {
    throw new Doubt('unindented keys inside braces', 'Write the keys without the braces around them.', first.index);
  }
}

function syntaxError(text: string, offset: number): Doubt {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const line = text.slice(lineStart).split('\n', 1)[0] ?? '';
  if (/^ *\t/.test(line)) return new Doubt('a tab as indentation', 'Indent with spaces.', offset);
  const cause = strayTextAt(text, offset) ?? strayTextAt(text, lineStart) ?? 'a YAML syntax error';
  return new Doubt(cause, 'Correct the syntax here; text with punctuation needs quotes.', offset);
}

/** The block alone, at its own offsets. YAML ends a line at a lone CR, which the library doesn't. */
function yamlOf(text: string, { start, end, clientEnd }: Block): string {
  if (clientEnd < end && text.slice(clientEnd + DASHES.length, end).trim() !== '') {
    const construct = `"${DASHES}" before its closing line, where Claude Code stops reading`;
    throw new Doubt(construct, 'Remove these dashes.', clientEnd);
  }
  const block = text.slice(start, clientEnd);
  const loneCr = block.search(/\r(?!\n)/);
  // The second try splits lines only at LF.
  if (loneCr >= 0 && block.includes('\n')) {
    throw new Doubt('a line that ends in CR alone', 'Save the file with LF or CRLF line ends.', start + loneCr);
  }
  return `${' '.repeat(start - 1)}\n${loneCr >= 0 ? block.replaceAll('\r', '\n') : block}`;
}

function buildTree(document: Document, block: Block): void {
  const yaml = yamlOf(document.text, block);
  const strict = parseYaml(yaml);
  if (strict.errorAt === undefined) {
    if (isInBraces(strict.root)) checkBraces(yaml);
    new YamlTree(document, strict.aliases, new Set()).build(strict.root);
    return;
  }
  const { covered, looseStarts } = coverLooseValues(yaml);
  const loose = looseStarts.size > 0 && !isInBraces(strict.root) ? parseYaml(covered) : strict;
  if (loose.errorAt !== undefined) throw syntaxError(yaml, loose.errorAt);
  new YamlTree(document, loose.aliases, looseStarts).build(loose.root);
}

/** The text stays, so that it is still searched for secrets. The empty root marks the place of the finding. */
function refuse(document: Document, { construct, remedy, offset }: Doubt): void {
  document.root = missingRoot(document, offset);
  document.refusal = {
    cause: `its front matter has ${construct}, so its servers and hooks are unknown`,
    remedy,
    stamp: document.text.slice(0, document.end),
  };
}

/** Fills the document with what Claude Code reads in the block, or refuses it when that is in doubt. */
export function parseFrontMatter(document: Document, block: Block): void {
  try {
    buildTree(document, block);
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    refuse(document, error);
  }
}

/** Fills the document from YAML that no client is known to give a second try. */
export function parsePlainYaml(document: Document, { start, end }: Span): void {
  const { text } = document;
  const blankStart = start > 0 ? `${' '.repeat(start - 1)}\n` : '';
  const { root, aliases, errorAt } = parseYaml(blankStart + text.slice(start, end).replace(/\r(?!\n)/g, '\n'));
  try {
    if (errorAt !== undefined) throw syntaxError(text, errorAt);
    new YamlTree(document, aliases, new Set()).build(root);
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    document.root = missingRoot(document, error.offset);
    document.syntaxFault = { cause: error.construct, start: error.offset, end: error.offset + 1 };
  }
}
