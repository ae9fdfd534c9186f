import type { Assignment, Word } from '../../model/launch.js';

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

/** Reads the options that stand before a program's first operand. One without a value has an empty one. */
export function leadingOptions(args: readonly Word[], takesValue: (flag: string) => boolean): LeadingOptions {
  const options: Assignment[] = [];
  let at = 0;
  for (let word = args[at]; word?.text.startsWith('-') && word.text !== '-'; word = args[at]) {
    at++;
    if (word.text === '--') break;
    const joined = splitAssignment(word);
    const value = !joined && takesValue(word.text) ? args[at++] : undefined;
    options.push(joined ?? { name: word.text, value: value ?? { text: '', node: word.node } });
  }
  return { options, rest: args.slice(at) };
}

/** The values of a flag anywhere among the arguments, as `--flag value` or `--flag=value`. */
export function valuesOf(args: readonly Word[], ...flags: string[]): Word[] {
  return args.flatMap((word, at) => {
    if (flags.includes(word.text)) return args[at + 1] ?? [];
    const joined = word.text.startsWith('-') ? splitAssignment(word) : undefined;
    return joined && flags.includes(joined.name) ? joined.value : [];
  });
}

export function flagSet(flags: string): (flag: string) => boolean {
  const known = new Set(flags.split(' '));
  return (flag) => known.has(flag);
}
