import type { Span } from '../../model/document.js';
import { matchAt } from '../../text/matches.js';
import { enclosedLengthAt } from '../../text/substitutions.js';
import { trimmed } from '../spans.js';

const QUOTES = `"'\u201c\u201d\u2018\u2019`;

/** The words that precede the credential in an Authorization header. */
export const AUTHORIZATION_SCHEME =
  /(?:bearer|basic|token|bot|api-?key|key|ssws|oauth|digest|jwt|splunk|klaviyo-api-key|deepl-auth-key|sentry-bearer|zoho-oauthtoken|geniekey|flyv1|apitoken)(?: {1,9}|%20|(?<=bearer)\+)/iy;

/** A separator ends a value only where the next pair or command follows, since passwords hold them too. */
const NEXT_PAIR =
  /[;&,](?:&|\s|$|["'\\]|[A-Za-z_][\w .-]{0,30}=)|,[A-Z][a-z]+(?:-\w+){0,4}:|[;|][a-z]{2,12} |\| |>(?:>[.~/$]|\/[a-z]{3}\/|&\d)/y;
/** In a connection string a value may have spaces, if the next field shows where it ends. */
const SPACED_FIELD = /[^\s;="']+(?: [^\s;="'-]+){1,9}(?=;[A-Za-z ]{1,30}=)/y;
/** ODBC quotes with braces, which templates put around a name. */
const BRACED_FIELD = /\{(?![a-z_]+\d?\}|[A-Z_]+\}|(?:env|file):)[^{}\n]{1,99}\}(?=[;"']|$)/y;
/** These characters never end a value, so a run of them is skipped at once. */
const UNREMARKABLE = /[\w.:=/%+-]*/y;
const OPENING_QUOTE = /\\{0,7}["'\u201c\u201d\u2018\u2019]/y;

/** Where a value that has no quotes of its own ends. */
export type Extent =
  /** With the shell word. */
  | 'word'
  /** With the text, which is a single argument. */
  | 'argument'
  /** At the next field of a connection string, or else with the shell word. */
  | 'field'
  /** At the next parameter of a URL. */
  | 'parameter'
  /** With the line, or the quotes around the whole pair. */
  | 'line';

const WORD_STOPS = ` \t\r\n\`${QUOTES}`;
const STOPS: Record<Extent, string> = {
  word: WORD_STOPS,
  field: WORD_STOPS,
  argument: '',
  parameter: `${WORD_STOPS}&#`,
  line: `\r\n${QUOTES}`,
};

export function isQuote(text: string, offset: number): boolean {
  return QUOTES.includes(text[offset] ?? ' ');
}

function closingQuote(text: string, start: number, opening: string): number | undefined {
  const isStraight = opening.charCodeAt(opening.length - 1) < 128;
  for (let at = start; at < text.length && text[at] !== '\n'; at++) {
    if (isStraight ? text.startsWith(opening, at) : isQuote(text, at)) return at;
    // An editor may have curled only one of the two quotes.
    if (opening === '"' && text[at] === '\u201d') return at;
  }
  return undefined;
}

/** Drops what belongs to the text around a value: the `:*)` of a permission rule, a closing bracket, a comma. */
function withoutSurroundings(text: string, span: Span): Span {
  const value = text.slice(span.start, span.end);
  if (value.endsWith(':*)')) return { start: span.start, end: span.end - ':*)'.length };
  if (!')}]\\,; '.includes(value.slice(-1))) return span;
  const unopened = ['()', '{}', '[]'].filter((pair) => !value.includes(pair.charAt(0))).map((pair) => pair.charAt(1));
  const closesRule = span.end === text.length && value.endsWith(')') && /^\w{1,20}\(/.test(text);
  if (closesRule) return { start: span.start, end: span.end - 1 };
  return trimmed(text, span, '', `\\,; ${unopened.join('')}`);
}

function endOfUnquoted(text: string, start: number, extent: Extent): number {
  let end = start + matchAt(AUTHORIZATION_SCHEME, text, start).length;
  while (end < text.length) {
    end += matchAt(UNREMARKABLE, text, end).length;
    if (end === text.length) break;
    const character = text.charAt(end);
    const enclosedLength = '$`{<'.includes(character) ? enclosedLengthAt(text, end) : 0;
    if (enclosedLength > 0) {
      end += enclosedLength;
      continue;
    }
    if (STOPS[extent].includes(character)) break;
    if (extent !== 'line' && ';&,|>'.includes(character) && matchAt(NEXT_PAIR, text, end)) break;
    end++;
  }
  return end;
}

/** The value that starts at an offset, without its quotes. */
export function valueAt(text: string, offset: number, extent: Extent): Span {
  if (extent === 'field') {
    const braced = matchAt(BRACED_FIELD, text, offset);
    if (braced) return { start: offset + 1, end: offset + braced.length - 1 };
    const spaced = matchAt(SPACED_FIELD, text, offset);
    if (spaced) return { start: offset, end: offset + spaced.length };
  }
  if (text.startsWith("$'", offset)) offset++;
  const opening = matchAt(OPENING_QUOTE, text, offset);
  const start = offset + opening.length;
  const closing = opening ? closingQuote(text, start, opening) : undefined;
  if (closing !== undefined) return { start, end: closing };

  const end = endOfUnquoted(text, start, extent);
  return extent === 'argument' ? { start, end } : withoutSurroundings(text, { start, end });
}
