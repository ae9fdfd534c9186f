import type { Document, Node, NodeType, Span, Syntax } from '../model/document.js';

export interface Key extends Span {
  name: string;
}

const NO_CHILDREN: Node[] = [];

/** A document with no value yet; a parser fills it through `addNode`. */
export function emptyDocument(path: string, syntax: Syntax, text: string): Document {
  const document = { path, syntax, text, end: text.length } as Document;
  document.root = { document, type: 'missing', value: undefined, start: 0, end: 0, children: NO_CHILDREN };
  return document;
}

/** Without a prototype, `__proto__` and `constructor` are keys like any other. */
export function emptyObject<Value = unknown>(): Record<string, Value> {
  return Object.create(null) as Record<string, Value>;
}

function typeOf(value: unknown): NodeType {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : (typeof value as NodeType);
}

/** Adds a scalar or an empty container under `parent`, or as the root. */
export function addNode(
  document: Document,
  parent: Node | undefined,
  key: Key | undefined,
  value: unknown,
  span: Span,
): Node {
  const type = typeOf(value);
  const node: Node = {
    document,
    parent,
    type,
    value,
    key: key?.name,
    keySpan: key,
    start: span.start,
    end: span.end,
    children: type === 'object' || type === 'array' ? [] : NO_CHILDREN,
    members: type === 'object' ? new Map() : undefined,
  };
  if (!parent) return (document.root = node);
  parent.children.push(node);
  if (key) {
    parent.members?.set(key.name, node);
    (parent.value as Record<string, unknown>)[key.name] = value;
  } else if (Array.isArray(parent.value)) parent.value.push(value);
  return node;
}
