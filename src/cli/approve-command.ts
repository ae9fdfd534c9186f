import { withoutWorkflowCommands } from '../report/inert.js';
import { approve } from '../scan.js';
import { capitalise, count, visible } from '../text/wording.js';
import type { Arguments } from './arguments.js';
import { print, tell } from './output.js';

export async function approveCommand(args: Arguments): Promise<number> {
  const prune = args.flag('prune');
  const { approvals, pruned } = await approve({
    names: args.operands,
    prune,
    managed: args.list('managed'),
    config: args.text('config'),
  });
  for (const { name, file, target, outcome, reason } of approvals) {
    const server = `${capitalise(outcome)} "${name}" in ${visible(file)}`;
    if (outcome === 'refused') tell(`${server}: ${reason}.`);
    else print(withoutWorkflowCommands(`${server}: ${target}\n`));
  }
  if (prune) print(`Pruned ${count(pruned, 'unused definition')}.\n`);
  else if (approvals.length === 0) tell('There is no server to approve.');
  return approvals.some(({ outcome }) => outcome === 'refused') ? 1 : 0;
}
