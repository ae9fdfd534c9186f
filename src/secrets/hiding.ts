import type { Span } from '../model/document.js';
import { isLocation } from './lookalikes.js';
import { isNamed, isSecretName } from './names.js';
import { isOrdinary, isPlainVariable } from './ordinary.js';
import type { Place } from './places.js';
import { isDenselyRandom, isOpaque, oddWordsIn } from './randomness.js';
import { isValueAsName, type Reference, referencesIn } from './references.js';
import { allSlotsIn } from './search.js';
import type { Slot } from './slots.js';
import { gapsBetween, matchAt, matchesOf, spanOf, trimmed } from './spans.js';
import { urlsIn } from './urls.js';

const TELLS_NOTHING = /^(?:[01]|true|false|\*+)$/i;
const SHOWN_SCHEME = /(?:Bearer|Basic)(?: +|$)/iy;
const PLAIN_REFERENCE = /^(?:\$?\{\{? ?[\w.:/~-]+ ?\}?\}|\$(?:env:)?[A-Z_][A-Z\d_]*|%[A-Z_][A-Z\d_]*%)$/;
const PARAMETER = /[^?&#]+/g;
const LONG_WORD = /[\w+/=~-]{16}[\w+/=~-]*/g;
const SEGMENT = /[^/=]+/g;

function shownPartsOf(text: string, reference: Reference): Span[] {
  const { start, end, name, fallback } = reference;
  if (name && isValueAsName(text.slice(name.start, name.end))) return [];
  if (fallback)
    return [
      { start, end: fallback.start },
      { start: fallback.end, end },
    ];
  return PLAIN_REFERENCE.test(text.slice(start, end)) ? [reference] : [];
}

/** All of a value but its plain references and its authentication scheme. */
function hiddenInValue(text: string, whole: Span): Span[] {
  const value = trimmed(text, whole);
  if (TELLS_NOTHING.test(text.slice(value.start, value.end))) return [];
  const rest = { start: value.start + matchAt(SHOWN_SCHEME, text, value.start).length, end: value.end };
  const shown = referencesIn(text, rest).flatMap((reference) => shownPartsOf(text, reference));
  const gaps = gapsBetween(shown, rest);
  // A separator between references is no value.
  return shown.length ? gaps.filter(({ start, end }) => end - start > 1 || !' :/'.includes(text.charAt(start))) : gaps;
}

function hiddenInSlot(text: string, slot: Slot): Span[] {
  const value = text.slice(slot.start, slot.end);
  if (slot.isHeader) {
    const name = /^[\w-]{1,99}(?:[:=]|$)/.exec(value)?.[0] ?? '';
    return hiddenInValue(text, { start: slot.start + name.length, end: slot.end });
  }
  // What follows a mere suggestion of a credential is hidden only if it looks like one.
  if (slot.role && !isNamed(slot.role) && text[slot.start - 1] !== '=') return [];
  const isAfterVagueFlag = (slot.role === 'possible' || slot.role === 'login') && slot.name?.startsWith('-');
  return isAfterVagueFlag && isLocation(value) ? [] : hiddenInValue(text, slot);
}

/** The user information and the parameter values of every URL, and its fragment if asked. */
export function hiddenInUrls(text: string, { fragments }: { fragments: boolean }): Span[] {
  if (!text.includes('://') || !/[@?#]/.test(text)) return [];
  return urlsIn(text).flatMap(({ userInfo, rest }) => {
    const values = userInfo && text.slice(userInfo.start, userInfo.end) !== 'git' ? [userInfo] : [];
    for (const match of matchesOf(PARAMETER, text.slice(rest.start, rest.end))) {
      const { start, end } = spanOf(match, rest.start);
      const nameLength = match[0].indexOf('=') + 1;
      const isRevision = /^(?:[\da-f]{7,40}|v?\d+\.[\d.]+|main|master|(?:subdirectory|egg)=.*)$/.test(match[0]);
      const isShown = text[start - 1] === '#' && (isRevision || (!fragments && !nameLength));
      if (!isShown) values.push({ start: start + nameLength, end });
    }
    return values.flatMap((value) => hiddenInValue(text, value));
  });
}

/** Digests, commit hashes and host names identify what runs, which a reviewer needs to see. */
function isIdentifier(text: string, word: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - 7), start);
  return /^[\da-f]+$/.test(word) ? /(?:sha\d{3}:|[#@])$/.test(before) : before.endsWith('://');
}

function opaqueWordsIn(text: string): Span[] {
  if (!oddWordsIn(text).length) return [];
  return [...matchesOf(LONG_WORD, text)].flatMap((run) => {
    const isBase64 =
      /^[A-Za-z\d+/]+=*$/.test(run[0]) && /[A-Z]/.test(run[0]) && !/[.:]/.test(text.charAt(run.index - 1));
    if (isBase64 && isDenselyRandom(run[0])) return [spanOf(run)];
    return [...matchesOf(SEGMENT, run[0])]
      .filter(({ 0: word, index }) => isOpaque(word) && !isIdentifier(text, word, run.index + index))
      .map((segment) => spanOf(segment, run.index));
  });
}

/** What to hide of a string whether or not it holds a known credential. A key has no place. Spans may overlap. */
export function hiddenIn(text: string, place?: Place): Span[] {
  if (place?.isPrivate) return isPlainVariable(text) ? [] : hiddenInValue(text, { start: 0, end: text.length });
  if (isOrdinary(text, place)) return [];
  const slots = allSlotsIn(text, place);
  const defaults = referencesIn(text).flatMap(({ name, fallback }) =>
    name && fallback && isSecretName(text.slice(name.start, name.end)) ? hiddenInValue(text, fallback) : [],
  );
  return slots
    .flatMap((slot) => hiddenInSlot(text, slot))
    .concat(defaults, hiddenInUrls(text, { fragments: true }), opaqueWordsIn(text));
}
