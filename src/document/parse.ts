import type { Document, Refusal, Syntax } from '../model/document.js';
import { parseJson } from './json.js';
import { TooDeep, tooDeep } from './limits.js';
import { emptyDocument } from './tree.js';

/** What editors, web pages and merges leave in a file, and a parser's own message would not name. */
const STRAY_TEXT: [RegExp, string][] = [
  [/^[‘’“”„]/, 'a typographic quote'],
  [/^[\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]/, 'a no-break space or another invisible character'],
  [/^(<{7}|={7}|>{7})/, 'a merge conflict marker'],
  [/^```/, 'a Markdown code fence'],
];

function nameStrayText({ syntaxFault, text }: Document): void {
  if (!syntaxFault) return;
  const here = text.slice(syntaxFault.start, syntaxFault.start + 7);
  syntaxFault.cause = STRAY_TEXT.find(([pattern]) => pattern.test(here))?.[1] ?? syntaxFault.cause;
}

export function refusedDocument(path: string, syntax: Syntax, refusal: Refusal): Document {
  return Object.assign(emptyDocument(path, syntax, ''), { refusal });
}

function frontMatterEnd(text: string): number {
  if (!/^---[ \t]*[\r\n]/.test(text.trimStart())) return 0;
  const closing = /[\r\n]---/g;
  closing.lastIndex = text.indexOf('---') + 3;
  return closing.test(text) ? closing.lastIndex - 3 : text.length;
}

/** The TOML and YAML libraries load only when a file needs them. */
async function fill(document: Document): Promise<void> {
  if (document.syntax === 'toml') (await import('./toml.js')).parseToml(document);
  else if (document.syntax === 'front-matter') {
    document.end = frontMatterEnd(document.text);
    const isUnclosed = document.end > 0 && document.end === document.text.length;
    if (isUnclosed) document.syntaxFault = { cause: 'front matter without a closing "---"', start: 0, end: 3 };
    // Most subagents declare nothing of interest. A backslash could spell a key through an escape.
    else if (/mcpServers|hooks|permissionMode|\\[xuU\r\n]/.test(document.text.slice(0, document.end))) {
      (await import('./front-matter.js')).parseFrontMatter(document);
    }
  } else parseJson(document);
}

export async function parseText(path: string, syntax: Syntax, text: string): Promise<Document> {
  if (text.includes('\0')) {
    const cause = 'it is not UTF-8 text (it holds NUL bytes, as UTF-16 does)';
    return refusedDocument(path, syntax, { cause, remedy: 'Save it as UTF-8.', stamp: text });
  }
  const document = emptyDocument(path, syntax, text);
  try {
    await fill(document);
    nameStrayText(document);
    return document;
  } catch (error) {
    // A library's own recursion ends in a RangeError before ours can count.
    if (error instanceof TooDeep || error instanceof RangeError)
      return refusedDocument(path, syntax, tooDeep(syntax, text));
    throw error;
  }
}
