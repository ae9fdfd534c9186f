// What stays readable of a value that is hidden because of its place, such as a variable's or a header's.
import type { Span } from '../../model/document.js';
import { matchAt } from '../../text/matches.js';
import type { Substitution } from '../../text/substitutions.js';
import { isValueAsName, likelyReferencesIn } from '../classify/likely-references.js';
import { gapsBetween, trimmed } from '../spans.js';

const TELLS_NOTHING = /^(?:[01]|true|false|\*+)$/i;
const SHOWN_SCHEME = /(?:Bearer|Basic)(?: +|$)/iy;
/** A reference that holds only a name, such as `${name}`, `{{ name }}`, `$NAME` or `%NAME%`. */
const PLAIN_REFERENCE = /^(?:\$?\{\{? ?[\w.:/~-]+ ?\}?\}|\$(?:env:)?[A-Z_][A-Z\d_]*|%[A-Z_][A-Z\d_]*%)$/;

/** The authority ends where a URL parser ends it, so that `https://a.test/@b.test` can't pose as the second host. */
const URL_START = /^(?<scheme>[a-z][a-z\d+.-]{0,30}:\/\/)(?<authority>[^/\\?#\s]*)(?<rest>[^]*)/i;
const HOST_AND_PORT = /^(?:[\w.\u00c0-\uffff-]+|\[[\da-fA-F:.]+\])(?::\d{1,5})?$/;
const LONGEST_HOST_AND_PORT = 260;

function shownPartsOf(text: string, reference: Substitution): Span[] {
  const { start, end, name, fallback } = reference;
  if (name && isValueAsName(text.slice(name.start, name.end))) return [];
  if (fallback) {
    return [
      { start, end: fallback.start },
      { start: fallback.end, end },
    ];
  }
  return PLAIN_REFERENCE.test(text.slice(start, end)) ? [reference] : [];
}

/** All of a value but its plain references and its authentication scheme. */
export function hiddenInValue(text: string, whole: Span): Span[] {
  const value = trimmed(text, whole);
  if (TELLS_NOTHING.test(text.slice(value.start, value.end))) return [];
  const rest = { start: value.start + matchAt(SHOWN_SCHEME, text, value.start).length, end: value.end };
  const shown = likelyReferencesIn(text, rest).flatMap((reference) => shownPartsOf(text, reference));
  const gaps = gapsBetween(shown, rest);
  // A separator between references is no value.
  const isSeparator = ({ start, end }: Span): boolean => end - start <= 1 && ' :/'.includes(text.charAt(start));
  return shown.length ? gaps.filter((gap) => !isSeparator(gap)) : gaps;
}

function isSurelyHost(host: string, scheme: string, rest: string): boolean {
  if (host.length > LONGEST_HOST_AND_PORT || !HOST_AND_PORT.test(host)) return false;
  // With an `@` further on, this may be a user and the start of a password that holds an unescaped slash.
  if (rest.includes('@')) return /\.[a-z]+$/i.test(host);
  // Notification services have schemes of their own, with a token in the host's place.
  return /^(?:http|ws|socks)/i.test(scheme) || /[.:]|^localhost$/.test(host);
}

/** The scheme, host and port of a value that is a URL, with the marks that set them off. */
function originOf(text: string, value: Span): Span[] {
  const whole = text.slice(value.start, value.end);
  const { scheme, authority = '', rest = '' } = URL_START.exec(whole)?.groups ?? {};
  if (!scheme) return [];
  const loginEnd = authority.lastIndexOf('@');
  if (!isSurelyHost(authority.slice(loginEnd + 1), scheme, rest)) return [];
  const authorityStart = value.start + scheme.length;
  const delimiterLength = /^[/?#]/.test(rest) ? 1 : 0;
  return [
    { start: value.start, end: authorityStart },
    { start: authorityStart + Math.max(0, loginEnd), end: authorityStart + authority.length + delimiterLength },
  ];
}

/** As `hiddenInValue`, for a value that isn't named as a credential. Where a URL leads is for the reviewer to judge. */
export function hiddenInSetting(text: string, whole: Span): Span[] {
  const hidden = hiddenInValue(text, whole);
  const [first] = hidden;
  if (!first || !text.slice(first.start, first.end).includes('://')) return hidden;
  // The URL is either the whole value or the default of a reference.
  const url = text[first.end] === '}' ? first : trimmed(text, { start: first.start, end: whole.end });
  const origin = originOf(text, url);
  return hidden.flatMap((span) => gapsBetween(origin, span));
}
