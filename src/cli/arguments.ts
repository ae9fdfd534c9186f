import parse from 'yargs-parser';
import { ScanError } from '../model/error.js';
import { suggestion } from '../text/spelling.js';
import { listOf } from '../text/wording.js';
import { type Command, type CommandName, COMMANDS, type Option } from './commands.js';

/** A command line that has been checked against its command's options. */
export class Arguments {
  constructor(
    readonly command: CommandName,
    readonly operands: string[],
    private readonly values: Record<string, unknown>,
  ) {}

  flag(name: string): boolean | undefined {
    return this.values[name] as boolean | undefined;
  }

  list(name: string): string[] {
    return [this.values[name]].flat().filter((value) => typeof value === 'string');
  }

  /** Whether `--no-NAME` was given for an option that takes a value. */
  isNegated(name: string): boolean {
    return [this.values[name]].flat().includes(false);
  }

  /** Of several, the last counts. */
  text(name: string): string | undefined {
    return this.list(name).at(-1);
  }
}

const GLOBAL_OPTIONS: Record<string, Option> = {
  help: { type: 'boolean', alias: 'h', describe: '' },
  version: { type: 'boolean', describe: '' },
};

/** This is the parser inside yargs. The rest of yargs takes nearly as long to load as Node to start, so only help uses it. */
function parseWith(argv: string[], options: Record<string, Option>): parse.Arguments {
  const entries = Object.entries(options);
  const ofType = (wanted: Option['type']): string[] =>
    entries.flatMap(([name, { type }]) => (type === wanted ? name : []));
  return parse(argv, {
    string: ofType('string'),
    boolean: ofType('boolean'),
    alias: Object.fromEntries(entries.flatMap(([name, { alias }]) => (alias ? [[name, alias]] : []))),
    default: Object.fromEntries(
      entries.flatMap(([name, option]) => ('default' in option ? [[name, option.default]] : [])),
    ),
    configuration: {
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
      'populate--': true,
    },
  });
}

function check(name: string, value: unknown, options: Record<string, Option>): void {
  const option = Object.hasOwn(options, name) ? options[name] : undefined;
  if (!option) {
    const known = Object.keys(options).map((key) => `--${key}`);
    throw new ScanError(
      `unknown option ${name.length === 1 ? '-' : '--'}${name}${suggestion(`--${name}`, known)}; see --help`,
    );
  }
  for (const given of option.type === 'string' ? [value].flat() : []) {
    if (given === false && option.negatable) continue;
    if (given === false) throw new ScanError(`unknown option --no-${name}; see --help`);
    if (typeof given !== 'string' || given === '') throw new ScanError(`--${name} needs a value`);
    if (option.choices && !option.choices.includes(given))
      throw new ScanError(`--${name} must be ${listOf(option.choices, 'or')}`);
  }
}

export function readArguments(argv: string[]): Arguments {
  const everyOption = Object.assign(
    {},
    ...Object.values(COMMANDS).map(({ options }) => options),
    GLOBAL_OPTIONS,
  ) as Record<string, Option>;
  const first = argv.some((word) => Object.hasOwn(COMMANDS, word)) ? String(parseWith(argv, everyOption)._[0]) : 'scan';
  const name = first !== 'scan' && Object.hasOwn(COMMANDS, first) ? (first as CommandName) : 'scan';
  const command: Command = COMMANDS[name];
  const options = { ...command.options, ...GLOBAL_OPTIONS };
  const { _: before, '--': after = [], ...values } = parseWith(argv, options);
  // A value that starts with a dash is taken for options, so the missing value is the fault to name.
  for (const key of Object.keys(values).sort((a, b) => Number(b in options) - Number(a in options)))
    check(key, values[key], options);
  const operands = [...before.slice(name === 'scan' ? 0 : 1), ...after].map(String);
  if (operands.length > command.maxOperands) throw new ScanError(`too many arguments for "${name}"; see --help`);
  return new Arguments(name, operands, values);
}
