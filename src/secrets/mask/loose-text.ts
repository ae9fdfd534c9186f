import type { Document, Span } from '../../model/document.js';
import { matchesOf, spanOfMatch } from '../../text/matches.js';
import { isOpaque } from '../classify/randomness.js';
import { trimmed } from '../spans.js';

const ANY_COMMENT = /(?<mark>\/\/|#)(?<line>.*)|\/\*(?<block>[^]*?)(?:\*\/|$)/g;

/** The parts of a text that didn't parse, tried in this order. */
const PART = new RegExp(
  [
    /(?<comment>(?:\/\/|#).*)/,
    /(?<table>^\[{1,2}[A-Za-z_][\w-]{0,60}(?:\.[\w."-]{1,200})?\]{1,2}$)/,
    /(?<key>(?<=(?:^|[{,-])[ \t]{0,80})(?:["'\u201c\u2018][\w$@./ -]{1,80}["'\u201d\u2019] ?[:=]|[A-Za-z_][\w.-]{0,80}(?::(?=\s)| =)))/,
    /(?<quoted>".*?(?<!\\)"(?=[ \t]{0,9}(?:[,\]}]|$))|".*)/,
    /[^\s{}[\],:].*?(?=,?$|, ["'\u201c\u2018])/,
  ]
    .map((part) => part.source)
    .join('|'),
  'gm',
);
const SHOWN_WORD = /^(?:true|false|null|---)[ \]}]*$/;

/** The text of the comments in a part of a document that holds no keys or values. */
export function commentsIn({ text }: Document, { start, end }: Span): Span[] {
  return [...matchesOf(ANY_COMMENT, text.slice(start, end))].map((match) => {
    const { mark = '/*', line, block = '' } = match.groups ?? {};
    const textStart = start + match.index + mark.length;
    return { start: textStart, end: textStart + (line ?? block).length };
  });
}

/** Everything but keys and punctuation, for a document whose structure is unknown. */
export function possibleValuesIn({ text, end }: Document): Span[] {
  const spans: Span[] = [];
  for (const match of matchesOf(PART, text.slice(0, end))) {
    const { comment, table, key, quoted } = match.groups ?? {};
    const name = table ?? key;
    const isShown = name ? !isOpaque(name) : SHOWN_WORD.test(match[0]);
    if (isShown) continue;
    const span = spanOfMatch(match);
    if (comment) spans.push(trimmed(text, span, '/#', ''));
    else if (quoted) spans.push(trimmed(text, span, '"'));
    else spans.push(span);
  }
  return spans;
}
