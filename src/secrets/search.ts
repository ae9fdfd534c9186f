import { decodeBase64 } from './base64.js';
import type { Argument } from './commands.js';
import { credentialsIn } from './credentials.js';
import { decode, type Decoded, PERCENT_SIGNS } from './escapes.js';
import { SHORTEST_SECRET } from './judge.js';
import { addLogins } from './logins.js';
import { kindOf, roleOf } from './names.js';
import { isOrdinary } from './ordinary.js';
import { isValueAsName, type Reference, referencesIn } from './references.js';
import { type Slot, slotsIn } from './slots.js';
import { type Hit, matchesOf, spanAround, spanOf, withoutOverlaps } from './spans.js';
import { tokensIn } from './tokens.js';
import { addUrlSlots } from './urls.js';

/** Base64 of a JSON object or of a PEM file. */
const ENCODED_FILE = /(?<![\w+/.-])(?:eyJ|ewo|LS0tLS1CRUdJTi)[\w+/-]*={0,2}/g;
const PERCENT_ENCODED_SYNTAX = /%(?:2[02]|3[ADad])/;

/** Every slot in a text that has this purpose in its document. */
export function allSlotsIn(text: string, purpose?: Argument): Slot[] {
  const slots = slotsIn(text, purpose);
  addUrlSlots(text, slots);
  addLogins(text, slots);
  return slots;
}

/** Moves a hit from decoded text to its source. */
export function inSource(hit: Hit, { sourceOffset }: Decoded): Hit {
  const { start, end, reference } = hit;
  return {
    ...hit,
    start: sourceOffset(start),
    end: sourceOffset(end),
    reference: reference && { start: sourceOffset(reference.start), end: sourceOffset(reference.end) },
  };
}

function inReference(text: string, { name: span, fallback }: Reference): Hit[] {
  if (!span) return [];
  const name = text.slice(span.start, span.end);
  if (isValueAsName(name)) return credentialsIn(text, { ...span, role: 'hinted' });
  return fallback ? credentialsIn(text, { ...fallback, name, role: roleOf(name) }) : [];
}

function inEncodedFiles(text: string): Hit[] {
  if (!/eyJ|ewo|LS0t/.test(text)) return [];
  return [...matchesOf(ENCODED_FILE, text)].flatMap((match) => {
    const span = spanOf(match);
    const content = text[span.end] === '.' ? undefined : decodeBase64(match[0]);
    return content && inPlainText(content).length ? [{ ...span, kind: 'base64-encoded credential', prefix: '' }] : [];
  });
}

/** Of two readings of one credential, takes the extent from the more exact and the description from the more telling. */
function reconcile(text: string, outer: Hit, inner: Hit, tokens: Set<Hit>): Hit {
  const name = inner.name ?? outer.name;
  if (tokens.has(outer))
    return Object.assign(outer, { name: outer.name ?? (inner.start === outer.start ? name : undefined) });
  const isSame = inner.start === outer.start && inner.end === outer.end;
  if (isSame && !tokens.has(inner))
    return { ...outer, name: outer.name ?? name, kind: outer.kind === kindOf('possible') ? inner.kind : outer.kind };
  // A token's pattern may match only a part of an unbroken value.
  const isUnbroken = outer.end - outer.start < 4096 && /^[\w.+/~-]+={0,2}$/.test(text.slice(outer.start, outer.end));
  if (isUnbroken && inner.start !== outer.start) return outer;
  return Object.assign(inner, { name, end: isUnbroken ? Math.max(inner.end, outer.end) : inner.end });
}

function inPlainText(text: string, purpose?: Argument): Hit[] {
  const references = referencesIn(text);
  const tokens = tokensIn(text);
  const hits = references
    .flatMap((reference) => inReference(text, reference))
    .concat(
      allSlotsIn(text, purpose).flatMap((slot) => credentialsIn(text, slot)),
      tokens,
    );
  if (!hits.length) return hits;
  const known = new Set(tokens);
  const distinct = withoutOverlaps(hits, (outer, inner) => reconcile(text, outer, inner, known));
  for (const hit of distinct) {
    const reference = spanAround(references, hit);
    if (reference?.name) hit.reference = { start: reference.start, end: reference.end };
  }
  return distinct;
}

/** The credentials in one string or comment, in order and never overlapping. */
export function search(text: string, purpose?: Argument): Hit[] {
  if (text.length < SHORTEST_SECRET || isOrdinary(text, purpose)) return [];
  const plain = inPlainText(text, purpose);
  let encoded = inEncodedFiles(text);
  if (text.includes('%') && PERCENT_ENCODED_SYNTAX.test(text)) {
    const decoded = decode(text, 0, PERCENT_SIGNS);
    encoded = encoded.concat(inPlainText(decoded.text).map((hit) => inSource(hit, decoded)));
  }
  return encoded.length ? preferring(plain, encoded) : plain;
}

/** Both lists as one; of two hits that overlap, the one from `trusted` stays. */
export function preferring<Item extends Hit>(trusted: Item[], others: Item[]): Item[] {
  const preferred = new Set(trusted);
  return withoutOverlaps(trusted.concat(others), (first, second) =>
    preferred.has(first) || !preferred.has(second) ? first : second,
  );
}
