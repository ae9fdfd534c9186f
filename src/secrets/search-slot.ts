import type { Span } from '../model/document.js';
import { matchAt, matchesOf, spanOfLastGroup, spanOfMatch } from '../text/matches.js';
import { decodeBase64 } from './classify/base64.js';
import { isCredential, SHORTEST_SECRET } from './classify/is-credential.js';
import { likelyReferencesIn } from './classify/likely-references.js';
import { isLocation } from './classify/lookalikes.js';
import { credentialKindOf } from './classify/names.js';
import { type Expectation, isFromName } from './classify/purpose.js';
import { isOpaque } from './classify/randomness.js';
import { isHarmlessJwt } from './classify/tokens.js';
import type { Slot } from './locate/slots.js';
import { AUTHORIZATION_SCHEME } from './locate/value-extent.js';
import { gapsBetween, type Hit, trimmed } from './spans.js';

/** A slot that is meant for a credential. */
type CredentialSlot = Slot & { expectation: Expectation };

const COOKIE = /(?<![^;\s])(?<name>[^=;\s]+)=(?<value>[^;\s]+)/g;
const HARMLESS_COOKIE = /^(?:_ga|_gid|_fbp|_gcl|path$|domain$|expires$)/i;
/** A user's name, possibly a reference, and what separates it from the password. */
const USER = /^(?:\$\{[^{}]*\}|[^\s:{}]{0,200}):|^neo4j\//;
/** What APIs ask for in place of a password when the user's name is the token. */
const NO_PASSWORD = /^(?:.?|x-oauth-basic|api_token)$/;
/** A value that is structured, so that its own pairs are what to judge. */
const STRUCTURE = /^[[{]\s*["'{]|^[A-Za-z][\w .-]{0,40}=[^=]{1,999}[;&,] ?[A-Za-z][\w .-]{0,40}=[^=]/;
const TOKEN_LIST = /^(?:\[")?[\w.-]{16,200}(?:"?, ?"?[\w.-]{16,200}){1,20}(?:"\])?$/;
/** Vendors make up schemes of their own, so the first of two words in an Authorization header is taken for one. */
const OWN_SCHEME = /^[A-Z][A-Za-z-]{1,30} (?=\S+$)/;
/** The example in the specification of Basic authentication. */
const SAMPLE_LOGIN = 'Aladdin:open sesame';
const MOST_WORDS_IN_REMARK = 8;
const LIST_ITEM = /[\w.-]+/g;
const SSH_KEY_OR_PEM = /^(?:ssh-|ecdsa-|-----)/;
/** Signs of a URL or a path, such as `${HOME}/keys`, whose literal parts are no credentials. */
const URL_OR_PATH = /:\/\/|^[~./]|[})]\//;

function hitAt({ start, end }: Span, { name, expectation, kind }: CredentialSlot): Hit {
  return { start, end, name, kind: kind ?? credentialKindOf(expectation, name), prefix: '' };
}

function inCookies(text: string, slot: CredentialSlot): Hit[] {
  const matches = [...matchesOf(COOKIE, text.slice(slot.start, slot.end))];
  // What ends in `==` is padded base64, and no pair.
  const pairs = matches.filter((match) => match.groups?.value !== '=');
  const cookies = pairs.filter((pair) => !HARMLESS_COOKIE.test(pair.groups?.name ?? ''));
  const values = pairs.length ? cookies.map((cookie) => spanOfLastGroup(cookie, slot.start)) : [slot];
  return values.flatMap((span) =>
    credentialsInSlot(text, { ...slot, ...span, expectation: 'possible', kind: credentialKindOf('cookie') }),
  );
}

/** Either half of `user:password` may be the credential: many APIs take a token as the user. */
function inLogin(text: string, slot: CredentialSlot, userLength: number): Hit[] {
  const start = slot.start + userLength;
  const password = text.slice(start, slot.end);
  if (NO_PASSWORD.test(password)) return inValue(text, { ...slot, end: start - 1, expectation: 'hinted' });
  // A password that repeats the user's name is a local default.
  if (password === text.slice(slot.start, start - 1)) return [];
  return inValue(text, { start, end: slot.end, name: slot.name, expectation: 'password' });
}

/** The literal parts of a value that has references in it: their defaults, and any random text between them. */
function aroundReferences(text: string, slot: CredentialSlot): Hit[] | undefined {
  const references = likelyReferencesIn(text, slot);
  if (!references.length) return undefined;
  const defaults = references.flatMap(({ fallback }) =>
    fallback ? credentialsInSlot(text, { ...slot, ...fallback }) : [],
  );
  const isLocated = URL_OR_PATH.test(text.slice(slot.start, slot.end));
  const literals = isLocated ? [] : gapsBetween(references, slot).map((gap) => trimmed(text, gap, ' :_-.,'));
  const random = literals.filter(({ start, end }) => isCredential(text.slice(start, end), 'hinted'));
  return defaults.concat(random.map((span) => hitAt(span, slot)));
}

function inBasicAuthentication(value: string, slot: CredentialSlot): Hit[] | undefined {
  const login = decodeBase64(value);
  if (!login?.includes(':')) return undefined;
  if (login === SAMPLE_LOGIN) return [];
  const hits = credentialsInSlot(login, { start: 0, end: login.length, expectation: 'login' });
  return hits.length ? [hitAt(slot, { ...slot, kind: 'Basic authentication credential' })] : [];
}

function inLiteral(text: string, slot: CredentialSlot): Hit[] {
  const value = text.slice(slot.start, slot.end);
  if (value.includes(',') && TOKEN_LIST.test(value)) {
    return [...matchesOf(LIST_ITEM, value)].flatMap((item) =>
      inLiteral(text, { ...slot, ...spanOfMatch(item, slot.start) }),
    );
  }
  if (STRUCTURE.test(value) || isHarmlessJwt(value)) return [];
  if (isCredential(value, slot.expectation)) return [hitAt(slot, slot)];
  if (!isFromName(slot.expectation) || isLocation(value)) return [];
  return amongWords(value, slot);
}

/** A token that has a remark or an unknown scheme beside it, or the template's brackets still around it. */
function amongWords(value: string, slot: CredentialSlot): Hit[] {
  const words = value.split(/\s+/, MOST_WORDS_IN_REMARK + 1);
  if (words.length > MOST_WORDS_IN_REMARK || SSH_KEY_OR_PEM.test(value)) return [];
  const token = words.map((word) => word.replace(/^<|[>,]$/g, '')).find(isOpaque);
  if (!token || token === value || !isCredential(token, 'hinted')) return [];
  const start = slot.start + value.indexOf(token);
  return [hitAt({ start, end: start + token.length }, slot)];
}

function inValue(text: string, slot: CredentialSlot): Hit[] {
  return aroundReferences(text, slot) ?? inLiteral(text, slot);
}

function schemeOf(text: string, { start, end }: Span, { name = '' }: Slot): string {
  const known = matchAt(AUTHORIZATION_SCHEME, text, start);
  if (known || !/authorization$/i.test(name)) return known;
  return OWN_SCHEME.exec(text.slice(start, end))?.[0] ?? '';
}

function withoutQuotes(text: string, span: Span): Span {
  const first = text.charAt(span.start);
  const isQuoted = /["']/.test(first) && first === text[span.end - 1];
  return isQuoted ? trimmed(text, span, first) : span;
}

/** The credentials in a slot, judged by what the slot is for. */
export function credentialsInSlot(text: string, slot: Slot): Hit[] {
  if (!slot.expectation || slot.end - slot.start < SHORTEST_SECRET) return [];
  const span = withoutQuotes(text, trimmed(text, slot));
  const scheme = schemeOf(text, span, slot);
  const afterScheme = {
    start: span.start + scheme.length,
    end: span.end,
    name: slot.name,
    expectation: slot.expectation,
    kind: slot.kind,
  };
  if (afterScheme.end - afterScheme.start < SHORTEST_SECRET) return [];
  const value = text.slice(afterScheme.start, afterScheme.end);

  if (afterScheme.expectation === 'cookie') return inCookies(text, afterScheme);
  if (afterScheme.expectation === 'login' || /^basic/i.test(scheme)) {
    const user = USER.exec(value)?.[0];
    if (user && !STRUCTURE.test(value) && !isLocation(value)) return inLogin(text, afterScheme, user.length);
    const hits = inBasicAuthentication(value, afterScheme);
    if (hits) return hits;
  }
  return inValue(text, afterScheme);
}
