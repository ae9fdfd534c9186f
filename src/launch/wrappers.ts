import type { Word } from '../model/launch.js';
import { readServed } from './bridges/commands.js';
import { type Inner, scriptIn } from './inner.js';
import { leadingOptions, valuesNamed, valuesOf } from './options.js';
import { ELEVATOR, POSIX_SHELL, POWERSHELL, SHELL_VALUED } from './programs.js';
import { readCmd, readPowershell, readStart } from './windows-shells.js';

type WrapperReader = (args: Word[]) => Inner | undefined;

function afterOptions(valued?: RegExp, skippedOperands = 0): WrapperReader {
  return (args) => ({ words: leadingOptions(args, valued).rest.slice(skippedOperands) });
}

/** Tools that load variables or a toolchain, then run what follows `--`. */
function afterDashes(args: Word[]): Inner | undefined {
  const dashes = args.findIndex(({ text }) => text === '--');
  return dashes < 0 ? undefined : { words: args.slice(dashes + 1) };
}

/** Version managers, which run a command after a subcommand such as `exec`. */
function afterSubcommand(name: string, read: WrapperReader): WrapperReader {
  return ([first, ...args]) => (first?.text === name ? read(args) : undefined);
}

/** `-c`, alone or in a cluster such as `-lc`. */
const SCRIPT_FLAG = /^-[a-zA-Z]{0,9}c/;

function readPosixShell(args: Word[]): Inner | undefined {
  const { rest } = leadingOptions(args, SHELL_VALUED);
  const flags = args.slice(0, args.length - rest.length);
  return flags.some(({ text }) => SCRIPT_FLAG.test(text)) ? scriptIn(rest) : undefined;
}

function readEnv(args: Word[]): Inner | undefined {
  const { options, rest } = leadingOptions(args, /^(-[uCS]|--(unset|chdir|split-string))$/);
  const split = valuesNamed(options, /^(-S|--split-string)$/);
  return split.length > 0 ? { words: [...split, ...rest], dialect: 'posix' } : { words: rest };
}

const NPM_ENTRY_POINT = /(?:^|[\\/])(?<runner>np[mx])-cli\.js$/;

/** A package runner that is started through the interpreter which it is written for. */
function readHostedRunner([first, ...args]: Word[]): Inner | undefined {
  if (first?.text === '-m') return /^(pipx|uv)$/.test(args[0]?.text ?? '') ? { words: args } : undefined;
  const runner = NPM_ENTRY_POINT.exec(first?.text ?? '')?.groups?.runner;
  return first && runner ? { words: [{ ...first, text: runner }, ...args] } : undefined;
}

function readCommandBuiltin(args: Word[]): Inner | undefined {
  const onlyLooksUp = /^-p?v$/i.test(args[0]?.text ?? '');
  return onlyLooksUp ? undefined : { words: leadingOptions(args).rest };
}

const WRAPPERS: [programs: RegExp, read: WrapperReader][] = [
  [POSIX_SHELL, readPosixShell],
  [/^su$/, (args) => scriptIn(valuesOf(args, '-c', '--command'))],
  [ELEVATOR, afterOptions(/^(-[ughpCDRT]|--(user|group|host|prompt))$/)],
  [/^(exec|nohup|time|setsid|cross-env|call|busybox|corepack|winpty|builtin|caffeinate)$/, afterOptions()],
  [/^(op|bws|doppler|dotenv(x|-cli)?|infisical|aws-vault|mise|fnm|chamber|sops)$/, afterDashes],
  [POWERSHELL, readPowershell],
  [/^(cmd|%comspec%)$/, readCmd],
  [/^start$/, readStart],
  [/^env$/, readEnv],
  [/^(nvm|direnv)$/, afterSubcommand('exec', afterOptions(undefined, 1))],
  [/^asdf$/, afterSubcommand('exec', afterOptions())],
  [/^(volta|conda|(micro)?mamba)$/, afterSubcommand('run', afterOptions(/^(-[np]|--(node|npm|name|prefix))$/))],
  [/^eval$/, (words) => ({ words, dialect: 'posix' })],
  [/^command$/, readCommandBuiltin],
  [/^nice$/, afterOptions(/^-n$/)],
  [/^stdbuf$/, afterOptions(/^-[ioe]$/)],
  [/^xargs$/, afterOptions(/^-[InPLdsEa]$/)],
  [/^timeout$/, afterOptions(/^(-[sk]|--(signal|kill-after))$/, 1)],
  [/^wsl$/, afterOptions(/^(-[du]|--(distribution|user|cd|shell-type))$/)],
  [/^(node|py|python[\d.]*)$/, readHostedRunner],
];

/** What the program goes on to run, if that is all it is there for. */
export function readWrapper(program: string, args: Word[]): Inner | undefined {
  for (const [programs, read] of WRAPPERS) {
    if (programs.test(program)) return read(args);
  }
  return readServed(program, args);
}
