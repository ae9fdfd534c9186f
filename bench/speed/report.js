import { table } from '../shared/markdown.js';

const ratio = (a, b) => `${(a.milliseconds / b.milliseconds).toFixed(2)}x`;
const outcome = (met) => (met === undefined ? 'not measured' : met ? 'met' : '**missed**');

/** A peer that skips files did less work, and is no yardstick. One that timed out counts with the time-out. */
function fastestFullPeer(rows, configurationFiles) {
  return rows
    .filter(({ isPeer, timedOut, filesOpened }) => isPeer && (timedOut || filesOpened >= configurationFiles))
    .sort((a, b) => a.milliseconds - b.milliseconds)[0];
}

export function report({ title, runs, configurationFiles }, rows) {
  const [bareNode] = rows;
  const fastestPeer = fastestFullPeer(rows, configurationFiles);
  const ifScanner = (cell) => (row) => (row === bareNode ? undefined : cell(row));
  const columns = {
    Command: ({ label }) => label,
    Median: ({ timedOut, milliseconds }) => `${timedOut ? 'stopped at ' : ''}${milliseconds.toFixed(0)} ms`,
    'To node': (row) => ratio(row, bareNode),
    'Fastest peer to this': ifScanner((row) => fastestPeer && ratio(fastestPeer, row)),
    'Peak memory': ({ megabytes }) => megabytes && `${megabytes.toFixed(0)} MB`,
    'Git processes': ifScanner(({ gitProcesses }) => gitProcesses),
    'Files opened': ifScanner(
      ({ filesOpened }) => configurationFiles && `${filesOpened ?? '?'} of ${configurationFiles}`,
    ),
    Target: (row) =>
      row.targets
        ?.map((target) => target(row, { bareNode, fastestPeer, rows }))
        .map(({ text, met }) => `${text}: ${outcome(met)}`)
        .join('; '),
  };
  return `### ${title}\n\nTimed runs of each: ${runs}.\n\n${table(columns, rows)}`;
}

const quoted = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word}'`);

export function commandLines(commands) {
  return commands
    .map(({ cwd, env = {}, args }) => {
      const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
      return `(cd ${quoted(cwd)} && ${['env', ...variables, 'node', ...args].map(quoted).join(' ')})\n`;
    })
    .join('');
}
