import type { Assignment, Word } from '../model/launch.js';

export interface LeadingOptions {
  options: Assignment[];
  /** From the first operand on. */
  rest: Word[];
}

/** For a program that has no option of some kind. */
export const NO_OPTION = /^$/;

/** `NAME=value`, or nothing when the word has no `=`. */
export function splitAssignment({ text, node }: Word): Assignment | undefined {
  const equals = text.indexOf('=');
  return equals > 0 ? { name: text.slice(0, equals), value: { text: text.slice(equals + 1), node } } : undefined;
}

/** In a cluster such as `-ie` or `-v/:/host`, the first letter that takes a value, and what follows it. */
function inCluster({ text, node }: Word, valued: RegExp): Assignment | undefined {
  const letters = [...(/^-([a-z]{1,20})/i.exec(text)?.[1] ?? '')];
  const at = letters.findIndex((letter) => valued.test(`-${letter}`));
  if (at < 0) return undefined;
  const afterLetter = text.slice(at + 2);
  return { name: `-${letters[at]}`, value: { text: afterLetter.replace(/^=/, ''), node } };
}

function optionIn(word: Word, valued: RegExp): Assignment {
  return inCluster(word, valued) ?? splitAssignment(word) ?? { name: word.text, value: { text: '', node: word.node } };
}

/** A lone dash is an operand, which stands for standard input. */
export function isOption({ text }: Word): boolean {
  return text.startsWith('-') && text !== '-';
}

/** Reads the options before a program's first operand. Those that `valued` doesn't match get an empty value. */
export function leadingOptions(args: readonly Word[], valued = NO_OPTION): LeadingOptions {
  const options: Assignment[] = [];
  let at = 0;
  while (at < args.length) {
    const word = args[at];
    if (!word || !isOption(word)) break;
    at++;
    if (word.text === '--') break;
    const { name, value } = optionIn(word, valued);
    const takesNext = valued.test(name) && !value.text && !word.text.includes('=');
    const next = takesNext ? args[at] : undefined;
    if (next) at++;
    options.push({ name, value: next ?? value });
  }
  return { options, rest: args.slice(at) };
}

export function valuesNamed(options: readonly Assignment[], names: RegExp): Word[] {
  return options.filter(({ name }) => names.test(name)).map(({ value }) => value);
}

/** The values of a flag anywhere among the arguments, as `--flag value` or `--flag=value`. */
export function valuesOf(args: readonly Word[], ...flags: string[]): Word[] {
  return args.flatMap((word, at) => {
    if (flags.includes(word.text)) return args[at + 1] ?? [];
    const joined = word.text.startsWith('-') ? splitAssignment(word) : undefined;
    return joined && flags.includes(joined.name) ? joined.value : [];
  });
}
