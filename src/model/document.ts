/** `jsonc` allows comments and trailing commas, `commented-json` comments alone. */
export type Syntax = 'json' | 'commented-json' | 'jsonc' | 'toml' | 'yaml' | 'front-matter';

export function isYaml(syntax: Syntax): boolean {
  return syntax === 'yaml' || syntax === 'front-matter';
}

/** Offsets into a document's text, in UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface SyntaxFault extends Span {
  /** Fixed wording that quotes nothing from the file. */
  cause: string;
}

/** Why a file's content is unknown. */
export interface Refusal {
  cause: string;
  remedy: string;
  /** Differs when the unread content does, as far as can be told without reading it. */
  stamp: string;
}

export interface Document {
  /** Relative to the repository root, with links resolved. */
  path: string;
  syntax: Syntax;
  /** Without a byte-order mark; empty when the file was refused, unless only its meaning is in doubt. */
  text: string;
  /** Where configuration ends: the end of the text, or of a Markdown file's front matter. */
  end: number;
  /** As much as could be recovered; a valueless node when nothing could. */
  root: Node;
  /** How many nodes were made in parsing it, which is what its cost in time and memory follows. */
  nodeCount: number;
  /**
   * An edit to one node's text would not change just that node. The file uses YAML's anchors, merges, tags or unusual
   * keys, or the text is the JSON that a property list or a registry file stands for.
   */
  isIndirect?: boolean;
  /** Some object below `root` has a key twice. */
  hasRepeatedKey?: boolean;
  /** The commands that a Markdown file has Claude Code run when it is used. They are no part of the tree. */
  inlineShell?: Text[];
  /** The roots of JSON that stands inside strings of the tree, as a workflow's servers do. */
  embedded?: Node[];
  syntaxFault?: SyntaxFault;
  refusal?: Refusal;
}

export type NodeType = 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null' | 'missing';

/** One value of a document, whatever its syntax. The span includes a string's quotes. */
export interface Node extends Span {
  document: Document;
  parent?: Node;
  type: NodeType;
  /** The plain value; of duplicate keys the last counts. */
  value: unknown;
  /** The member name, when the parent is an object. */
  key?: string;
  keySpan?: Span;
  /** Items, or members in file order with overridden duplicates included. */
  children: Node[];
  /** An object's effective members. */
  members?: Map<string, Node>;
}

export interface Text extends Node {
  value: string;
}

export function isText(node: Node | undefined): node is Text {
  return node?.type === 'string';
}

export function get(node: Node | undefined, ...keys: readonly string[]): Node | undefined {
  for (const key of keys) node = node?.members?.get(key);
  return node;
}

export function getText(node: Node | undefined, ...keys: readonly string[]): Text | undefined {
  const found = get(node, ...keys);
  return isText(found) ? found : undefined;
}

export function membersOf(node: Node | undefined): Node[] {
  return node?.members ? [...node.members.values()] : [];
}

export function itemsOf(node: Node | undefined): Node[] {
  return node?.type === 'array' ? node.children : [];
}

/** A string as itself, an array as its strings. */
export function textsOf(node: Node | undefined): Text[] {
  return isText(node) ? [node] : itemsOf(node).filter(isText);
}

/** The node and all below it in file order, overridden duplicates included. */
export function descendantsOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) descendantsOf(child, found);
  return found;
}

/** Member names from below `top` (or the root) down to the node. Array positions are left out. */
export function keyPathOf(node: Node, top?: Node): string[] {
  const keys: string[] = [];
  for (let at: Node | undefined = node; at && at !== top; at = at.parent) {
    if (at.key !== undefined) keys.unshift(at.key);
  }
  return keys;
}

/** JSON that is the same for equal values, whatever their key order. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`);
  return `{${members.sort().join(',')}}`;
}

/** Whether a later member of the same object has its key. */
export function isOverridden(node: Node): boolean {
  return node.key !== undefined && node.parent?.members !== undefined && node.parent.members.get(node.key) !== node;
}

/** JSON on one line, which TOML and YAML also read for strings and arrays. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/\[\n */g, '[')
    .replace(/\n *\]/g, ']')
    .replace(/\n */g, ' ');
}

/** The nodes that exist at these dotted paths of keys. */
export function nodesAt(top: Node | undefined, paths: readonly string[]): Node[] {
  const nodes: Node[] = [];
  for (const path of paths) {
    const node = path.includes('.') ? get(top, ...path.split('.')) : top?.members?.get(path);
    if (node) nodes.push(node);
  }
  return nodes;
}
