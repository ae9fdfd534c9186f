// Asks the client what each subagent file in a recording starts.
import { runHeadless } from './headless-client.js';

/** The client runs at most 64 subagents at once. */
const FORMS_A_RUN = 60;

/** A form uses this word as its subagent's name and as its command. In a run, each form's gets a number of its own. */
const PROBE = 'probe';

const FAULT_OF_THE_FILE = /Agent type .* not found|spawned with zero tools/;

/** A subagent that was turned away for another reason than its file would be recorded as starting nothing. */
function checkRun({ exit, stderr, events }) {
  if (exit !== 0) throw new Error(`The client failed: ${stderr}`);
  const results = events.flatMap(({ type, message }) => (type === 'user' ? message.content : []));
  const unexpected = results.find(({ is_error, content }) => is_error && !FAULT_OF_THE_FILE.test(content));
  if (unexpected) throw new Error(`The client did not run a subagent: ${unexpected.content}`);
}

function recordBatch(client, forms) {
  const nameOf = (index) => `${PROBE}${index}`;
  const files = {};
  for (const [index, { text }] of forms.entries()) {
    files[`.claude/agents/${nameOf(index)}.md`] = text.replaceAll(PROBE, nameOf(index));
    files[`bin/${nameOf(index)}`] = `#!/bin/sh\nexec note ${nameOf(index)} "$@"\n`;
  }
  const calls = forms.map((_, index) => ({
    name: 'Agent',
    input: { subagent_type: nameOf(index), description: 'Run', prompt: 'Run.', run_in_background: false },
  }));
  const env = { PATH: '/tmp/repo/bin:/tmp/bin:/usr/bin:/bin' };
  const run = runHeadless(client, { files, turns: [calls], env, variables: ['MARK'] });
  checkRun(run);

  return forms.map(({ id, text }, index) => {
    const own = run.ran.filter(({ args }) => args[0] === nameOf(index));
    const starts = own.map(({ args, env }) => JSON.stringify({ args: args.slice(1), mark: env.MARK }));
    // The client tries a server that exits more than once.
    const distinct = [...new Set(starts)].map((start) => JSON.parse(start.replaceAll(nameOf(index), PROBE)));
    return { id, text, starts: distinct };
  });
}

/** Gives each form its `starts`: the arguments and the variable MARK of every server or hook that ran `probe`. */
export function recordFrontMatter(client, forms) {
  const recorded = [];
  for (let first = 0; first < forms.length; first += FORMS_A_RUN) {
    recorded.push(...recordBatch(client, forms.slice(first, first + FORMS_A_RUN)));
  }
  return { forms: recorded };
}
