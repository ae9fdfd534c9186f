// Asks a headless client what each set of files in runs.json makes it run and reach.
import { isDeepStrictEqual } from 'node:util';
import { runHeadless } from './headless-client.js';

const USUAL_HEADER =
  /^(host|accept.*|content-.*|(proxy-)?connection|transfer-encoding|user-agent|mcp-.*|anthropic-.*|x-(stainless|app|claude|client).*)$/;

/** By name, each `mark NAME VARIABLE…` or `serve NAME VARIABLE…` that ran, with what those variables held. */
function marksOf({ ran, touched }) {
  const marks = ran.map(({ args: [name, ...variables], env }) => {
    const assignments = variables.filter((variable) => variable in env).map((each) => `${each}=${env[each]}`);
    return [name, assignments];
  });
  return Object.fromEntries([...marks, ...touched.map((name) => [name, []])]);
}

/** By method and address, the unusual headers that the mock received. */
function endpointsOf(requests) {
  const reached = {};
  for (const { method, url, headers } of requests) {
    const address = url.startsWith('/') ? headers.host + url : `(proxy) ${url}`;
    const unusual = Object.entries(headers).filter(([name]) => !USUAL_HEADER.test(name));
    Object.assign((reached[`${method} ${address}`] ??= {}), Object.fromEntries(unusual));
  }
  return reached;
}

function observe(client, { calls = [], ...input }) {
  const turns = calls.map((call) => (call ? [call] : []));
  // Any word of a run may be the name of a variable that one of its marks asks for.
  const variables = JSON.stringify(input).match(/\w+/g);
  const run = runHeadless(client, { ...input, turns, variables });
  const start = run.events.find(({ subtype }) => subtype === 'init') ?? {};
  return {
    exit: run.exit,
    ran: marksOf(run),
    reached: endpointsOf(run.requests),
    mcp_servers: start.mcp_servers,
    plugins: start.plugins?.filter(({ path }) => path !== 'builtin'),
    plugin_errors: start.plugin_errors,
    permissionMode: start.permissionMode,
    answer: run.events.findLast(({ type }) => type === 'result')?.result,
  };
}

/** An observation without what differs between two runs of one client. */
function withoutChance({ exit, ran, reached, mcp_servers = [], plugins, plugin_errors, permissionMode }) {
  const withoutProcessId = ([name, values]) => [name.replace(/-\d+$/, ''), values];
  // A session can end before a connected server's event stream is opened.
  const isEventStream = ([request]) => request.startsWith('GET ') && request.replace('GET', 'POST') in reached;
  return {
    exit,
    ran: Object.fromEntries(Object.entries(ran).map(withoutProcessId)),
    reached: Object.fromEntries(Object.entries(reached).filter((entry) => !isEventStream(entry))),
    // A plugin's servers may connect after this list is printed. They still show in `ran` and `reached`.
    servers: mcp_servers.filter(({ source }) => source !== 'plugin'),
    plugins,
    plugin_errors,
    permissionMode,
  };
}

/**
 * Gives each run its `observed`. Its `input` is a scenario of `runHeadless`, with `calls` for `turns`: one tool call a
 * turn, or null to end one. A run that the client repeats keeps its recording, so that a diff shows only what drifted.
 */
export function recordRuns(client, runs) {
  const recordAgain = (run) => {
    const observed = observe(client, run.input);
    const isRepeated = run.observed && isDeepStrictEqual(withoutChance(run.observed), withoutChance(observed));
    return isRepeated ? run : { ...run, observed };
  };
  return { runs: runs.map(recordAgain) };
}
