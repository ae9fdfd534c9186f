import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Document, Node, Span } from '../model/document.js';
import { MAX_DEPTH, tooDeep } from './limits.js';
import { addNode, emptyObject, type Key } from './tree.js';

function tomlSpan({ range: [start, end] }: AST.TOMLNode): Span {
  return { start, end };
}

function keysOf(key: AST.TOMLKey): Key[] {
  return key.keys.map((part) => ({ name: part.type === 'TOMLBare' ? part.name : part.value, ...tomlSpan(part) }));
}

/** Follows dotted keys, making the tables that they imply. */
function tableAt(top: Node, keys: Key[], depth: number): Node {
  if (depth + keys.length > MAX_DEPTH) throw tooDeep('toml');
  let table = top;
  for (const key of keys) {
    const member = table.members?.get(key.name) ?? addNode(table.document, table, key, emptyObject(), key);
    // The name of an array of tables stands for its latest table.
    table = member.type === 'array' ? (member.children.at(-1) ?? member) : member;
  }
  return table;
}

function addValue(parent: Node, key: Key | undefined, source: AST.TOMLContentNode, depth: number): void {
  if (depth > MAX_DEPTH) throw tooDeep('toml');
  const add = (value: unknown): Node => addNode(parent.document, parent, key, value, tomlSpan(source));
  if (source.type === 'TOMLArray') {
    const array = add([]);
    for (const item of source.elements) addValue(array, undefined, item, depth + 1);
  } else if (source.type === 'TOMLInlineTable') {
    addPairs(add(emptyObject()), source.body, depth + 1);
  } else {
    add(source.value instanceof Date ? source.value.getTime() : source.value);
  }
}

function addPairs(table: Node, pairs: AST.TOMLKeyValue[], depth: number): void {
  for (const pair of pairs) {
    const keys = keysOf(pair.key);
    const parent = tableAt(table, keys.slice(0, -1), depth);
    addValue(parent, keys.at(-1), pair.value, depth + keys.length - 1);
  }
}

function addTable(root: Node, source: AST.TOMLTable): void {
  const keys = keysOf(source.key);
  if (source.kind === 'array') {
    const parent = tableAt(root, keys.slice(0, -1), 1);
    const key = keys.at(-1) as Key;
    const array = parent.members?.get(key.name) ?? addNode(root.document, parent, key, [], key);
    addNode(root.document, array, undefined, emptyObject(), tomlSpan(source));
  }
  const table = tableAt(root, keys, 1);
  Object.assign(table, tomlSpan(source));
  addPairs(table, source.body, keys.length + 1);
}

export function parseToml(document: Document): void {
  let program: AST.TOMLProgram;
  try {
    program = parseTOML(document.text, { tomlVersion: '1.1' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const cause = /\r(?!\n)/.test(document.text) ? 'a line that ends in CR alone' : 'a syntax error or a repeated key';
    document.syntaxFault = { cause, start: error.index, end: error.index + 1 };
    return;
  }
  const root = addNode(document, undefined, undefined, emptyObject(), { start: 0, end: document.end });
  for (const item of program.body[0].body) {
    if (item.type === 'TOMLTable') addTable(root, item);
    else addPairs(root, [item], 1);
  }
}
