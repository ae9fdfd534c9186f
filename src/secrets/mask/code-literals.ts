// In inline code, `name=value` is a statement that the reviewer must read, and not a setting to hide.
import type { Span } from '../../model/document.js';
import { matchAt } from '../../text/matches.js';
import { isCredential } from '../classify/is-credential.js';
import { isFromName } from '../classify/purpose.js';
import type { Slot } from '../locate/slots.js';
import { isQuote } from '../locate/value-extent.js';

/** A call, a member, a constructor, a function, a list or an object. */
const EXPRESSION = /\$?[A-Za-z_][\w.:-]{0,80}[([]|(?:process|os|sys|env|this|self)\.\w|(?:await|new|async) |[[{(]/y;
/** The rest of an expression up to a string that is its default, as in `getenv('NAME', '` and `env.NAME || '`. */
const BEFORE_DEFAULT = /[^;\n,|?]{1,120}?(?:\|\||\?\?| or|,) ?(?=["'])/y;
const STRING = /"[^"\n]{0,500}"|'[^'\n]{0,500}'/y;
const CONSTANT_NAME = /(?:^|\.)[A-Z][A-Z\d_]{2,}$/;

function defaultOf(text: string, expressionStart: number): Span | undefined {
  const lead = matchAt(BEFORE_DEFAULT, text, expressionStart);
  const start = expressionStart + lead.length;
  const literal = lead && matchAt(STRING, text, start);
  return literal ? { start: start + 1, end: start + literal.length - 1 } : undefined;
}

/** The part of a slot in code that may be a credential: a literal, but no expression. */
export function literalInCode(text: string, slot: Slot): Span | undefined {
  const isString = isQuote(text, slot.start - 1);
  if (!isString && matchAt(EXPRESSION, text, slot.start)) {
    return isFromName(slot.expectation) ? defaultOf(text, slot.start) : undefined;
  }
  if (slot.expectation || slot.isHeader || CONSTANT_NAME.test(slot.name ?? '')) return slot;
  const value = text.slice(slot.start, slot.end);
  return isString && !/\s/.test(value) && isCredential(value, 'password') ? slot : undefined;
}
