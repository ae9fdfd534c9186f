import parse from 'yargs-parser';
import { ScanError } from '../model/error.js';
import { suggestion } from '../text/spelling.js';
import { listOf } from '../text/wording.js';
import { type CommandName, COMMANDS, type CommandSpec, type Option } from './commands.js';

type Options = Record<string, Option>;

type WordOf<Spec> = Spec extends { choices: readonly (infer Choice)[] } ? Choice : string;
type SingleValueOf<Spec> = Spec extends { type: 'boolean' } ? boolean : WordOf<Spec>;
type ValueOf<Spec> = Spec extends { repeatable: true }
  ? string[]
  : SingleValueOf<Spec> | (Spec extends { default: unknown } ? never : undefined);

type SpecsOf<Name extends CommandName> = (typeof COMMANDS)[Name]['options'];

/** A command line that has been checked against its command's options. Their types follow from `COMMANDS`. */
export interface Invocation<Name extends CommandName> {
  command: Name;
  operands: string[];
  options: { [Key in keyof SpecsOf<Name>]: ValueOf<SpecsOf<Name>[Key]> } & { help?: boolean; version?: boolean };
  /** The options that take a value, but were given as `--no-NAME`. */
  negated: ReadonlySet<keyof SpecsOf<Name>>;
}

export type AnyInvocation = { [Name in CommandName]: Invocation<Name> }[CommandName];

const GLOBAL_OPTIONS: Options = {
  help: { type: 'boolean', alias: 'h', describe: '' },
  version: { type: 'boolean', describe: '' },
};

/** This is the parser inside yargs. The rest of yargs takes nearly as long to load as Node to start, so only help uses it. */
function parseWith(argv: string[], options: Options): parse.Arguments {
  const entries = Object.entries(options);
  const namesOfType = (wanted: Option['type']): string[] =>
    entries.filter(([, { type }]) => type === wanted).map(([name]) => name);
  return parse(argv, {
    string: namesOfType('string'),
    boolean: namesOfType('boolean'),
    alias: Object.fromEntries(entries.flatMap(([name, { alias }]) => (alias ? [[name, alias]] : []))),
    configuration: {
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
      'populate--': true,
    },
  });
}

function isCommandName(word: string): word is CommandName {
  return Object.hasOwn(COMMANDS, word);
}

/** The first operand, if it names a command. Scanning has no word of its own, so `scan` is a path like any other. */
function commandIn(argv: string[]): CommandName {
  if (!argv.some(isCommandName)) return 'scan';
  // An option's value may be a command's name too, and only parsing tells the two apart.
  const allOptions = Object.values<CommandSpec>(COMMANDS).flatMap(({ options }) => Object.entries(options));
  const firstOperand = String(parseWith(argv, { ...Object.fromEntries(allOptions), ...GLOBAL_OPTIONS })._[0]);
  return isCommandName(firstOperand) ? firstOperand : 'scan';
}

function checkWord(name: string, word: unknown, { negatable, choices }: Option): void {
  if (word === false && negatable) return;
  if (word === false) throw new ScanError(`unknown option --no-${name}; see --help`);
  if (typeof word !== 'string' || word === '') throw new ScanError(`--${name} needs a value`);
  if (choices && !choices.includes(word)) throw new ScanError(`--${name} must be ${listOf(choices, 'or')}`);
}

function checkOptions(given: Record<string, unknown>, options: Options): void {
  // A value that starts with a dash is taken for unknown options, so the missing value is the fault to name first.
  for (const [name, option] of Object.entries(options)) {
    const words = option.type === 'string' && name in given ? [given[name]].flat() : [];
    for (const word of words) checkWord(name, word, option);
  }
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(options, name));
  if (unknown === undefined) return;
  const dashes = unknown.length === 1 ? '-' : '--';
  const known = Object.keys(options).map((name) => `--${name}`);
  throw new ScanError(`unknown option ${dashes}${unknown}${suggestion(`--${unknown}`, known)}; see --help`);
}

function valueOf(given: unknown, option: Option): unknown {
  if (option.type === 'boolean') return given ?? option.default;
  const words = [given].flat().filter((word) => typeof word === 'string');
  // Of several values for an option that takes one, the last counts.
  return option.repeatable ? words : (words.at(-1) ?? option.default);
}

export function readArguments(argv: string[]): AnyInvocation {
  const command = commandIn(argv);
  const { options: ownOptions, maxOperands }: CommandSpec = COMMANDS[command];
  const specs = { ...ownOptions, ...GLOBAL_OPTIONS };
  const { _: words, '--': wordsAfterDashes = [], ...given } = parseWith(argv, specs);
  checkOptions(given, specs);
  const operands = [...words.slice(command === 'scan' ? 0 : 1), ...wordsAfterDashes].map(String);
  if (operands.length > maxOperands) throw new ScanError(`too many arguments for "${command}"; see --help`);

  const options = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, valueOf(given[name], spec)]));
  const isNegated = (name: string): boolean => specs[name]?.negatable === true && [given[name]].flat().includes(false);
  const negated = new Set(Object.keys(given).filter(isNegated));
  return { command, operands, options, negated } as unknown as AnyInvocation;
}
