import { canonical, type Document, get, inlineJson, isYaml, membersOf, type Node } from '../model/document.js';
import type { Edit } from '../model/fix.js';
import { applySplices, type Splice } from '../model/splices.js';
import { cached } from '../text/collections.js';
import { referencesIn } from '../text/references.js';
import { lineAt } from './lines.js';

interface WritingStyle {
  lineEnd: string;
  indentStep: string;
}

const styles = new WeakMap<Document, WritingStyle>();

/** Worked out once, because in a file of one long line each search goes through all of it. */
function styleOf(document: Document): WritingStyle {
  return cached(styles, document, () => ({
    lineEnd: /\r\n?|\n/.exec(document.text)?.[0] ?? '\n',
    indentStep: /^[ \t]+(?=")/m.exec(document.text)?.[0] ?? '  ',
  }));
}

function lineEndOf(document: Document): string {
  return styleOf(document).lineEnd;
}

function indentAt(document: Document, offset: number): string {
  return /^[ \t]*/.exec(document.text.slice(lineAt(document, offset).start, offset))?.[0] ?? '';
}

function startOf(member: Node): number {
  return member.keySpan?.start ?? member.start;
}

/** The white space that sets a member off from the one before it. */
function gapBefore(member: Node): string {
  const { document } = member;
  const start = startOf(member);
  const indent = indentAt(document, start);
  const startsLine = lineAt(document, start).start + indent.length === start;
  if (startsLine) return lineEndOf(document) + indent;
  const isMinified = document.text[member.start - 1] === ':';
  return isMinified ? '' : ' ';
}

function insertFirst(object: Node, key: string, value: string): Splice {
  const first = object.children[0] as Node;
  const at = startOf(first);
  const isYamlBlock = object.document.text[object.start] !== '{';
  if (isYamlBlock) {
    const column = at - lineAt(object.document, at).start;
    return { start: at, end: at, text: `${key}: ${value}${lineEndOf(object.document)}${' '.repeat(column)}` };
  }
  const gap = gapBefore(first);
  const afterColon = gap === '' ? '' : ' ';
  return { start: at, end: at, text: `"${key}":${afterColon}"${value}",${gap}` };
}

/** A YAML block list may stand at its key's own indentation, where a scalar can't, so the value moves up to the key. */
function replaceValue(node: Node, value: unknown): Splice {
  const { document, keySpan, start, end } = node;
  const isBlockList = isYaml(node.document.syntax) && document.text[start] === '-' && node.type === 'array';
  if (!isBlockList || !keySpan) return { start, end, text: inlineJson(value) };
  const comments = document.text.slice(keySpan.end, end).match(/[ \t]#.*/g) ?? [];
  return { start: keySpan.end, end, text: `: ${inlineJson(value)}${comments.join('')}` };
}

/** Inside YAML's `{…}` or `[…]`, a string with braces needs quotes. */
function replaceSource(node: Node, source: string): Splice {
  const { document, parent, start, end } = node;
  const isQuoted = /^["']/.test(source);
  const isInBrackets = /[[{]/.test(document.text[parent?.start ?? 0] ?? '');
  const needsQuotes = isYaml(node.document.syntax) && isInBrackets && !isQuoted;
  return { start, end, text: needsQuotes ? JSON.stringify(source) : source };
}

function respell(source: string, replacements: ReadonlyMap<string, string>): string {
  const splices = referencesIn(source).map(({ text, index }) => ({
    start: index,
    end: index + text.length,
    text: replacements.get(text) ?? text,
  }));
  return applySplices(source, splices);
}

export function spliceForEdit(edit: Edit): Splice {
  const { node } = edit;
  const { start, end } = node;
  const { text } = node.document;
  switch (edit.kind) {
    case 'set':
      return replaceValue(node, edit.value);
    case 'rename':
      return { start: startOf(node), end: node.keySpan?.end ?? start, text: JSON.stringify(edit.key) };
    case 'insert':
      return insertFirst(node, edit.key, edit.value);
    case 'items':
      return { start, end, text: edit.values.map(inlineJson).join(`,${gapBefore(node)}`) };
    case 'splice':
      return isYaml(node.document.syntax)
        ? replaceSource(node, text.slice(start, edit.span.start) + edit.text + text.slice(edit.span.end, end))
        : { start: edit.span.start, end: edit.span.end, text: edit.text };
    case 'references':
      return replaceSource(node, respell(text.slice(start, end), edit.replacements));
  }
}

/** Indented JSON in the document's own style, for a line that starts with `indent`. */
function blockJson(document: Document, value: unknown, indent: string): string {
  return JSON.stringify(value, null, styleOf(document).indentStep).replaceAll('\n', lineEndOf(document) + indent);
}

/** The fewest splices that give a JSON node this value: members that stay are left as they are written. */
export function splicesToward(node: Node, value: unknown): Splice[] {
  if (canonical(node.value) === canonical(value)) return [];
  const { document, start, end } = node;
  const wanted = new Map(Object.entries(node.type === 'object' ? (value as object) : {}));
  const last = node.children.at(-1);
  const losesMember = membersOf(node).some(({ key = '' }) => !wanted.has(key));
  if (!last || node.type !== 'object' || losesMember) {
    return [{ start, end, text: blockJson(document, value, indentAt(document, start)) }];
  }
  const indent = indentAt(document, startOf(last));
  return [...wanted].flatMap(([key, item]) => {
    const member = get(node, key);
    if (member) return splicesToward(member, item);
    return {
      start: last.end,
      end: last.end,
      text: `,${gapBefore(last)}${JSON.stringify(key)}: ${blockJson(document, item, indent)}`,
    };
  });
}
