import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Document, Node } from '../model/document.js';
import { MAX_DEPTH, tooDeep } from './limits.js';
import { addNode, emptyObject, type Key } from './tree.js';

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'text outside double quotes',
  InvalidNumberFormat: 'a malformed number',
  UnexpectedEndOfNumber: 'a malformed number',
  PropertyNameExpected: 'a missing key',
  ValueExpected: 'a missing value',
  ColonExpected: 'a missing colon',
  CommaExpected: 'a missing comma',
  CloseBraceExpected: 'a missing closing brace',
  CloseBracketExpected: 'a missing closing bracket',
  EndOfFileExpected: 'text after the end of the value',
  UnexpectedEndOfComment: 'an unclosed comment',
  UnexpectedEndOfString: 'an unclosed string',
  InvalidUnicode: 'a malformed \\u escape',
  InvalidEscapeCharacter: 'a backslash that is not doubled',
  InvalidCharacter: 'a tab or control character inside a string',
};

/** Fills the document from its text, recovering from errors. A blank text has no value and no fault. */
export function parseJson(document: Document): void {
  const { text } = document;
  const open: Node[] = [];
  let key: Key | undefined;
  let pendingCommaAt: number | undefined;

  function fault(cause: string, start: number, length: number): void {
    document.syntaxFault ??= { cause, start, end: start + length };
  }
  function add(value: unknown, start: number, length: number): Node {
    const node = addNode(document, open.at(-1), key, value, { start, end: start + length });
    key = undefined;
    pendingCommaAt = undefined;
    return node;
  }
  function begin(value: unknown, start: number): void {
    // A container that is never closed reaches to the end of the text.
    open.push(add(value, start, text.length - start));
    if (open.length > MAX_DEPTH) throw tooDeep(document.syntax);
  }
  function end(start: number, length: number): void {
    if (document.syntax !== 'jsonc' && pendingCommaAt !== undefined) fault('a trailing comma', pendingCommaAt, 1);
    key = undefined;
    pendingCommaAt = undefined;
    const node = open.pop();
    if (node) node.end = start + length;
  }

  visit(
    text,
    {
      onObjectBegin: (start) => begin(emptyObject(), start),
      onArrayBegin: (start) => begin([], start),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, start, length) {
        key = { name, start, end: start + length };
      },
      onLiteralValue: add,
      onSeparator(character, start) {
        pendingCommaAt = character === ',' ? start : undefined;
      },
      onComment(start) {
        if (document.syntax === 'json') fault('a comment', start, 2);
      },
      onError(code, start, length) {
        fault(CAUSES[printParseErrorCode(code)] ?? 'a syntax error', start, length);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
}
