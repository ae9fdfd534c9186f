// The programs of this name on PyPI and on npm take an address to relay to, or a command to start and serve.
import type { Word } from '../../model/launch.js';
import type { Inner } from '../inner.js';
import { isOption } from '../options.js';
import { ADDRESS } from './addresses.js';

const SWITCH = /^--(no-.*|pass-environment|debug|stateless|shell|modern|tunnel|event-?store|version|help)$/i;
const TAKES_PAIR = /^(-[He]|--(headers|env|named-server))$/;
/** The one on PyPI also takes its options after the command's name. */
const OPTION_AFTER_COMMAND = /^--((sse-)?(port|host)|pass-environment|allow-origin|stateless)(=|$)/;
/** As in `${HOME}/bin/server`, which starts like an address in a variable. */
const FOLDER_VARIABLE = /^[$%{][\w:{]{0,60}(home|dir|root|folder|pwd)[}%]?\//i;

function countValues(args: readonly Word[], at: number): number {
  const option = args[at]?.text ?? '';
  const isValue = (word: Word | undefined): boolean => word !== undefined && !isOption(word);
  if (option.includes('=') || SWITCH.test(option)) return 0;
  if (TAKES_PAIR.test(option)) return args[at + 1]?.text.includes(':') ? 1 : 2;
  if (option !== '--allow-origin') return isValue(args[at + 1]) ? 1 : 0;
  let count = 0;
  while (isValue(args[at + 1 + count])) count++;
  return count;
}

function afterOptions(args: readonly Word[]): Word[] {
  let at = 0;
  for (let word = args[at]; word && isOption(word); word = args[at]) {
    if (word.text === '--') return args.slice(at + 1);
    at += 1 + countValues(args, at);
  }
  return args.slice(at);
}

/** The two words after each of these options. */
export function pairsOf(args: readonly Word[], option: RegExp): [name: Word, value: Word][] {
  return args.flatMap(({ text }, at): [Word, Word][] => {
    const [name, value] = option.test(text) ? args.slice(at + 1, at + 3) : [];
    return name && value ? [[name, value]] : [];
  });
}

export function proxiedCommand(args: Word[]): Inner | undefined {
  const operands = afterOptions(args);
  const [program, ...after] = operands;
  if (!program || (ADDRESS.test(program.text) && !FOLDER_VARIABLE.test(program.text))) return undefined;
  const programArgs = OPTION_AFTER_COMMAND.test(after[0]?.text ?? '') ? afterOptions(after) : after;
  const ownArgs = [...args.slice(0, -operands.length), ...after.slice(0, after.length - programArgs.length)];
  const variables = pairsOf(ownArgs, /^(-e|--env)$/)
    .filter(([name]) => /^[A-Za-z_]\w*$/.test(name.text))
    .map(([name, value]) => ({ ...value, text: `${name.text}=${value.text}` }));
  const usesShell = ownArgs.some(({ text }) => text === '--shell');
  return { words: [...variables, program, ...programArgs], dialect: usesShell ? 'posix' : undefined };
}
