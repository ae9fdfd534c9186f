import { VERSION } from '../model/version.js';
import { type Arguments, readArguments } from './arguments.js';
import { print, tell } from './output.js';
import { scanCommand } from './scan-command.js';

/** The rarer commands load when they are asked for. */
async function runCommand(args: Arguments): Promise<number> {
  switch (args.command) {
    case 'scan':
      return scanCommand(args);
    case 'servers':
      return (await import('./servers-command.js')).serversCommand(args);
    case 'approve':
      return (await import('./approve-command.js')).approveCommand(args);
    case 'explain':
      return (await import('./explain-command.js')).explainCommand(args);
    case 'init':
      return (await import('./init-command.js')).initCommand(args);
  }
}

async function main(argv: string[]): Promise<number> {
  try {
    const args = readArguments(argv);
    if (args.flag('help')) print(`${await (await import('./help.js')).helpText(args.command)}\n`);
    else if (args.flag('version')) print(`${VERSION}\n`);
    else return await runCommand(args);
    return 0;
  } catch (error) {
    const { describeFailure } = await import('../engine/present/failure.js');
    tell(`mcpolint: ${describeFailure(error)}`);
    return 2;
  }
}

// Should the event loop ever run dry before the end, that must not read as a pass.
process.exitCode = 2;
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
