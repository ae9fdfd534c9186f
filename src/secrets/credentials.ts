import type { Span } from '../model/document.js';
import { decodeBase64 } from './base64.js';
import { isCredential, SHORTEST_SECRET } from './judge.js';
import { isLocation } from './lookalikes.js';
import { isNamed, kindOf, type Role } from './names.js';
import { isOpaque } from './randomness.js';
import { referencesIn } from './references.js';
import type { Slot } from './slots.js';
import { gapsBetween, type Hit, matchAt, matchesOf, spanOf, tailOf, trimmed } from './spans.js';
import { isHarmlessJwt } from './tokens.js';
import { SCHEME } from './values.js';

type Place = Slot & { role: Role };

const COOKIE = /(?<![^;\s])([^=;\s]+)=([^;\s]+)/g;
const HARMLESS_COOKIE = /^(?:_ga|_gid|_fbp|_gcl|path$|domain$|expires$)/i;
/** A user's name, possibly a reference, and what separates it from the password. */
const USER = /^(?:\$\{[^{}]*\}|[^\s:{}]{0,200}):|^neo4j\//;
const NO_PASSWORD = /^(?:.?|x-oauth-basic|api_token)$/;
/** A value that is structured, so that its own pairs are what to judge. */
const STRUCTURE = /^[[{]\s*["'{]|^[A-Za-z][\w .-]{0,40}=[^=]{1,999}[;&,] ?[A-Za-z][\w .-]{0,40}=[^=]/;
const TOKEN_LIST = /^(?:\[")?[\w.-]{16,200}(?:"?, ?"?[\w.-]{16,200}){1,20}(?:"\])?$/;
/** Vendors make up schemes of their own, so the first of two words in an Authorization header is taken for one. */
const OWN_SCHEME = /^[A-Z][A-Za-z-]{1,30} (?=\S+$)/;
const LIST_ITEM = /[\w.-]+/g;

function hitAt({ start, end }: Span, { name, role, kind }: Place): Hit {
  return { start, end, name, kind: kind ?? kindOf(role, name), prefix: '' };
}

function inCookies(text: string, place: Place): Hit[] {
  const pairs = [...matchesOf(COOKIE, text.slice(place.start, place.end))].filter(([, , value]) => value !== '=');
  const cookies = pairs.filter(([, name = '']) => !HARMLESS_COOKIE.test(name)).map((pair) => tailOf(pair, place.start));
  return (pairs.length ? cookies : [place]).flatMap((span) =>
    credentialsIn(text, { ...place, ...span, role: 'possible', kind: kindOf('cookie') }),
  );
}

/** Either half of `user:password` may be the credential: many APIs take a token as the user. */
function inLogin(text: string, place: Place, userLength: number): Hit[] {
  const start = place.start + userLength;
  const password = text.slice(start, place.end);
  if (NO_PASSWORD.test(password)) return inValue(text, { ...place, end: start - 1, role: 'hinted' });
  // A password that repeats the user's name is a local default.
  if (password === text.slice(place.start, start - 1)) return [];
  return inValue(text, { start, end: place.end, name: place.name, role: 'password' });
}

/** The literal parts of a value that has references in it: their defaults, and any random text between them. */
function aroundReferences(text: string, place: Place): Hit[] | undefined {
  const references = referencesIn(text, place);
  if (!references.length) return undefined;
  const defaults = references.flatMap(({ fallback }) =>
    fallback ? credentialsIn(text, { ...place, ...fallback }) : [],
  );
  const isLocated = /:\/\/|^[~./]|[})]\//.test(text.slice(place.start, place.end));
  const literals = isLocated ? [] : gapsBetween(references, place).map((gap) => trimmed(text, gap, ' :_-.,'));
  const random = literals.filter(({ start, end }) => isCredential(text.slice(start, end), 'hinted'));
  return defaults.concat(random.map((span) => hitAt(span, place)));
}

function inBasicAuthentication(value: string, place: Place): Hit[] | undefined {
  const login = decodeBase64(value);
  if (!login?.includes(':')) return undefined;
  const isSample =
    login === 'Aladdin:open sesame' || !credentialsIn(login, { start: 0, end: login.length, role: 'login' }).length;
  return isSample ? [] : [hitAt(place, { ...place, kind: 'Basic authentication credential' })];
}

function inLiteral(text: string, place: Place): Hit[] {
  const value = text.slice(place.start, place.end);
  if (value.includes(',') && TOKEN_LIST.test(value))
    return [...matchesOf(LIST_ITEM, value)].flatMap((item) =>
      inLiteral(text, { ...place, ...spanOf(item, place.start) }),
    );
  if (STRUCTURE.test(value) || isHarmlessJwt(value)) return [];
  if (isCredential(value, place.role)) return [hitAt(place, place)];
  if (!isNamed(place.role) || isLocation(value)) return [];
  // A token that has a remark or an unknown scheme beside it, or the template's brackets still around it.
  const words = value.split(/\s+/, 9);
  const token = words.length < 9 ? words.map((word) => word.replace(/^<|[>,]$/g, '')).find(isOpaque) : undefined;
  if (!token || token === value || /^(?:ssh-|ecdsa-|-----)/.test(value) || !isCredential(token, 'hinted')) return [];
  const start = place.start + value.indexOf(token);
  return [hitAt({ start, end: start + token.length }, place)];
}

function inValue(text: string, place: Place): Hit[] {
  return aroundReferences(text, place) ?? inLiteral(text, place);
}

function schemeOf(text: string, { start, end }: Span, { name = '' }: Slot): string {
  const known = matchAt(SCHEME, text, start);
  if (known || !/authorization$/i.test(name)) return known;
  return OWN_SCHEME.exec(text.slice(start, end))?.[0] ?? '';
}

/** The credentials in a slot, judged by what the slot is for. */
export function credentialsIn(text: string, slot: Slot): Hit[] {
  if (!slot.role || slot.end - slot.start < SHORTEST_SECRET) return [];
  let span = trimmed(text, slot);
  if (/["']/.test(text.charAt(span.start)) && text[span.start] === text[span.end - 1])
    span = trimmed(text, span, text.charAt(span.start));
  const scheme = schemeOf(text, span, slot);
  const place = { start: span.start + scheme.length, end: span.end, name: slot.name, role: slot.role, kind: slot.kind };
  if (place.end - place.start < SHORTEST_SECRET) return [];
  const value = text.slice(place.start, place.end);

  if (place.role === 'cookie') return inCookies(text, place);
  if (place.role === 'login' || /^basic/i.test(scheme)) {
    const user = USER.exec(value)?.[0];
    if (user && !STRUCTURE.test(value) && !isLocation(value)) return inLogin(text, place, user.length);
    const hits = inBasicAuthentication(value, place);
    if (hits) return hits;
  }
  return inValue(text, place);
}
