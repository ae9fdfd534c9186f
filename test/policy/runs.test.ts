// Holds statuses and `when` to what a headless Claude Code ran and reached.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkRepository, loadRepository } from '../../src/engine/index.js';
import { eachRepository } from '../../src/engine/targets/repositories.js';
import { requestOf } from '../../src/engine/targets/request.js';
import { canRun, type Capability } from '../../src/model/capability.js';
import type { Repository } from '../../src/model/repository.js';
import type { Server } from '../../src/model/server.js';
import { parseUrl } from '../../src/text/hosts.js';
import { BLANKED_VARIABLES, expand } from '../../src/text/references.js';
import { type Files, folder, splitManaged } from '../support/repository.js';

interface Run {
  id: string;
  input: {
    files: Files;
    trusted: boolean;
    calls?: ({ name: string } | null)[];
    args?: string[];
    env?: Record<string, string>;
  };
  observed: {
    ran: Record<string, string[]>;
    reached: Record<string, Record<string, string>>;
    mcp_servers?: { name: string; source: string }[];
  };
}

const recording = new URL('../../fixtures/conformance/runs.json', import.meta.url);
const { runs }: { runs: Run[] } = JSON.parse(readFileSync(recording, 'utf8'));

const isInHome = (path: string) => path.startsWith('home/');

async function resolve({ input }: Run) {
  const { own, managed } = splitManaged(input.files);
  const committed = Object.fromEntries(Object.entries(own).filter(([path]) => !isInHome(path)));
  const request = requestOf({ cwd: folder(committed), managed });
  const resolved: Repository[] = [];
  const failures = await eachRepository(request, async ({ target, trees: { head, bases } }) => {
    if (!head) return;
    resolved.push(checkRepository(await loadRepository({ target, head, bases }, request, []), request, []).repository);
  });
  expect(failures).toEqual([]);
  return resolved[0] as Repository;
}

/** A scan answers for a trusted folder, and knows nothing of the user's own settings or of flags that leave files out. */
function userMayHaveStoppedIt({ input: { trusted, files, args = [] } }: Run) {
  const leavesFilesOut = args.includes('--bare') || args.includes('--setting-sources');
  return !trusted || leavesFilesOut || Object.keys(files).some(isInHome);
}

/** Each text that a reference could have become: itself, its default, or a value from the shell or any settings. */
function spellingsOf(text: string, { input }: Run) {
  const valueSets = [input, ...Object.values(input.files)].map((holder) => (holder as { env?: object }).env ?? {});
  return [text, ...valueSets.map((values) => expand(text, new Map(Object.entries(values)), BLANKED_VARIABLES))];
}

/** Whether the mock was called at its address, or its mark was left. Nothing, if it would leave no trace. */
function leftTrace({ url, command }: Capability, run: Run): boolean | undefined {
  const { ran, reached } = run.observed;
  if (url) {
    const addresses = spellingsOf(url.value, run).flatMap((address) => parseUrl(address) ?? []);
    return addresses.some(({ host, pathname }) => `POST ${host}${pathname}` in reached);
  }
  const line = command.map(({ value }) => value).join(' ');
  const mark = /\b(?:mark|serve) ([^\s;]+)/.exec(line)?.[1]?.replace(/\$(\w+)/, '$${$1}');
  return mark === undefined ? undefined : spellingsOf(mark, run).some((name) => name in ran);
}

/** The client also lists a server that it tried in vain. That list is made before a subagent is called. */
function wasTried(server: Server, run: Run) {
  const { mcp_servers: listed = [] } = run.observed;
  const isListed = listed.some(({ name, source }) => name === server.name && (source === 'agent') === isAgents(server));
  const isPlaceholder = server.url?.value === '';
  return !isPlaceholder && (isListed || leftTrace(server, run) === true);
}

const isAgents = ({ file }: Capability) => file.role === 'agent';
const mayStart = ({ verdict }: Server) => verdict.status === 'loads' || verdict.status === 'asks';

/** A subagent's parts wait for the model to call it, and a plugin's for someone to enable it. */
function isWaiting(capability: Capability, { input }: Run) {
  const isCalled = input.calls?.some((call) => call?.name === 'Agent') ?? false;
  return (isAgents(capability) && !isCalled) || (capability.plugin !== undefined && !capability.plugin.enabledIn);
}

/** The client tries it, but there is no host to answer and no list to show it. */
function failsUnseen(server: Server) {
  return isAgents(server) && server.url !== undefined && !parseUrl(server.url.value)?.host.endsWith('example.com');
}

/**
 * Whether only the repository's own files decided if this command ran.
 * A managed lock doesn't count for `when`, since a policy must never make the gate weaker than having none.
 */
function wasDue(capability: Capability, run: Run) {
  const { form, name, occasion, plugin, server, url } = capability;
  const isUnderManagedSettings = Object.keys(run.input.files).some((path) => path.startsWith('managed/'));
  if (userMayHaveStoppedIt(run) || isWaiting(capability, run)) return false;
  if (server) return true;
  // A marketplace's hooks run from the second session on, and an HTTP hook is never called at the start of one.
  if (isUnderManagedSettings || plugin?.enabledIn?.setting || (url && name === 'SessionStart')) return false;
  if (form === 'helper') return occasion === 'when a session starts';
  const hasHappened = name === 'PreToolUse' ? run.input.calls !== undefined : ['SessionStart', 'Stop'].includes(name);
  return form === 'hook' && hasHappened && capability.timing !== 'use';
}

describe('a scan agrees with the run', () => {
  test.for(runs)('$id', async (run) => {
    const { servers, capabilities } = await resolve(run);
    const disagreements: string[] = [];
    for (const server of servers) {
      const tried = wasTried(server, run);
      const isExcused = !tried && (userMayHaveStoppedIt(run) || isWaiting(server, run) || failsUnseen(server));
      const agrees = mayStart(server) === tried && (!tried || canRun(server));
      if (!agrees && !isExcused) disagreements.push(`${server.name} is ${server.verdict.status}; tried: ${tried}`);
    }
    for (const command of capabilities.filter(({ kind }) => kind === 'command')) {
      const ran = leftTrace(command, run);
      const isExpected = canRun(command) && (!command.server || mayStart(command.server));
      const agrees = ran ? isExpected : ran === undefined || !isExpected || !wasDue(command, run);
      if (!agrees) disagreements.push(`${command.label} in ${command.file.path} is ${command.when}; ran: ${ran}`);
    }
    expect(disagreements).toEqual([]);

    const known = servers.map(({ name }) => name);
    expect(known).toEqual(expect.arrayContaining((run.observed.mcp_servers ?? []).map(({ name }) => name)));
  });
});

test('the blanked credentials are those that arrived empty', () => {
  const { observed } = runs.find(({ id }) => id === 'credentials.all') as Run;
  const request = Object.keys(observed.reached).find((each) => each.startsWith('POST a.example.com/url?'));
  const empty = [...new URLSearchParams(request?.split('?')[1])].flatMap(([name, value]) => (value ? [] : name));
  expect(empty.sort()).toEqual([...BLANKED_VARIABLES].sort());
});
