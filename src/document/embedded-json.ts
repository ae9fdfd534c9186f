// Makes nodes of JSON that stands inside a string, so that it can be read like any other configuration.
import { RepositoryOverLimit } from '../limits/repository.js';
import type { Document, Node, Span, Text } from '../model/document.js';
import { cached } from '../text/collections.js';
import { parseJson } from './json.js';
import { OverLimit } from './limits.js';
import { emptyDocument } from './tree.js';

/** How far from the last value the next is looked for, which keeps the search linear. */
const SEARCH_WINDOW = 2000;

/** Moves a tree into the string's document. A value gets its own place where the file spells it as JSON does. */
class Graft {
  private cursor: number;

  constructor(private readonly holder: Text) {
    this.cursor = holder.start;
  }

  move(node: Node): void {
    const { document } = this.holder;
    const inner = node.document.text;
    node.document = document;
    if (node.keySpan) node.keySpan = this.find(inner.slice(node.keySpan.start, node.keySpan.end));
    if (node.type !== 'object' && node.type !== 'array') {
      Object.assign(node, this.find(inner.slice(node.start, node.end)));
      return;
    }
    node.start = this.cursor;
    for (const child of node.children) this.move(child);
    node.end = Math.max(this.cursor, node.start + 1);
  }

  private find(written: string): Span {
    const { document, end } = this.holder;
    const limit = Math.min(end, this.cursor + written.length + SEARCH_WINDOW);
    const at = document.text.slice(this.cursor, limit).indexOf(written);
    // Findings are told apart by where they start, so a value that isn't found still gets an offset of its own.
    const start = at < 0 ? Math.min(this.cursor, end - 1) : this.cursor + at;
    this.cursor = start + (at < 0 ? 1 : written.length);
    return { start, end: this.cursor };
  }
}

/** The limits of a file hold here too, and end the scan of the repository, since its own file was read already. */
function fillFromJson(inner: Document): void {
  try {
    parseJson(inner);
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    throw new RepositoryOverLimit(error.message, error.remedy, inner.path);
  }
}

const grafted = new WeakMap<Text, Node[]>();

function graft(holder: Text, texts: readonly string[]): Node[] {
  const { document } = holder;
  const mover = new Graft(holder);
  return texts.map((text) => {
    const inner = emptyDocument(document.path, 'jsonc', text);
    fillFromJson(inner);
    const { root } = inner;
    mover.move(root);
    root.parent = holder;
    (document.embedded ??= []).push(root);
    // An edit would have to respect the quoting of the string and of the shell.
    document.isIndirect = true;
    return root;
  });
}

/** The roots of these JSON texts, which are all that the string holds. Revisions share a document, so it is done once. */
export function embeddedJson(holder: Text, texts: readonly string[]): Node[] {
  return cached(grafted, holder, () => graft(holder, texts));
}
