import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument } from 'yaml';
import type { Document, Node } from '../model/document.js';
import { MAX_DEPTH, TooDeep } from './limits.js';
import { addNode, emptyObject, type Key } from './tree.js';

/** Aliases can multiply a small text without bound. */
const MAX_ALIASED_LENGTH = 500_000;

/**
 * Keeps every offset. YAML ends a line at a lone CR, which the library doesn't; and an unquoted description often has a
 * colon in it, which would swallow the keys that follow.
 */
function parsable(text: string): string {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replace(/(?<=^description: )[^\s"'|>&].*/m, (prose) => (prose.includes(': ') ? ' '.repeat(prose.length) : prose));
}

/** Fills the document from the YAML that stands before `document.end`. */
export function parseFrontMatter(document: Document): void {
  const yaml = parseDocument(parsable(document.text.slice(0, document.end)), {
    uniqueKeys: false,
    prettyErrors: false,
  });
  const anchors = new Map<string, ParsedNode>();
  let aliasedLength = 0;

  function add(
    parent: Node | undefined,
    key: Key | undefined,
    source: ParsedNode | null,
    depth: number,
    aliased: boolean,
  ): void {
    if (!source) return;
    if (aliased) aliasedLength += 1 + source.range[1] - source.range[0];
    if (depth > MAX_DEPTH || aliasedLength > MAX_ALIASED_LENGTH) throw new TooDeep();
    if (isAlias(source)) return add(parent, key, anchors.get(source.source) ?? null, depth, true);
    if (source.anchor && !aliased) anchors.set(source.anchor, source);
    // The library counts the line end after a block as part of it, and an edit must not take that away.
    const [start, end] = source.range;
    const span = { start, end: start + document.text.slice(start, end).trimEnd().length };
    if (isMap(source)) {
      const map = addNode(document, parent, key, emptyObject(), span);
      for (const { key: name, value } of source.items) {
        if (isScalar(name))
          add(map, { name: String(name.value), start: name.range[0], end: name.range[1] }, value, depth + 1, aliased);
      }
    } else if (isSeq(source)) {
      const list = addNode(document, parent, key, [], span);
      for (const item of source.items) add(list, undefined, item, depth + 1, aliased);
    } else {
      const { value } = source;
      addNode(document, parent, key, typeof value === 'object' && value !== null ? source.source : value, span);
    }
  }

  if (yaml.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw new TooDeep();
  add(undefined, undefined, yaml.contents, 1, false);
  // The last one, since it tells whether the keys further down are sound.
  const error = yaml.errors.at(-1);
  if (error) document.syntaxFault = { cause: 'a syntax error', start: error.pos[0], end: error.pos[1] };
}
