import type { Span } from '../../model/document.js';
import { matchesOf, spanOfMatch } from '../../text/matches.js';
import { barePasswordsIn, passwordWithQuotesIn } from '../classify/bare-passwords.js';
import { likelyReferencesIn } from '../classify/likely-references.js';
import { isLocation } from '../classify/lookalikes.js';
import { isSecretName } from '../classify/names.js';
import { opaqueWordsIn } from '../classify/opaque-words.js';
import { isOrdinary, isPlainVariable } from '../classify/ordinary.js';
import { isPin } from '../classify/pins.js';
import { isFromName } from '../classify/purpose.js';
import { tokensIn } from '../classify/tokens.js';
import { slotsIn } from '../locate/find-slots.js';
import { codeSpansIn } from '../locate/inline-code.js';
import type { ValuePlacement } from '../locate/placements.js';
import { type Slot, slotOf } from '../locate/slots.js';
import { urlsIn } from '../locate/urls.js';
import { spanAround } from '../spans.js';
import { literalInCode } from './code-literals.js';
import { hiddenInSetting, hiddenInValue } from './hidden-values.js';
import { tailsOf } from './token-tails.js';

const PARAMETER = /[^?&#]+/g;
/** Opaque words are hidden on their own account, unless they pin a version. */
const REVISION = /^(?:[\da-f]{7,40}|v?\d+\.[\d.]+|main|master|(?:subdirectory|egg)=.*)$/;
const HEADER_NAME = /^[\w-]{1,99}(?:[:=]|$)/;

function hiddenInSlot(text: string, slot: Slot): Span[] {
  const value = text.slice(slot.start, slot.end);
  if (slot.isHeader) {
    const name = HEADER_NAME.exec(value)?.[0] ?? '';
    return hiddenInValue(text, { start: slot.start + name.length, end: slot.end });
  }
  // The output of a command is not in the file, and the command is something that runs.
  if (!slot.expectation) return value.startsWith('$(') ? [] : hiddenInSetting(text, slot);
  // What follows a mere suggestion of a credential is hidden only if it looks like one.
  if (!isFromName(slot.expectation) && text[slot.start - 1] !== '=') return [];
  const isAfterVagueFlag =
    (slot.expectation === 'possible' || slot.expectation === 'login') && slot.name?.startsWith('-');
  return isAfterVagueFlag && isLocation(value) ? [] : hiddenInValue(text, slot);
}

/** The user information and the parameter values of every URL, and its fragment if asked. */
function hiddenInUrls(text: string, { fragments }: { fragments: boolean }): Span[] {
  if (!text.includes('://') || !/[@?#]/.test(text)) return [];
  return urlsIn(text).flatMap(({ userInfo, rest }) => {
    const values = userInfo && text.slice(userInfo.start, userInfo.end) !== 'git' ? [userInfo] : [];
    for (const match of matchesOf(PARAMETER, text.slice(rest.start, rest.end))) {
      const { start, end } = spanOfMatch(match, rest.start);
      const nameLength = match[0].indexOf('=') + 1;
      const isShown = text[start - 1] === '#' && (REVISION.test(match[0]) || (!fragments && !nameLength));
      if (!isShown) values.push({ start: start + nameLength, end });
    }
    return values.flatMap((value) => hiddenInValue(text, value));
  });
}

function hiddenInSlots(text: string, placement?: ValuePlacement): Span[] {
  const code = placement?.isCode ? [{ start: 0, end: text.length }] : codeSpansIn(text);
  return slotsIn(text, placement).flatMap((slot) => {
    if (!spanAround(code, { start: slot.start, end: slot.start })) return hiddenInSlot(text, slot);
    const literal = literalInCode(text, slot);
    return literal ? hiddenInSlot(text, slotOf(literal, slot)) : [];
  });
}

function hiddenInDefaults(text: string): Span[] {
  return likelyReferencesIn(text).flatMap(({ name, fallback }) =>
    name && fallback && isSecretName(text.slice(name.start, name.end)) ? hiddenInValue(text, fallback) : [],
  );
}

/** What gives itself away in any place: vendors' tokens to the end of their word, opaque words and passwords. */
function hiddenByShape(text: string, isKnownPin?: (word: string) => boolean): Span[] {
  const tokens: Span[] = tokensIn(text);
  const opaque = opaqueWordsIn(text).filter(
    (word) => !isPin(text, word) && !isKnownPin?.(text.slice(word.start, word.end)),
  );
  return tokens.concat(tailsOf(text, tokens), opaque, barePasswordsIn(text));
}

function hiddenInPrivateValue(text: string, { expectation }: ValuePlacement): Span[] {
  if (isPlainVariable(text)) return [];
  const whole = { start: 0, end: text.length };
  if (isFromName(expectation) || !text.includes('://')) return hiddenInValue(text, whole);
  return hiddenInSetting(text, whole).concat(hiddenByShape(text));
}

/** What to hide of a string whether or not it holds a known credential. A key has no placement. Spans may overlap. */
export function hiddenInString(text: string, placement?: ValuePlacement): Span[] {
  if (placement?.isPrivate) return hiddenInPrivateValue(text, placement);
  const withQuotes = placement?.isCode ? [] : passwordWithQuotesIn(text);
  if (isOrdinary(text, placement)) return withQuotes.concat(barePasswordsIn(text));
  return hiddenInSlots(text, placement).concat(
    withQuotes,
    hiddenInDefaults(text),
    hiddenInUrls(text, { fragments: true }),
    hiddenByShape(text),
  );
}

/** What to hide of a message, a name or a path, where `name=value` may be our own wording. Spans may overlap. */
export function hiddenInMessage(message: string, isKnownPin: (word: string) => boolean): Span[] {
  return hiddenByShape(message, isKnownPin).concat(hiddenInUrls(message, { fragments: false }));
}
