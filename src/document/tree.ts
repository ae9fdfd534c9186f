import { type Document, isYaml, type Node, type NodeType, type Span, type Syntax } from '../model/document.js';
import { MAX_FRONT_MATTER_NODES, MAX_KEYS, MAX_NODES, tooMany } from './limits.js';

export interface Key extends Span {
  name: string;
}

const NO_CHILDREN: Node[] = [];

/** Stands for a value that is absent or unknown. A finding about it is placed at the offset. */
export function missingRoot(document: Document, offset: number): Node {
  return { document, type: 'missing', value: undefined, start: offset, end: offset, children: NO_CHILDREN };
}

/** A document with no value yet; a parser fills it through `addNode`. */
export function emptyDocument(path: string, syntax: Syntax, text: string): Document {
  const document = { path, syntax, text, end: text.length, nodeCount: 0 } as Document;
  document.root = missingRoot(document, 0);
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
  const maxNodes = isYaml(document.syntax) ? MAX_FRONT_MATTER_NODES : MAX_NODES;
  document.nodeCount++;
  if (document.nodeCount > maxNodes) throw tooMany(maxNodes, 'values');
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
  if (parent) attach(node, parent, key);
  else document.root = node;
  return node;
}

/** Links the node to its parent, and its value to the parent's value. */
function attach(node: Node, parent: Node, key: Key | undefined): void {
  const { value } = node;
  parent.children.push(node);
  if (key) {
    if (parent.members?.has(key.name)) node.document.hasRepeatedKey = true;
    parent.members?.set(key.name, node);
    if (parent.members && parent.members.size > MAX_KEYS) throw tooMany(MAX_KEYS, 'keys in one object');
    (parent.value as Record<string, unknown>)[key.name] = value;
  } else if (Array.isArray(parent.value)) {
    parent.value.push(value);
  }
}
