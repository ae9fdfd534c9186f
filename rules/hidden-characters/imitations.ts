// Tells a package that imitates a well-known one from one that only has a similar name.
import type { Ecosystem, Package } from '../../src/model/launch.js';
import { cached, firstOf } from '../../src/text/collections.js';
import { WELL_KNOWN } from './well-known.js';

export interface Imitation {
  /** The package that was probably meant. */
  meant: string;
  /** Twins are characters that are drawn alike. Nobody types those by accident. */
  by: 'twins' | 'separators' | 'spelling';
}

/** A name, or a part of one, in the forms that are compared. */
interface Spelling {
  text: string;
  words: string[];
  /** Without separators. */
  letters: string;
  /** The letters, with twins made equal. */
  shape: string;
}

interface Name {
  whole: Spelling;
  /** Who may publish it: a scope, or a host and an account. Empty where anyone may take a free name. */
  owner: Spelling;
  base: string;
}

/** npm's limit, and far longer than any well-known name. */
const LONGEST_NAME = 214;
/** A shorter word is often one letter away from another word, as `git` is from `gif`. */
const LONG_WORD = 6;
/** An owner with this many letters is not resembled by chance, whatever the package is called. */
const LONG_OWNER = 10;
/** An owner with no more letters than this is one letter away from many others. */
const INITIALS = 3;

const SEPARATORS = /[-_./@]+/;
/** Words that say nothing of which server it is. */
const GENERIC_WORD = /^(mcp|server|cli)$/;
/** The host of an image or a repository, which has no part in how distinctive the owner is. */
const HOST = /^[\w-]+\.[\w.]+\//;

/** Names are in lower case by now, so an `i` may have been written as the capital that looks like `l`. */
function shapeOf(letters: string): string {
  return letters
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('5', 's')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

function spellingOf(text: string): Spelling {
  const words = wordsOf(text);
  const letters = words.join('');
  return { text, words, letters, shape: shapeOf(letters) };
}

function ownerOf(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}

function nameOf(text: string): Name {
  const owner = ownerOf(text);
  return { whole: spellingOf(text), owner: spellingOf(owner), base: text.slice(owner.length) };
}

/** The one slip that turns a text into another. A `stutter` swaps two letters or doubles one. */
function slipBetween(typed: string, real: string): 'stutter' | 'edit' | undefined {
  if (typed === real || Math.abs(typed.length - real.length) > 1) return undefined;
  let at = 0;
  while (typed[at] === real[at]) at++;
  const restsMatch = (typedSkips: number, realSkips: number): boolean =>
    typed.slice(at + typedSkips) === real.slice(at + realSkips);
  const isSwapped = typed[at] === real[at + 1] && typed[at + 1] === real[at] && restsMatch(2, 2);
  const isDoubled = typed[at] === typed[at - 1] && restsMatch(1, 0);
  if (isSwapped || isDoubled) return 'stutter';
  return restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1) ? 'edit' : undefined;
}

function readsTheSame(typed: Spelling, real: Spelling): Imitation['by'] | undefined {
  if (typed.shape !== real.shape) return undefined;
  return typed.letters === real.letters ? 'separators' : 'twins';
}

function isMisspelt(typed: Spelling, real: Spelling): boolean {
  const slip = slipBetween(typed.letters, real.letters);
  if (slip !== 'edit') return slip === 'stutter';
  const [changed, ...alsoChanged] = real.words.filter((word) => !typed.words.includes(word));
  if (changed === undefined || alsoChanged.length > 0) return false;
  // Dropping a letter makes another word less often than replacing one does.
  const hasDroppedLetter = typed.letters.length < real.letters.length;
  return changed.length >= (hasDroppedLetter ? LONG_WORD - 1 : LONG_WORD);
}

/** Whether the package's own name says more than "the MCP server of this owner". */
function hasDistinctiveBase({ base }: Name): boolean {
  return !wordsOf(base).every((word) => GENERIC_WORD.test(word));
}

function ownerImitation(typed: Name, real: Name): Imitation['by'] | undefined {
  if (!typed.owner.text || !real.owner.text) return undefined;
  const sameReading = readsTheSame(typed.owner, real.owner);
  if (sameReading === 'twins') return sameReading;
  const slip = slipBetween(typed.owner.letters, real.owner.letters);
  if (!sameReading && !slip) return undefined;
  const { length } = spellingOf(real.owner.text.replace(HOST, '')).letters;
  const hasSameBase = typed.base === real.base;
  if (!hasSameBase && length < LONG_OWNER) return undefined;
  // `@strive/mcp` is not after `@stripe/mcp`, but `@mastro/mcp-docs-server` is after Mastra's.
  const mayBeChance = slip === 'edit' && length <= (hasDistinctiveBase(real) ? INITIALS : LONG_WORD);
  return mayBeChance ? undefined : (sameReading ?? 'spelling');
}

function wholeImitation(typed: Name, real: Name): Imitation['by'] | undefined {
  const sameReading = readsTheSame(typed.whole, real.whole);
  if (sameReading === 'twins') return sameReading;
  if (real.owner.text) {
    // `playwright-mcp` is what anyone would call a server for Playwright, and `mcp-fetch` an image of their own.
    const isMovedScope = sameReading && real.owner.text.startsWith('@') && hasDistinctiveBase(real);
    return isMovedScope ? sameReading : undefined;
  }
  // A vendor may well move `tavily-mcp` to `@tavily/mcp`.
  if (typed.owner.text) return undefined;
  return sameReading ?? (isMisspelt(typed.whole, real.whole) ? 'spelling' : undefined);
}

const wellKnownNames = new Map<Ecosystem, Name[]>();

export function imitationBy({ ecosystem, name }: Pick<Package, 'ecosystem' | 'name'>): Imitation | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const names = WELL_KNOWN[ecosystem] ?? [];
  const owner = ownerOf(name);
  // Only its owner can publish in a scope, so a slip in the rest of the name reaches no stranger.
  const isGenuine = owner ? names.some((real) => ownerOf(real) === owner) : names.includes(name);
  if (isGenuine) return undefined;
  const known = cached(wellKnownNames, ecosystem, () => names.map(nameOf));
  const typed = nameOf(name);
  const ofWhole = firstOf(known, (real) => {
    const by = wholeImitation(typed, real);
    return by && { by, meant: real.whole.text };
  });
  return (
    ofWhole ??
    firstOf(known, (real) => {
      const by = ownerImitation(typed, real);
      return by && { by, meant: real.owner.text + typed.base };
    })
  );
}
