import yargs from 'yargs';
import { type CommandName, COMMANDS, type CommandSpec } from './commands.js';

const EXIT_CODES = 'Exit 0: nothing at or above --fail-on. 1: findings. 2: the scan could not be done.';

export function helpText(name: CommandName): Promise<string> {
  const parser = yargs(name === 'scan' ? [] : [name])
    .scriptName('mcpolint')
    .locale('en')
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110));
  for (const { usage, describe, options } of Object.values<CommandSpec>(COMMANDS)) {
    parser.command(usage, describe, options);
  }
  return (name === 'scan' ? parser.epilogue(EXIT_CODES) : parser).getHelp();
}
