import { examiner } from './accuracy/examine.js';
import { listMistakes, report } from './accuracy/report.js';
import { labelledSet } from './accuracy/set.js';
import { MCPOLINT, PEERS } from './accuracy/tools.js';
import { benchmark } from './shared/benchmark.js';

const usage = `npm run bench:accuracy -- [seed] [options]

The seed (default: 1) decides the random values, not the cases.
  --no-peers     run mcpolint alone
  --misses       list mcpolint's misses, false alarms and leaks, with their input
  --one-by-one   scan each case as a repository of its own, not as a folder of one repository (slow)
  --keep         keep the inputs`;

function run({ positionals: [seed = '1'], misses, 'one-by-one': oneByOne, withPeers, scratch }) {
  const cases = labelledSet(seed);
  const examine = examiner(scratch, cases, { oneByOne });
  const results = [MCPOLINT, ...(withPeers ? PEERS : [])].map((tool) => {
    console.error(`Running ${tool.label}`);
    return { label: tool.label, outcomes: examine(tool) };
  });
  console.log(`${cases.length} cases from seed ${seed}. The set is this project's own, and is model-labelled.\n`);
  console.log(report(results));
  if (misses) console.log(listMistakes(results[0]));
}

benchmark({ usage, options: { misses: { type: 'boolean' }, 'one-by-one': { type: 'boolean' } }, run });
