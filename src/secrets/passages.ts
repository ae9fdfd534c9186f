import { descendantsOf, type Document, type Node, type Span } from '../model/document.js';
import { BACKSLASHES, decode, type Decoded, DOUBLED_QUOTES } from './escapes.js';
import { type Place, placesOf } from './places.js';
import { byPosition, gapsBetween, matchAt } from './spans.js';

/** A string, a number or a key, as its reader sees it. */
export interface Passage extends Decoded {
  /** The value itself, or the object that has the key. */
  node: Node;
  /** Missing for a key. */
  place?: Place;
}

/** A document cut into the parts that are searched one by one. */
export interface Layout {
  places: Map<Node, Place>;
  passages: Passage[];
  /** Text that no key or value covers, where comments are; all of it when the tree can't be trusted. */
  loose: Span[];
  isSound: boolean;
}

/** What stands between two strings when no comment does. */
const PUNCTUATION = /[\s{}[\],:=]*(?:(?:true|false|null)[\s{}[\],]*)?/y;

function decodeScalar({ text, syntax }: Document, { start, end }: Span): Decoded {
  const source = text.slice(start, end);
  const quote = source.charAt(0);
  if (quote !== '"' && quote !== "'") {
    const blockHeader = quote === '|' || quote === '>' ? source.indexOf('\n') + 1 : 0;
    return decode(source.slice(blockHeader), start + blockHeader);
  }
  const width = syntax === 'toml' && source.startsWith(quote.repeat(3)) ? 3 : 1;
  const content = source.slice(width, -width);
  if (quote === '"') return decode(content, start + width, content.includes('\\') ? BACKSLASHES : undefined);
  return decode(content, start + width, syntax === 'toml' ? undefined : DOUBLED_QUOTES);
}

/** Whether a value is what it seems to be. After a syntax error, a parser may take any text for a string. */
export function isReliable({ document, start, end, key, type }: Node): boolean {
  const { text, syntaxFault } = document;
  if (!syntaxFault || end < syntaxFault.start) return true;
  if (document.syntax === 'front-matter') return false;
  const before =
    text
      .slice(Math.max(0, start - 200), start)
      .trimEnd()
      .at(-1) ?? '';
  const isClosed = type !== 'string' || (end - start > 1 && text[end - 1] === '"');
  return (
    isClosed &&
    (key === undefined ? /[[,]/.test(before) : before === ':') &&
    /^[ \t]*(?:[,\]}\r\n]|\/[/*]|$)/.test(text.slice(end, end + 40))
  );
}

export function layoutOf(document: Document): Layout {
  const places = placesOf(document.root);
  const passages: Passage[] = [];
  const covered: Span[] = [];
  // YAML aliases repeat a value without bound, but it is worth reading again only in a new role.
  const seen = document.syntax === 'front-matter' ? new Set<string>() : undefined;

  function add(node: Node, span: Span, place?: Place): void {
    const reading = seen && `${span.start} ${place?.role} ${place?.isPrivate}`;
    if (reading && seen.has(reading)) return;
    if (reading) seen.add(reading);
    covered.push(span);
    const { text, sourceOffset } = decodeScalar(document, span);
    passages.push({ text, sourceOffset, node, place });
  }

  const isSound = !document.syntaxFault && document.root.type !== 'missing';
  for (const node of descendantsOf(document.root)) {
    if (isSound && node.keySpan && node.parent) add(node.parent, node.keySpan);
    const place = places.get(node);
    if (place && isReliable(node)) add(node, node, place);
  }
  const whole = { start: 0, end: document.end };
  const hasWords = ({ start, end }: Span): boolean =>
    end - start > 1 && matchAt(PUNCTUATION, document.text, start).length < end - start;
  return {
    places,
    passages,
    isSound,
    loose: isSound ? gapsBetween(covered.sort(byPosition), whole).filter(hasWords) : [whole],
  };
}
