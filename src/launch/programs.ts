// What well-known programs do with their arguments and their input.
import { type Step, type Word } from '../model/launch.js';
import { fileName } from '../text/paths.js';
import { FETCHER, INTERPRETER } from '../text/programs.js';
import { leadingOptions, valuesNamed, valuesOf } from './options.js';

export const POSIX_SHELL = /^((ba|z|da|k|a|c|tc|fi)?sh)$/;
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

/** Where an interpreter gets its code: from standard input, or from words that hold it or name its file. */
export function codeOf({ program, args }: Step): Word[] | 'input' {
  if (POWERSHELL_EVALUATOR.test(program)) return args.length > 0 ? args : 'input';
  if (/^(powershell|pwsh)$/.test(program)) {
    const files = args.filter(({ text }) => /\.ps1$/i.test(text));
    return files.length > 0 ? files : 'input';
  }
  const isShell = POSIX_SHELL.test(program);
  if (!isShell && !INTERPRETER.test(program) && !SOURCING.test(program)) return [];
  const inline = isShell ? /^$/ : program.startsWith('py') ? /^-[cm]$/ : /^(-[eEr]|--eval|--print)$/;
  const { options, rest } = leadingOptions(
    args.slice(args[0]?.text === 'run' ? 1 : 0),
    isShell ? SHELL_VALUED : inline,
  );
  const code = [...valuesNamed(options, inline), ...rest.slice(0, 1)].slice(0, 1);
  if (options.some(({ name }) => name === '--version' || (!isShell && /^-[vV]$/.test(name)))) return [];
  const isToldTo = isShell && options.some(({ name }) => /^-[a-z]{0,9}s/.test(name));
  return isToldTo || !code[0] || STANDARD_INPUT.test(code[0].text) || evaluatesInput(code[0]) ? 'input' : code;
}

/** The names of the files that a step fills with what it fetches or reads. */
export function filesWrittenBy({ program, args }: Step): string[] {
  if (program === 'tee') return args.map(({ text }) => fileName(text));
  if (!FETCHER.test(program)) return [];
  const shortFlag = program === 'wget' ? /^-[a-z]{0,9}O$/ : /^-[a-zA-Z]{0,9}o$|^-[oO]ut[fF]ile$/;
  const named = [
    ...valuesOf(args, '--output', '--output-document'),
    ...args.filter((_, at) => shortFlag.test(args[at - 1]?.text ?? '')),
  ];
  if (named.length > 0) return named.map(({ text }) => fileName(text));
  const keepsName = program === 'wget' || args.some(({ text }) => /^-[a-zA-Z]{0,9}O|^--remote-name/.test(text));
  return keepsName ? args.flatMap(({ text }) => (text.includes('://') ? fileName(text.replace(/\?.*/s, '')) : [])) : [];
}
