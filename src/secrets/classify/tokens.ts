import { matchAt, matchesOf, spanOfMatch } from '../../text/matches.js';
import { type Hit, trimmed } from '../spans.js';
import { isFiller } from './filler.js';
import { isPlaceholder } from './placeholders.js';
import { FAINT, isDenselyRandom, oddWordsIn, RANDOM, randomnessOf, SAMPLE_LENGTH } from './randomness.js';
import { MARKED_FORMATS, TOKEN_FORMATS, type TokenFormat } from './token-formats.js';

/** Where a prefix may begin: after a mark, or right after a short flag such as `-p`. */
const WORD_START = /(?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9/]|(?<=^-[a-z])[A-Za-z]{2}/g;
const JWT = /eyJ[\w.-]*/y;

/** The body may be spread over lines, or over `\n` escapes that were never decoded. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s\\nr]{0,40}(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,80}){0,3}(?<body>[\w+/=\s\\.]*)(?:-----END [A-Z0-9 ]{0,40}-----)?/g;

/** Payloads of tokens that are meant to be published, or that come from documentation. */
const HARMLESS_CLAIMS = /"role": ?"anon"|"iss": ?"supabase-demo"|"name": ?"John Doe"/;

interface PrefixedFormat {
  kind: string;
  prefix: string;
  bodyPattern: RegExp;
}

let candidatesByStart: Map<string, PrefixedFormat[]> | undefined;
/** How a JWT begins, as opposed to other encoded JSON. */
const HEADER_AND_CLAIMS = /^[\w-]{10,2000}\.[\w-]{2}/;

function oneForEachPrefix([kind, prefixes, bodyPattern]: TokenFormat): PrefixedFormat[] {
  return prefixes.split(' ').map((prefix) => ({ kind, prefix, bodyPattern }));
}

/** The formats whose prefix begins with these two characters. */
function candidatesFor(start: string): PrefixedFormat[] {
  candidatesByStart ??= Map.groupBy(TOKEN_FORMATS.flatMap(oneForEachPrefix), ({ prefix }) => prefix.slice(0, 2));
  return candidatesByStart.get(start) ?? [];
}

/** Words and filler after a vendor's prefix make a name or a placeholder. */
function isGeneratedBody(body: string): boolean {
  const sample = body.slice(0, SAMPLE_LENGTH);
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
  if (HARMLESS_CLAIMS.test(Buffer.from(claims, 'base64').toString())) return true;
  return claims !== '' && !isGeneratedBody(signature);
}

/** A token's shape at an offset. `kind` is missing when the shape is all there is to it. */
interface TokenShape {
  length: number;
  kind?: string;
  prefix: string;
}

function shapeAt(word: string, offset: number): TokenShape | undefined {
  // Grafana's old keys are encoded JSON too, but have a format of their own.
  if (word.startsWith('eyJ', offset) && !word.startsWith('eyJrIjoi', offset)) {
    const token = matchAt(JWT, word, offset);
    const isJwt = HEADER_AND_CLAIMS.test(token) && !isHarmlessJwt(token);
    return { length: token.length, kind: isJwt ? 'JSON Web Token' : undefined, prefix: 'eyJ' };
  }
  for (const { kind, prefix, bodyPattern } of candidatesFor(word.slice(offset, offset + 2))) {
    const body = word.startsWith(prefix, offset) && matchAt(bodyPattern, word, offset + prefix.length);
    if (!body) continue;
    const length = prefix.length + body.length;
    const following = word.slice(offset + length, offset + length + 3);
    const isCutShort = following === '...';
    if (isCutShort) return { length, prefix };
    const runsOn = /^[A-Za-z0-9]/.test(following) && !body.endsWith('=');
    if (runsOn) continue;
    return { length, kind: isGeneratedBody(body) ? kind : undefined, prefix };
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
      if (isGeneratedBody(match[0])) hits.push({ ...spanOfMatch(match, wordStart), kind, prefix: '' });
    }
  }
}

function addPrivateKeys(text: string, hits: Hit[]): void {
  for (const match of matchesOf(PRIVATE_KEY, text)) {
    const body = (match.groups?.body ?? '').replace(/\\+[nr]|\s/g, '');
    // Real keys have long runs of one letter, so only the start is judged.
    const isRandom = body.length >= 32 && randomnessOf(body) >= RANDOM;
    const isShortFiller = body.length < 100 && isFiller(body);
    if (isRandom && !isShortFiller) {
      hits.push({ ...trimmed(text, spanOfMatch(match)), kind: 'private key', prefix: '' });
    }
  }
}

/** Credentials that their own shape gives away: vendors' tokens, JWTs and private keys. */
export function tokensIn(text: string): Hit[] {
  const hits: Hit[] = [];
  if (text.includes('PRIVATE KEY')) addPrivateKeys(text, hits);
  for (const match of oddWordsIn(text)) {
    const word = match[0];
    addPrefixedTokens(text, word, match.index, hits);
    addMarkedTokens(word, match.index, hits);
  }
  return hits;
}
