// A target takes a measured row and what it is compared with: { bareNode, fastestPeer, rows }.
// Its `met` is undefined where there is nothing to compare with.

export const timesBareNode =
  (limit) =>
  (row, { bareNode }) => ({ text: `≤ ${limit}x node`, met: row.milliseconds <= limit * bareNode.milliseconds });

export const fasterThanPeers =
  (factor) =>
  (row, { fastestPeer }) => ({
    text: `≥ ${factor}x faster`,
    met: fastestPeer && row.milliseconds * factor <= fastestPeer.milliseconds,
  });

export const underMegabytes = (limit) => (row) => ({ text: `< ${limit} MB`, met: row.megabytes < limit });

const rowOf = (command, rows) => rows.find(({ label }) => label === command.label);

export const growthAtMost = (limit, smaller) =>
  Object.entries({ time: 'milliseconds', memory: 'megabytes' }).map(([name, field]) => (row, { rows }) => {
    const growth = row[field] / rowOf(smaller, rows)[field];
    return { text: `${name} ≤ ${limit}x a tenth's (${growth.toFixed(1)}x)`, met: growth <= limit };
  });

export const sameGitProcesses =
  (smaller) =>
  (row, { rows }) => ({
    text: 'no more git processes',
    met: row.gitProcesses <= rowOf(smaller, rows).gitProcesses,
  });
