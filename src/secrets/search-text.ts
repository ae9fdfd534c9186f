import { matchesOf, spanOfMatch } from '../text/matches.js';
import type { Substitution } from '../text/substitutions.js';
import { decodeBase64 } from './classify/base64.js';
import { SHORTEST_SECRET } from './classify/is-credential.js';
import { isValueAsName, likelyReferencesIn } from './classify/likely-references.js';
import { credentialKindOf, expectationOf } from './classify/names.js';
import { isOrdinary } from './classify/ordinary.js';
import { tokensIn } from './classify/tokens.js';
import { decode, type Decoded, PERCENT_SIGNS } from './escapes.js';
import type { ArgumentPurpose } from './locate/command-reader.js';
import { slotsIn } from './locate/find-slots.js';
import { credentialsInSlot } from './search-slot.js';
import { type Hit, spanAround, withoutOverlaps } from './spans.js';

/** Base64 of a JSON object or of a PEM file. */
const ENCODED_FILE = /(?<![\w+/.-])(?:eyJ|ewo|LS0tLS1CRUdJTi)[\w+/-]*={0,2}/g;
/** An encoded space, quote, colon or equals sign. */
const PERCENT_ENCODED_SYNTAX = /%(?:2[02]|3[ADad])/;
const UNBROKEN_VALUE = /^[\w.+/~-]+={0,2}$/;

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

function inReference(text: string, { name: span, fallback }: Substitution): Hit[] {
  if (!span) return [];
  const name = text.slice(span.start, span.end);
  if (isValueAsName(name)) return credentialsInSlot(text, { ...span, expectation: 'hinted' });
  return fallback ? credentialsInSlot(text, { ...fallback, name, expectation: expectationOf(name) }) : [];
}

function inEncodedFiles(text: string): Hit[] {
  if (!/eyJ|ewo|LS0t/.test(text)) return [];
  return [...matchesOf(ENCODED_FILE, text)].flatMap((match) => {
    const span = spanOfMatch(match);
    const content = text[span.end] === '.' ? undefined : decodeBase64(match[0]);
    return content && inPlainText(content).length ? [{ ...span, kind: 'base64-encoded credential', prefix: '' }] : [];
  });
}

/**
 * Of two readings of one credential, takes the extent from the more exact and the description from the
 * more telling.
 */
function reconcile(text: string, outer: Hit, inner: Hit, tokens: Set<Hit>): Hit {
  const startTogether = inner.start === outer.start;
  // A token is changed and not copied, so that `tokens` still knows it at the next overlap.
  if (tokens.has(outer)) {
    outer.name ??= startTogether ? inner.name : undefined;
    return outer;
  }
  if (startTogether && inner.end === outer.end && !tokens.has(inner)) {
    const isOuterKindVague = outer.kind === credentialKindOf('possible');
    return { ...outer, name: outer.name ?? inner.name, kind: isOuterKindVague ? inner.kind : outer.kind };
  }
  // A token's pattern may match only a part of an unbroken value.
  const isUnbroken = outer.end - outer.start < 4096 && UNBROKEN_VALUE.test(text.slice(outer.start, outer.end));
  if (isUnbroken && !startTogether) return outer;
  inner.name ??= outer.name;
  if (isUnbroken) inner.end = Math.max(inner.end, outer.end);
  return inner;
}

function inPlainText(text: string, purpose?: ArgumentPurpose): Hit[] {
  const references = likelyReferencesIn(text);
  const tokens = tokensIn(text);
  const inReferences = references.flatMap((reference) => inReference(text, reference));
  const inSlots = slotsIn(text, purpose).flatMap((slot) => credentialsInSlot(text, slot));
  const hits = inReferences.concat(inSlots, tokens);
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
export function credentialsInText(text: string, purpose?: ArgumentPurpose): Hit[] {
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
