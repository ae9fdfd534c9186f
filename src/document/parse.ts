import type { Document, Refusal, Syntax } from '../model/document.js';
import { DASHES, findBlock, mayHaveWatchedKey } from './front-matter/block.js';
import { inlineShellOf } from './inline-shell.js';
import { parseJson } from './json.js';
import {
  checkLines,
  checkServers,
  checkSize,
  isLargerThan,
  MAX_BROKEN_KB,
  MAX_FRONT_MATTER_KB,
  MAX_TOML_KB,
  MAX_YAML_KB,
  OverLimit,
  tooDeep,
} from './limits.js';
import { lineAt } from './lines.js';
import { strayTextAt } from './stray-text.js';
import { emptyDocument } from './tree.js';

export function refusedDocument(path: string, syntax: Syntax, refusal: Refusal): Document {
  return Object.assign(emptyDocument(path, syntax, ''), { refusal });
}

async function fillFromFrontMatter(document: Document): Promise<void> {
  const block = findBlock(document.text);
  document.end = block?.end ?? 0;
  if (!block) return;
  checkSize('its front matter', document.text.slice(0, block.end), MAX_FRONT_MATTER_KB);
  if (block.clientEnd < 0) {
    document.syntaxFault = { cause: `front matter without a closing "${DASHES}"`, start: 0, end: DASHES.length };
  } else if (mayHaveWatchedKey(document.text.slice(block.start, block.end))) {
    (await import('./front-matter/parse.js')).parseFrontMatter(document, block);
  }
}

/** Other clients read a Markdown file's front matter as plain YAML, up to its closing line. */
async function fillFromYaml(document: Document): Promise<void> {
  const { path, text } = document;
  const isMarkdown = /\.md$/i.test(path);
  const { start, end } = isMarkdown ? (findBlock(text) ?? { start: 0, end: 0 }) : { start: 0, end: text.length };
  document.end = end;
  if (isMarkdown && !mayHaveWatchedKey(text.slice(start, end))) return;
  checkSize('its YAML', text.slice(0, end), MAX_YAML_KB);
  (await import('./front-matter/parse.js')).parsePlainYaml(document, { start, end });
}

/** The TOML and YAML libraries load only when a file needs them. */
async function fill(document: Document): Promise<void> {
  if (document.syntax === 'toml') {
    checkSize('its TOML', document.text, MAX_TOML_KB);
    (await import('./toml.js')).parseToml(document);
  } else if (document.syntax === 'yaml') {
    await fillFromYaml(document);
  } else if (document.syntax === 'front-matter') {
    await fillFromFrontMatter(document);
    document.inlineShell = inlineShellOf(document);
  } else {
    parseJson(document);
  }
}

/** Names the fault as well as can be, and refuses a large file that has one. */
function explainSyntaxFault(document: Document): void {
  const { syntaxFault, text } = document;
  if (!syntaxFault) return;
  syntaxFault.cause = strayTextAt(text, syntaxFault.start) ?? syntaxFault.cause;
  if (!isLargerThan(text, MAX_BROKEN_KB)) return;
  const { number } = lineAt(document, syntaxFault.start);
  throw new OverLimit(
    `it has ${syntaxFault.cause} and is larger than the size limit of ${MAX_BROKEN_KB} KB for a file with a syntax error`,
    `Correct the syntax in line ${number}.`,
  );
}

export async function parseText(path: string, syntax: Syntax, text: string): Promise<Document> {
  if (text.includes('\0')) {
    const cause = 'it is not UTF-8 text (it holds NUL bytes, as UTF-16 does)';
    return refusedDocument(path, syntax, { cause, remedy: 'Save it as UTF-8.', stamp: text });
  }
  const document = emptyDocument(path, syntax, text);
  try {
    await fill(document);
    checkLines(text);
    checkServers(document);
    explainSyntaxFault(document);
    return document;
  } catch (error) {
    // A library's own recursion ends in a RangeError before ours can count.
    const limit = error instanceof RangeError ? tooDeep(syntax) : error;
    if (!(limit instanceof OverLimit)) throw error;
    return refusedDocument(path, syntax, { cause: limit.message, remedy: limit.remedy, stamp: text });
  }
}
