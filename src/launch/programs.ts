// What well-known programs do with their arguments and their input.
import type { Step, Word } from '../model/launch.js';
import { fileName } from '../text/paths.js';
import { FETCHER, INTERPRETER } from '../text/programs.js';
import { leadingOptions, valuesNamed, valuesOf } from './options.js';

export const POSIX_SHELL = /^((ba|z|da|k|a|c|tc|fi)?sh)$/;
export const POWERSHELL = /^(powershell|pwsh)$/;
export const PYTHON = /^(python[\d.]*|py)$/;

/** The options of a POSIX shell that take a value. */
export const SHELL_VALUED = /^(-o|-O|--rcfile|--init-file)$/;

export const ELEVATOR = /^(sudo|doas|pkexec|run0|gsudo|su|runas)$/;
export const ASSIGNER = /^(export|set|local|declare|readonly)$/;

/** These print their arguments, or the files that those name. */
export const PRINTER = /^(echo|printf|cat|type|get-content|gc|write-output)$/;

/** The shell's own commands that run a file. */
const SOURCING = /^(source|\.)$/;
const POWERSHELL_EVALUATOR = /^(iex|invoke-expression|\[scriptblock\]::create)$/;
const STANDARD_INPUT = /^(-|\/dev\/stdin|\/dev\/fd\/0)$/;

export function elevates(program: string, args: Word[]): boolean {
  return ELEVATOR.test(program) || (program === 'start-process' && args.some(({ text }) => /^runas$/i.test(text)));
}

/** As in `python -c "exec(sys.stdin.read())"`. */
function evaluatesInput({ text }: Word): boolean {
  return /(?<![\w.])(eval|exec)\((sys\.stdin|[\w.'"()]{0,30}readFileSync\(0)/.test(text);
}

function codeIn(word: Word | undefined): Word[] | 'input' {
  return !word || STANDARD_INPUT.test(word.text) || evaluatesInput(word) ? 'input' : [word];
}

/** As in `deno run script.ts`. */
function withoutRunSubcommand(args: Word[]): Word[] {
  return args[0]?.text === 'run' ? args.slice(1) : args;
}

/** `-s`, alone or in a cluster such as `-es`. */
const READ_INPUT_FLAG = /^-[a-z]{0,9}s/;

function codeOfShell(args: Word[]): Word[] | 'input' {
  const { options, rest } = leadingOptions(withoutRunSubcommand(args), SHELL_VALUED);
  if (options.some(({ name }) => name === '--version')) return [];
  return options.some(({ name }) => READ_INPUT_FLAG.test(name)) ? 'input' : codeIn(rest[0]);
}

function codeOfInterpreter(program: string, args: Word[]): Word[] | 'input' {
  const codeOptions = program.startsWith('py') ? /^-[cm]$/ : /^(-[eEr]|--eval|--print)$/;
  const { options, rest } = leadingOptions(withoutRunSubcommand(args), codeOptions);
  if (options.some(({ name }) => /^(-[vV]|--version)$/.test(name))) return [];
  return codeIn(valuesNamed(options, codeOptions)[0] ?? rest[0]);
}

/** Where an interpreter gets its code: from standard input, or from words that hold it or name its file. */
export function codeOf({ program, args }: Step): Word[] | 'input' {
  if (POWERSHELL_EVALUATOR.test(program)) return args.length > 0 ? args : 'input';
  if (POWERSHELL.test(program)) {
    const files = args.filter(({ text }) => /\.ps1$/i.test(text));
    return files.length > 0 ? files : 'input';
  }
  if (POSIX_SHELL.test(program)) return codeOfShell(args);
  return INTERPRETER.test(program) || SOURCING.test(program) ? codeOfInterpreter(program, args) : [];
}

/** `-O`, alone or at the end of a cluster such as `-qO`. */
const WGET_OUTPUT_FLAG = /^-[a-z]{0,9}O$/;
/** curl's `-o`, as in `-fsSLo`, or PowerShell's `-OutFile`. */
const OUTPUT_FLAG = /^-[a-zA-Z]{0,9}o$|^-[oO]ut[fF]ile$/;
/** Makes curl name the file after the end of the address. */
const REMOTE_NAME_FLAG = /^-[a-zA-Z]{0,9}O|^--remote-name/;

/** The names of the files that a step fills with what it fetches or reads. */
export function filesWrittenBy({ program, args }: Step): string[] {
  if (program === 'tee') return args.map(({ text }) => fileName(text));
  if (!FETCHER.test(program)) return [];
  const shortFlag = program === 'wget' ? WGET_OUTPUT_FLAG : OUTPUT_FLAG;
  const named = [
    ...valuesOf(args, '--output', '--output-document'),
    ...args.filter((_, at) => shortFlag.test(args[at - 1]?.text ?? '')),
  ];
  if (named.length > 0) return named.map(({ text }) => fileName(text));
  const keepsName = program === 'wget' || args.some(({ text }) => REMOTE_NAME_FLAG.test(text));
  if (!keepsName) return [];
  const addresses = args.filter(({ text }) => text.includes('://'));
  return addresses.map(({ text }) => fileName(text.replace(/\?.*/s, '')));
}
