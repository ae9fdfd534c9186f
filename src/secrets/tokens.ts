import { groupBy } from '../text/collections.js';
import { type Format, FORMATS, MARKED_FORMATS } from './formats.js';
import { isFiller, isPlaceholder } from './placeholders.js';
import { FAINT, isDenselyRandom, oddWordsIn, RANDOM, randomnessOf, SAMPLE } from './randomness.js';
import { type Hit, matchAt, matchesOf, spanOf, trimmed } from './spans.js';

const WORD_START = /(?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9/]|(?<=^-[a-z])[A-Za-z]{2}/g;
const JWT = /eyJ[\w.-]*/y;

/** The body may be spread over lines, or over `\n` escapes that were never decoded. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s\\nr]{0,40}(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,80}){0,3}([\w+/=\s\\.]*)(-----END [A-Z0-9 ]{0,40}-----)?/g;

/** Payloads of tokens that are meant to be published, or that come from documentation. */
const HARMLESS_CLAIMS = /"role": ?"anon"|"iss": ?"supabase-demo"|"name": ?"John Doe"/;

type Candidate = readonly [prefix: string, format: Format];
let candidatesByStart: Map<string, Candidate[]> | undefined;

/** The formats whose prefix begins with these two characters. */
function candidatesFor(start: string): Candidate[] {
  candidatesByStart ??= groupBy(
    FORMATS.flatMap((format) => format[1].split(' ').map((prefix): Candidate => [prefix, format])),
    ([prefix]) => prefix.slice(0, 2),
  );
  return candidatesByStart.get(start) ?? [];
}

/** Words and filler after a vendor's prefix make a name or a placeholder. */
function isGenerated(body: string): boolean {
  const sample = body.slice(0, SAMPLE);
  const isUnbroken = !/[_.-]/.test(sample);
  const isRandom = isUnbroken
    ? randomnessOf(sample) >= FAINT
    : randomnessOf(sample) >= RANDOM || isDenselyRandom(sample);
  return isRandom && !isPlaceholder(sample);
}

/** Whether a token of three parts is one that may be published, such as Supabase's anonymous key. */
export function isHarmlessJwt(token: string): boolean {
  if (!token.startsWith('eyJ')) return false;
  const [, claims, signature = ''] = token.split('.', 3);
  if (claims === undefined) return false;
  return HARMLESS_CLAIMS.test(Buffer.from(claims, 'base64').toString()) || (claims !== '' && !isGenerated(signature));
}

/** A token's shape at an offset. `kind` is missing when the shape is all there is to it. */
interface Shape {
  length: number;
  kind?: string;
  prefix: string;
}

function shapeAt(word: string, offset: number): Shape | undefined {
  // Grafana's old keys are encoded JSON too, but have a format of their own.
  if (word.startsWith('eyJ', offset) && !word.startsWith('eyJrIjoi', offset)) {
    const token = matchAt(JWT, word, offset);
    const isJwt = /^[\w-]{10,2000}\.[\w-]{2}/.test(token) && !isHarmlessJwt(token);
    return { length: token.length, kind: isJwt ? 'JSON Web Token' : undefined, prefix: 'eyJ' };
  }
  for (const [prefix, [kind, , pattern]] of candidatesFor(word.slice(offset, offset + 2))) {
    const body = word.startsWith(prefix, offset) && matchAt(pattern, word, offset + prefix.length);
    if (!body) continue;
    const length = prefix.length + body.length;
    const following = word.slice(offset + length, offset + length + 3);
    if (following === '...') return { length, prefix };
    if (/^[A-Za-z0-9]/.test(following) && !body.endsWith('=')) continue;
    return { length, kind: isGenerated(body) ? kind : undefined, prefix };
  }
  return undefined;
}

function addPrefixedTokens(text: string, word: string, wordStart: number, hits: Hit[]): void {
  let consumed = 0;
  for (const { index } of matchesOf(WORD_START, word)) {
    const shape = index >= consumed ? shapeAt(word, index) : undefined;
    if (!shape) continue;
    consumed = index + shape.length;
    // A full stop after a token ends the sentence.
    const span = trimmed(text, { start: wordStart + index, end: wordStart + consumed }, '', '.');
    if (shape.kind) hits.push({ ...span, kind: shape.kind, prefix: shape.prefix });
  }
}

function addMarkedTokens(word: string, wordStart: number, hits: Hit[]): void {
  for (const [kind, mark, pattern] of MARKED_FORMATS) {
    if (!word.includes(mark)) continue;
    for (const match of matchesOf(pattern, word)) {
      if (isGenerated(match[0])) hits.push({ ...spanOf(match, wordStart), kind, prefix: '' });
    }
  }
}

function addPrivateKeys(text: string, hits: Hit[]): void {
  for (const match of matchesOf(PRIVATE_KEY, text)) {
    // Real keys have long runs of one letter, so only the start is judged.
    const body = (match[1] ?? '').replace(/\\+[nr]|\s/g, '');
    if (body.length >= 32 && randomnessOf(body) >= RANDOM && !(body.length < 100 && isFiller(body))) {
      hits.push({ ...trimmed(text, spanOf(match)), kind: 'private key', prefix: '' });
    }
  }
}

/** Credentials that their own shape gives away: vendors' tokens, JWTs and private keys. */
export function tokensIn(text: string): Hit[] {
  const hits: Hit[] = [];
  if (text.includes('PRIVATE KEY')) addPrivateKeys(text, hits);
  for (const { 0: word, index } of oddWordsIn(text)) {
    addPrefixedTokens(text, word, index, hits);
    addMarkedTokens(word, index, hits);
  }
  return hits;
}
