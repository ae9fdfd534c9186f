// `approved` holds a stand-in for each text that could be a credential: its digest, then what masking leaves of it.
import { MASK } from '../text/wording.js';

/** Begins the text that stands in `approved` for a value which could be a credential. */
export const DIGEST_PREFIX = 'sha256:mcpolint:';

const STAND_IN = new RegExp(`^(${DIGEST_PREFIX}[\\da-f]{64})(?: (.*))?$`, 's');

/** After the digest comes what masking leaves of the text, so that a reviewer still sees a host or an option's name. */
export function standInFor(digest: string, masked: string): string {
  return masked === MASK ? digest : `${digest} ${masked}`;
}

/** The two parts of a stand-in. Nothing, for any other value. */
export function parseStandIn(value: unknown): { digest: string; masked: string } | undefined {
  const [, digest, masked = MASK] = (typeof value === 'string' && STAND_IN.exec(value)) || [];
  return digest === undefined ? undefined : { digest, masked };
}

export type Respelling = (text: string) => string;

/** The value with every string in it respelt, and every key. */
export function respellTexts<Value>(value: Value, respell: Respelling): Value {
  if (typeof value === 'string') return respell(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => respellTexts(item, respell)) as Value;
  const members = Object.entries(value).map(([key, item]) => [respell(key), respellTexts<unknown>(item, respell)]);
  return Object.fromEntries(members) as Value;
}
