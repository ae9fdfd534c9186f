import type { Word } from '../model/launch.js';
import { leadingOptions, valuesNamed, valuesOf } from './options.js';
import type { Dialect } from './outline.js';
import { ELEVATOR, POSIX_SHELL, SHELL_VALUED } from './programs.js';

/** What a wrapper runs: another command as it stands, or words that a shell joins into a script. */
export interface Inner {
  words: Word[];
  dialect?: Dialect;
}

type Reader = (args: Word[]) => Inner | undefined;

export function scriptIn([script]: Word[]): Inner | undefined {
  return script && { words: [script], dialect: 'posix' };
}

function afterOptions(valued?: RegExp, operands = 0): Reader {
  return (args) => ({ words: leadingOptions(args, valued).rest.slice(operands) });
}

/** Tools that load variables or a toolchain, then run what follows `--`. */
function afterDashes(args: Word[]): Inner | undefined {
  const dashes = args.findIndex(({ text }) => text === '--');
  return dashes < 0 ? undefined : { words: args.slice(dashes + 1) };
}

/** Version managers, which run a command after a subcommand such as `exec`. */
function afterSubcommand(name: string, read: Reader): Reader {
  return ([first, ...args]) => (first?.text === name ? read(args) : undefined);
}

/** Windows shells join their arguments into one line. Without an operator that gives the same words again. */
function commandLine(words: Word[], dialect: Dialect): Inner | undefined {
  const [first] = words;
  if (!first || first.text === '-') return undefined;
  const isPath = /^([a-z]:|%\w+%)\\[^"&|]*\.(exe|cmd|bat)$/i.test(first.text);
  const isScript =
    (!isPath && /[\s&|(]/.test(first.text)) || words.some(({ text }) => /^(&|\|\|?|\(.*)$|(&&|;)$/s.test(text));
  if (!isScript) return { words };
  const needsQuotes = ({ text }: Word, at: number): boolean =>
    (at === 0 ? isPath : dialect === 'cmd') && text.includes(' ') && !text.includes('"');
  return {
    words: words.map((word, at) => (needsQuotes(word, at) ? { ...word, text: `"${word.text}"` } : word)),
    dialect,
  };
}

function cmd(args: Word[]): Inner | undefined {
  const at = args.findIndex(({ text }) => /^(\/\/?[a-z]){0,4}\/\/?[ck]( |$)/i.test(text));
  const [flag, ...rest] = at < 0 ? [] : args.slice(at);
  const attached = flag?.text.replace(/^\S+ */, '');
  const words = flag && attached ? [{ ...flag, text: attached }, ...rest] : rest;
  const [only] = words;
  // cmd takes off quotes that stand around the whole line.
  return commandLine(
    only && words.length === 1 ? [{ ...only, text: only.text.replace(/^"(.*)"$/s, '$1') }] : words,
    'cmd',
  );
}

function start(args: Word[]): Inner | undefined {
  const at = args.findIndex(({ text }) => !/^(\/\w+)?$/.test(text));
  return at < 0 ? undefined : { words: args.slice(at) };
}

const POWERSHELL_VALUED = /^[-/](ex\w*|ep|w|wi\w+|wd|wo\w+|v|version|(in|out)putformat|configurationname)$/i;

function powershell(args: Word[]): Inner | undefined {
  for (let at = 0, word = args[0]; word; word = args[++at]) {
    const { text } = word;
    const next = args[at + 1];
    if (/^[-/]c(om\w*)?$/i.test(text)) return commandLine(args.slice(at + 1), 'powershell');
    if (/^[-/]e(c|n\w*)?$/i.test(text) && next) {
      return {
        words: [{ ...next, text: Buffer.from(next.text, 'base64').toString('utf16le') }],
        dialect: 'powershell',
      };
    }
    if (/^[-/]f(ile)?$|^\S*\.ps1$/i.test(text)) return undefined;
    if (!/^[-/]\w+$/.test(text)) return commandLine(args.slice(at), 'powershell');
    if (POWERSHELL_VALUED.test(text)) at++;
  }
  return undefined;
}

function posixShell(args: Word[]): Inner | undefined {
  const { rest } = leadingOptions(args, SHELL_VALUED);
  const flags = args.slice(0, args.length - rest.length);
  return flags.some(({ text }) => /^-[a-zA-Z]{0,9}c/.test(text)) ? scriptIn(rest) : undefined;
}

function env(args: Word[]): Inner | undefined {
  const { options, rest } = leadingOptions(args, /^(-[uCS]|--(unset|chdir|split-string))$/);
  const split = valuesNamed(options, /^(-S|--split-string)$/);
  return split.length > 0 ? { words: [...split, ...rest], dialect: 'posix' } : { words: rest };
}

/** A package runner that is started through the interpreter which it is written for. */
function hostedRunner([first, ...args]: Word[]): Inner | undefined {
  if (first?.text === '-m') return /^(pipx|uv)$/.test(args[0]?.text ?? '') ? { words: args } : undefined;
  const runner = /(?:^|[\\/])(np[mx])-cli\.js$/.exec(first?.text ?? '')?.[1];
  return first && runner ? { words: [{ ...first, text: runner }, ...args] } : undefined;
}

const WRAPPERS: [programs: RegExp, read: Reader][] = [
  [POSIX_SHELL, posixShell],
  [/^su$/, (args) => scriptIn(valuesOf(args, '-c', '--command'))],
  [ELEVATOR, afterOptions(/^(-[ughpCDRT]|--(user|group|host|prompt))$/)],
  [/^(exec|nohup|time|setsid|cross-env|call|busybox|corepack|winpty|builtin|caffeinate)$/, afterOptions()],
  [/^(op|bws|doppler|dotenv(x|-cli)?|infisical|aws-vault|mise|fnm|chamber|sops)$/, afterDashes],
  [/^(powershell|pwsh)$/, powershell],
  [/^(cmd|%comspec%)$/, cmd],
  [/^start$/, start],
  [/^env$/, env],
  [/^(nvm|direnv)$/, afterSubcommand('exec', afterOptions(undefined, 1))],
  [/^asdf$/, afterSubcommand('exec', afterOptions())],
  [/^(volta|conda|(micro)?mamba)$/, afterSubcommand('run', afterOptions(/^(-[np]|--(node|npm|name|prefix))$/))],
  [/^eval$/, (words) => ({ words, dialect: 'posix' })],
  [/^command$/, (args) => (/^-p?v$/i.test(args[0]?.text ?? '') ? undefined : afterOptions()(args))],
  [/^nice$/, afterOptions(/^-n$/)],
  [/^stdbuf$/, afterOptions(/^-[ioe]$/)],
  [/^xargs$/, afterOptions(/^-[InPLdsEa]$/)],
  [/^timeout$/, afterOptions(/^(-[sk]|--(signal|kill-after))$/, 1)],
  [/^wsl$/, afterOptions(/^(-[du]|--(distribution|user|cd|shell-type))$/)],
  [/^(node|py|python[\d.]*)$/, hostedRunner],
  [/^supergateway$/, (args) => scriptIn(valuesOf(args, '--stdio'))],
];

/** What the program goes on to run, if that is all it is there for. */
export function readWrapper(program: string, args: Word[]): Inner | undefined {
  return WRAPPERS.find(([programs]) => programs.test(program))?.[1](args);
}
