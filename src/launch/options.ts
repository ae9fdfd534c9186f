import type { Assignment, Word } from '../model/launch.js';

export interface LeadingOptions {
  options: Assignment[];
  /** From the first operand on. */
  rest: Word[];
}

/** `NAME=value`, or nothing when the word has no `=`. */
export function splitAssignment({ text, node }: Word): Assignment | undefined {
  const equals = text.indexOf('=');
  return equals > 0 ? { name: text.slice(0, equals), value: { text: text.slice(equals + 1), node } } : undefined;
}

/** In a cluster such as `-ie` or `-v/:/host`, the first letter that takes a value, and what follows it. */
function inCluster({ text, node }: Word, valued: RegExp): Assignment | undefined {
  const letters = [...(/^-([a-z]{1,20})/i.exec(text)?.[1] ?? '')];
  const at = letters.findIndex((letter) => valued.test(`-${letter}`));
  return at < 0 ? undefined : { name: `-${letters[at]}`, value: { text: text.slice(at + 2).replace(/^=/, ''), node } };
}

/** Reads the options before a program's first operand. Those that `valued` doesn't match get an empty value. */
export function leadingOptions(args: readonly Word[], valued = /^$/): LeadingOptions {
  const options: Assignment[] = [];
  let at = 0;
  for (let word = args[at]; word?.text.startsWith('-') && word.text !== '-'; word = args[at]) {
    at++;
    if (word.text === '--') break;
    const { name, value } = inCluster(word, valued) ??
      splitAssignment(word) ?? { name: word.text, value: { text: '', node: word.node } };
    const takesNext = valued.test(name) && !value.text && !word.text.includes('=');
    options.push({ name, value: (takesNext && args[at++]) || value });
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
