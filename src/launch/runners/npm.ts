// How npm and npx tell their own options from the package and its arguments.
import type { Assignment, Word } from '../../model/launch.js';
import { allDefined, cached } from '../../text/collections.js';
import { isOption, type LeadingOptions, splitAssignment } from '../options.js';
import { OTHER_OPTIONS, SHORTHANDS, SWITCHES, TEXT_OPTIONS } from './npm-names.js';

type Kind = 'switch' | 'text' | 'other';

interface Vocabulary {
  kinds: Map<string, Kind>;
  shorthands: Map<string, string>;
}

function namesIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** npm takes any start of a name that only one name has. */
function byUniqueStart(names: string[]): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>();
  for (const name of names) {
    for (let length = 1; length < name.length; length++) {
      const start = name.slice(0, length);
      found.set(start, found.has(start) ? undefined : name);
    }
  }
  return found;
}

function readVocabulary(): Vocabulary {
  const ofKind = (list: string, kind: Kind): [string, Kind][] => namesIn(list).map((name) => [name, kind]);
  const kinds = new Map([
    ...ofKind(SWITCHES, 'switch'),
    ...ofKind(TEXT_OPTIONS, 'text'),
    ...ofKind(OTHER_OPTIONS, 'other'),
  ]);
  const shorthands = new Map(namesIn(SHORTHANDS).map((pair) => pair.split(':') as [string, string]));
  return { kinds, shorthands };
}

let knownVocabulary: Vocabulary | undefined;

function vocabulary(): Vocabulary {
  return (knownVocabulary ??= readVocabulary());
}

/** Few command lines abbreviate, so most runs never build these. */
const namesByStart = new WeakMap<Map<string, unknown>, Map<string, string | undefined>>();

function nameStarting(start: string, names: Map<string, unknown>): string | undefined {
  return cached(namesByStart, names, () => byUniqueStart([...names.keys()])).get(start);
}

const END_OF_OPTIONS = /^-{2,}$/;

/** npm doesn't mind how many dashes there are. */
function keyOf({ text }: Word): string {
  return text.replace(/^-+/, '').split('=', 1)[0] ?? '';
}

/** The full names that a key stands for, each as `name` or `name=value`. A cluster such as `-yq` has several. */
function spelledOut(key: string): string[] {
  const known = vocabulary();
  if (known.kinds.has(key)) return [key];
  const shorthand = known.shorthands.get(key);
  if (shorthand) return [shorthand];
  const cluster = [...key].map((letter) => known.shorthands.get(letter));
  if (key !== '' && cluster.every((each) => each !== undefined)) return cluster;
  return [nameStarting(key, known.kinds) ?? known.shorthands.get(nameStarting(key, known.shorthands) ?? '') ?? key];
}

/** An option that npm doesn't know is a switch, unless `=` gives it a value. */
function takesAsValue(name: string, next: string, isJoined: boolean): boolean {
  const kind = name.startsWith('no-') ? 'switch' : (vocabulary().kinds.get(name) ?? (isJoined ? 'other' : 'switch'));
  // This one switch also takes text, even `--`.
  if (name === 'browser') return next !== '' && !/^-[^-]/.test(next);
  if (END_OF_OPTIONS.test(next)) return false;
  if (kind === 'other') return true;
  if (kind === 'text') return !/^--?[^-]/.test(next);
  return /^(true|false)$/.test(next) || (name === 'color' && next === 'always');
}

/** Options may stand anywhere before `--`. They are returned under their full names. */
export function npmOptions(args: readonly Word[]): LeadingOptions {
  const options: Assignment[] = [];
  const operands: Word[] = [];
  const pending = args.toReversed();
  for (let word = pending.pop(); word && !END_OF_OPTIONS.test(word.text); word = pending.pop()) {
    if (!isOption(word)) {
      operands.push(word);
      continue;
    }
    // What follows `=` is a word like any other, so `--yes=name` runs the package `name`.
    const joined = splitAssignment(word)?.value;
    if (joined) pending.push(joined);
    const spellings = spelledOut(keyOf(word));
    for (const [at, spelling] of spellings.entries()) {
      const [name = '', implied] = spelling.split('=');
      const next = implied === undefined && at === spellings.length - 1 ? pending.at(-1) : undefined;
      const value = next && takesAsValue(name, next.text, next === joined) ? pending.pop() : undefined;
      options.push({ name: `--${name}`, value: value ?? { text: implied ?? '', node: word.node } });
    }
  }
  return { options, rest: [...operands, ...pending.reverse()] };
}

const NPX_NAMES = new Map([
  ['p', 'package'],
  ['shell', 'script-shell'],
  ['no-install', 'yes=false'],
]);
/** npx no longer has these, and drops them. */
const DROPPED_SWITCH = /^(always-spawn|ignore-existing|shell-auto-fallback)$/;
const DROPPED_WITH_VALUE = /^(npm|node-arg|n)$/;
const ALWAYS_VALUED = /^(package|p|cache|userconfig|call|shell|npm|node-arg|n)$/;

/** The words that npx puts in the place of a shorthand. */
function wordsForShorthand(word: Word): Word[] | undefined {
  const key = keyOf(word);
  const shorthand = NPX_NAMES.has(key) || DROPPED_WITH_VALUE.test(key) ? undefined : vocabulary().shorthands.get(key);
  if (!shorthand) return undefined;
  const words = `--${shorthand}`.split('=').map((text) => ({ ...word, text }));
  return allDefined([...words, splitAssignment(word)?.value]);
}

function underNpmName(word: Word): Word {
  const key = keyOf(word);
  const name = NPX_NAMES.get(key);
  if (!name) return word;
  const joined = key === 'no-install' ? undefined : splitAssignment(word)?.value;
  return { ...word, text: joined ? `--${name}=${joined.text}` : `--${name}` };
}

function npxSkipsNext(word: Word, next: Word): boolean {
  const key = keyOf(word);
  const isSwitch = vocabulary().kinds.get(key) === 'switch' || DROPPED_SWITCH.test(key) || key === 'no-install';
  return !isSwitch && !word.text.includes('=') && (ALWAYS_VALUED.test(key) || !next.text.startsWith('-'));
}

/**
 * npx guesses where its options end: one that is no switch takes the next word. It puts `--` there and hands over to
 * npm, which can still find the package among the words that were passed over.
 */
export function npxOptions(args: readonly Word[]): LeadingOptions {
  const forNpm: Word[] = [];
  const pending = args.toReversed();
  for (let word = pending.pop(); word; word = pending.pop()) {
    if (word.text === '--' || !word.text.startsWith('-')) {
      forNpm.push({ ...word, text: '--' }, ...(word.text === '--' ? [] : [word]));
      break;
    }
    const replacement = wordsForShorthand(word);
    if (replacement) {
      pending.push(...replacement.reverse());
      continue;
    }
    const next = pending.at(-1);
    const value = next && npxSkipsNext(word, next) ? pending.pop() : undefined;
    const isDropped = DROPPED_WITH_VALUE.test(keyOf(word)) || DROPPED_SWITCH.test(keyOf(word));
    if (!isDropped) forNpm.push(...allDefined([underNpmName(word), value]));
  }
  return npmOptions([...forNpm, ...pending.reverse()]);
}
