// Asks Codex, Gemini CLI and OpenCode 1 and 2 about every input in fixtures/other-clients, and rewrites the answers.
// Usage, as root on Linux: node scripts/record-other-clients.js FOLDER_WITH_node_modules [codex|gemini|opencode…]
// Fill the folder with:
//   npm install --prefix FOLDER --ignore-scripts @openai/codex @google/gemini-cli opencode-ai @opencode/cli
//
// A scenario has `id` and `files`, which are model-labelled, and optionally:
// - `trusted`: false for a folder that the user has not trusted.
// - `session`: true to also run one headless turn against a mock.
// - `listedAnyway`: the servers that mcpolint lists on purpose although no program does.
// Its commands are `true` or `note WORD`. An answer has `servers` or `refuses`, and the words of the commands that ran
// while the program made its list (`ran`) or during the turn (`ranInSession`).
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runOnMachine } from './other-clients/machine.js';
import { PROGRAMS } from './other-clients/programs.js';

const FOLDER = new URL('../fixtures/other-clients/', import.meta.url);
const MOCK_MODEL = new URL('other-clients/mock-model.js', import.meta.url);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function versionOf(packages, { command }) {
  const { stdout, stderr } = runOnMachine(packages, {}, `${command} --version`);
  const [version] = /\d+\.\d+\.\d+/.exec(stdout) ?? [];
  if (!version) throw new Error(`The program did not start: ${stderr}`);
  return version;
}

function ranInSession(packages, program, files) {
  const mock = { 'home/mock-model.mjs': readFileSync(MOCK_MODEL, 'utf8') };
  // The pauses let the mock start, and let commands that the program does not wait for finish.
  const script = `node ~/mock-model.mjs & sleep 1; ${program.session(program.command)}; sleep 1`;
  return runOnMachine(packages, { ...files, ...mock }, script).ran;
}

function ask(packages, program, { files, trusted = true, session = false }) {
  const machineFiles = { ...program.homeFiles(trusted), ...files };
  const run = runOnMachine(packages, machineFiles, program.list(program.command));
  const answer = { ...program.read(run), ran: run.ran };
  return session ? { ...answer, ranInSession: ranInSession(packages, program, machineFiles) } : answer;
}

/** One scenario a line, so that a diff shows which answers a release changed. */
function serialise(versions, scenarios) {
  const lines = scenarios.map((scenario) => JSON.stringify(scenario));
  return `{\n"versions": ${JSON.stringify(versions)},\n"scenarios": [\n${lines.join(',\n')}\n]\n}\n`;
}

const [folder, ...chosen] = process.argv.slice(2);
if (!folder || chosen.some((name) => !Object.hasOwn(PROGRAMS, name))) {
  console.error('Usage: node scripts/record-other-clients.js FOLDER_WITH_node_modules [codex|gemini|opencode…]');
  process.exit(2);
}
const packages = resolve(folder, 'node_modules');
for (const name of chosen.length > 0 ? chosen : Object.keys(PROGRAMS)) {
  const file = new URL(`${name}.json`, FOLDER);
  const before = readFileSync(file, 'utf8');
  const versions = mapValues(PROGRAMS[name], (program) => versionOf(packages, program));
  const scenarios = JSON.parse(before).scenarios.map((scenario) => ({
    ...scenario,
    answers: mapValues(PROGRAMS[name], (program) => ask(packages, program, scenario)),
  }));
  const after = serialise(versions, scenarios);
  writeFileSync(file, after);
  console.log(
    `${name}.json: ${after === before ? 'unchanged' : 'changed'} with ${Object.values(versions).join(' and ')}`,
  );
}
