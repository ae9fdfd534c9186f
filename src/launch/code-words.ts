// Tells which words of a step name or hold the code that it runs.
import type { Launch, Step, Word } from '../model/launch.js';
import { INTERPRETER } from '../text/programs.js';
import { splitAssignment, valuesOf } from './options.js';
import { codeOf, POSIX_SHELL, POWERSHELL } from './programs.js';

export const SCRIPT_NAME =
  /^[^\s*?<>|()]+\.([cm]?[jt]sx?|py|(ba|z)?sh|rb|pl|php|ps1|bat|cmd|lua|jar|dll|exe|go|swift)$/i;

/** Programs and packages, beyond the shells and the usual interpreters, whose operand is code. */
const CODE_RUNNER = /^(source|\.|tsx|ts-node|vite-node|jiti|zx|java|dotnet|rscript|lua|swift|osascript|[gm]?awk)$/;

/** Options with which an interpreter loads more than its operand. */
const LOADER_OPTION = /^--(require|import|preload|(experimental-)?loader|env-file(-if-exists)?|rcfile|init-file)$/;

/** Programs that run what an argument names, and those arguments. */
const RUNS_ARGUMENT = new Map([
  ['find', /^-(exec|ok)/],
  ['fd', /^(-[xX]|--exec)/],
  ['git', /^(-c$|--(exec|upload-pack|receive-pack|config-env)|ext::)/],
  ['rg', /^--pre\b/],
  ['tar', /^--(checkpoint-action|to-command|use-compress-program)/],
  ['ssh', /command/i],
  ['trap', /./],
]);

export function runsCode(program: string): boolean {
  return [POSIX_SHELL, POWERSHELL, INTERPRETER, CODE_RUNNER].some((pattern) => pattern.test(program));
}

/** A program that is named by its path, as opposed to one that is looked up. */
export function isPath(text: string): boolean {
  return /[\\/]/.test(text) || (SCRIPT_NAME.test(text) && !/\.(exe|cmd)$/i.test(text));
}

export function operandsOf(args: readonly Word[]): Word[] {
  return args.filter(({ text }) => !text.startsWith('-'));
}

/** The value of `--name=value`, or else the word itself. */
export function valueIn(word: Word): Word {
  return (word.text.startsWith('-') ? splitAssignment(word)?.value : undefined) ?? word;
}

function loadedBy(args: readonly Word[]): Word[] {
  return args.flatMap((word, at) => {
    const [option = ''] = word.text.split('=', 1);
    if (!LOADER_OPTION.test(option)) return [];
    return option === word.text ? (args[at + 1] ?? []) : valueIn(word);
  });
}

/** An interpreter may be given code more than once. To a shell, `-e` means something else. */
function furtherCodeOf({ program, args }: Step): Word[] {
  return INTERPRETER.test(program) ? valuesOf(args, '-e', '-r', '--eval', '--print') : [];
}

function mainCodeOf(step: Step): Word[] {
  const { program, args, input } = step;
  // Their first operand can be a subcommand such as `eval`, and `-e` can be given many times.
  if (/^(deno|bun)$/.test(program) && args[0]?.text === 'eval') return operandsOf(args.slice(1));
  if (program === 'osascript') return operandsOf(args);
  const code = codeOf(step);
  if (code === 'input') return input ? [input] : [];
  return code.length > 0 ? [...code, ...furtherCodeOf(step)] : operandsOf(args).slice(0, 1);
}

/** The files and the inline code that the step runs. A script's own arguments count if they are scripts too. */
export function codeWordsOf(step: Step): Word[] {
  const { program, word, args } = step;
  const scriptArguments = args.map(valueIn).filter(({ text }) => SCRIPT_NAME.test(text));
  if (runsCode(program)) return [...mainCodeOf(step), ...loadedBy(args), ...scriptArguments];
  if (isPath(word.text)) return scriptArguments;
  const runsArgument = RUNS_ARGUMENT.get(program);
  const first = runsArgument ? args.findIndex(({ text }) => runsArgument.test(text)) : -1;
  return first < 0 ? [] : args.slice(first);
}

/** The steps of a launch, and one for each package that is a runner of code, such as `tsx`. */
export function codeStepsOf({ steps, packages }: Launch): Step[] {
  const runners = packages.filter(({ name }) => CODE_RUNNER.test(name));
  return [
    ...steps,
    ...runners.map(({ name, word, args }) => ({ program: name, word, args, outputRuns: false, fedBy: [] })),
  ];
}
