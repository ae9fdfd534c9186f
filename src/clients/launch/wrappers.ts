import type { Word } from '../../model/launch.js';
import { flagSet, leadingOptions } from './options.js';
import type { Dialect } from './shell.js';

/** What a wrapper runs: another command as it stands, or a script for a shell. */
export type Inner = { words: Word[] } | { script: Word; dialect: Dialect };

type Unwrapper = (args: Word[]) => Inner | undefined;

export const ELEVATORS = new Set(['sudo', 'doas', 'pkexec', 'gsudo']);
export const POSIX_SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'ash', 'fish']);

function afterOptions(valueFlags = '', operands = 0): Unwrapper {
  return (args) => ({ words: leadingOptions(args, flagSet(valueFlags)).rest.slice(operands) });
}

/** Tools that load variables or a toolchain, then run what follows `--`. */
function afterDashes(args: Word[]): Inner | undefined {
  const dashes = args.findIndex(({ text }) => text === '--');
  return dashes < 0 ? undefined : { words: args.slice(dashes + 1) };
}

/** Windows shells join their arguments into one line; separate ones keep their own place in the file where they can. */
function commandLine(words: Word[], dialect: Dialect): Inner | undefined {
  const [first] = words;
  if (!first) return undefined;
  const isScript = words.length === 1 || words.some(({ text }) => /^(&&?|\|\|?|;|\(.*)$/.test(text));
  if (!isScript || /^[a-z]:\\[^"&|]*\.(exe|cmd|bat)$/i.test(first.text)) return { words };
  const quoted = words.map(({ text }) =>
    words.length > 1 && text.includes(' ') && !text.includes('"') ? `"${text}"` : text,
  );
  return { script: { text: quoted.join(' '), node: first.node }, dialect };
}

function afterSwitch(pattern: RegExp, dialect: Dialect): Unwrapper {
  return (args) => {
    const at = args.findIndex(({ text }) => pattern.test(text));
    return at < 0 ? undefined : commandLine(args.slice(at + 1), dialect);
  };
}

function posixShell(args: Word[]): Inner | undefined {
  const { options, rest } = leadingOptions(args, (flag) => /^-[a-z]*o$|^--(rcfile|init-file)$/.test(flag));
  const hasScript = options.some(({ name }) => /^-[a-zA-Z]+$/.test(name) && name.includes('c'));
  return hasScript && rest[0] ? { script: rest[0], dialect: 'posix' } : undefined;
}

function powershell(args: Word[]): Inner | undefined {
  const encoded = args[args.findIndex(({ text }) => /^-(e|ec|enc\w*)$/i.test(text)) + 1 || -1];
  if (!encoded) return afterSwitch(/^[-/]c(om\w*)?$/i, 'powershell')(args);
  return {
    script: { text: Buffer.from(encoded.text, 'base64').toString('utf16le'), node: encoded.node },
    dialect: 'powershell',
  };
}

function env(args: Word[]): Inner | undefined {
  const { options, rest } = leadingOptions(args, flagSet('-u --unset -C --chdir -S --split-string'));
  const split = options.find(({ name }) => name === '-S' || name === '--split-string');
  return split ? { script: split.value, dialect: 'posix' } : { words: rest };
}

function each(programs: Iterable<string>, unwrapper: Unwrapper): [string, Unwrapper][] {
  return [...programs].map((program) => [program, unwrapper]);
}

export const WRAPPERS: ReadonlyMap<string, Unwrapper> = new Map([
  ...each(POSIX_SHELLS, posixShell),
  ...each(ELEVATORS, afterOptions('-u --user -g --group -h --host -p --prompt -C -D -R -T')),
  ...each(['exec', 'nohup', 'time', 'setsid', 'cross-env', 'call', 'busybox', 'corepack', 'winpty'], afterOptions()),
  ...each(['op', 'doppler', 'dotenv', 'dotenvx', 'infisical', 'aws-vault', 'mise', 'fnm', 'chamber'], afterDashes),
  ...each(['powershell', 'pwsh'], powershell),
  ['cmd', afterSwitch(/^\/\/?[ck]$/i, 'cmd')],
  ['env', env],
  ['command', (args) => (/^-v$/i.test(args[0]?.text ?? '') ? undefined : afterOptions()(args))],
  ['nice', afterOptions('-n')],
  ['stdbuf', afterOptions('-i -o -e')],
  ['timeout', afterOptions('-s --signal -k --kill-after', 1)],
  ['wsl', afterOptions('-d --distribution -u --user --cd --shell-type')],
]);
