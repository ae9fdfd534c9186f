import type { Span } from '../../model/document.js';
import { matchesOf, spanOfMatch } from '../../text/matches.js';
import { trimmed } from '../spans.js';

export interface UrlSpans {
  /** Before the `@`, if there is one. */
  userInfo?: Span;
  host: Span;
  path: Span;
  /** The query and the fragment, from the `?` or `#` on. */
  rest: Span;
}

const AFTER_SCHEME = /:\/\/[^\s"`\u201c\u201d]+/g;
/** A user, and a password that may hold `/`, `?`, `#` or `@` unescaped. A port, in any spelling, is not a password. */
const USER_INFO = /^(?:[^/?#:]*:(?!(?:\d{1,5}|\*|\$\{[^{}]{0,99}\})(?:\/|\?\w{1,99}=))[^@]*(?=@))?[^/?#]*@/;

/** Room for a variable's name and a scheme before an address. */
const LONGEST_LEAD = 120;
const HOST_OR_PARAMETER = /^[\w-]+[.:]|^localhost|=/;
/** What stands before an address that is a default, such as `${URL:-https://`. */
const DEFAULT_AND_SCHEME = /\$\{\w+:?[-=][\w+.-]*:\/\/$/;

/** The length of the user information with its `@`, or 0. */
function loginLengthOf(address: string): number {
  const afterLastAt = address.lastIndexOf('@') + 1;
  if (afterLastAt === 0) return 0;
  const length = USER_INFO.exec(address)?.[0].length ?? 0;
  if (length === 0) return 0;
  // A later `@` ends the password, unless a host name or a parameter comes before it.
  return HOST_OR_PARAMETER.test(address.slice(length, afterLastAt)) ? length : afterLastAt;
}

/** A URL that is the default in `${NAME:-…}` ends at the first brace that it did not open itself. */
function endOfDefault(address: string, from: number): number {
  let depth = 0;
  for (let index = from; index < address.length; index++) {
    if (address[index] === '{') depth++;
    else if (address[index] === '}') depth--;
    if (depth < 0) return index;
  }
  return address.length;
}

function urlAt(text: string, start: number, end: number): UrlSpans {
  const address = text.slice(start, end);
  const loginLength = loginLengthOf(address);
  const find = (pattern: RegExp, from: number): number => {
    const index = address.slice(from).search(pattern);
    return index < 0 ? address.length : from + index;
  };
  const isDefault = DEFAULT_AND_SCHEME.test(text.slice(Math.max(0, start - LONGEST_LEAD), start));
  const urlEnd = Math.min(find(/'/, loginLength), isDefault ? endOfDefault(address, loginLength) : address.length);
  const restStart = Math.min(find(/[?#]/, loginLength), urlEnd);
  const pathStart = Math.min(find(/[/;]/, loginLength), restStart);
  return {
    userInfo: loginLength ? { start, end: start + loginLength - 1 } : undefined,
    host: { start: start + loginLength, end: start + pathStart },
    path: { start: start + pathStart, end: start + restStart },
    rest: { start: start + restStart, end: start + urlEnd },
  };
}

/** The URLs in a text, found loosely: a strict parser rejects references, wildcards and unescaped passwords. */
export function urlsIn(text: string): UrlSpans[] {
  const urls: UrlSpans[] = [];
  if (!text.includes('://')) return urls;
  for (const match of matchesOf(AFTER_SCHEME, text)) {
    let { start } = spanOfMatch(match);
    // One URL may be a parameter of another.
    for (const address of match[0].split('://').slice(1)) {
      start += '://'.length;
      const { end } = trimmed(text, { start, end: start + address.length }, '', '\\,.)');
      if (address) urls.push(urlAt(text, start, end));
      start += address.length;
    }
  }
  return urls;
}
