import { agentshield, claudelint, ferret, secretlint, withOptions } from '../shared/peers.js';
import { CLI } from '../shared/product.js';

export const QUICK_RUNS = 21;
export const SLOW_RUNS = 5;

// Node exits with 1 on a crash, as some peers do on a finding.
const STACK_TRACE = /^\s+at .+:\d+/m;

/** Whether a run of mcpolint ended with this status, and its summary says that it read this much. */
export function summaryCheck({ status, files, servers }) {
  const summary = new RegExp(`; ${files} files? and ${servers} servers? read`);
  return (run) => run.status === status && summary.test(run.output.replace(/(?<=\d),(?=\d{3})/g, ''));
}

export function mcpolint({ args = [], expected, ...rest }) {
  const label = `\`${['mcpolint', ...args].join(' ')}\``;
  return { label, args: [CLI, ...args], didTheWork: summaryCheck(expected), ...rest };
}

/**
 * Each peer with the quickest options that still have it check servers and settings, and the finding by which it shows
 * that it scanned a faulty project.
 */
export function peers(cwd, { isMonorepo, hasFaults }) {
  const files = ['.mcp.json', '.claude/settings.json'];
  const secretlintInputs = isMonorepo ? files.map((file) => `**/${file}`) : ['--no-glob', ...files];
  return [
    [agentshield, 'Hardcoded GitHub'],
    [withOptions(ferret, '--config-only', '--ci'), 'Hardcoded API Keys'],
    [withOptions(claudelint, '--fast', ...(isMonorepo ? ['--workspaces'] : [])), 'SSE transport'],
    [withOptions(secretlint, ...secretlintInputs), 'GitHub Token'],
  ].map(([peer, finding]) => ({
    ...peer,
    cwd,
    isPeer: true,
    didTheWork: ({ status, output }) =>
      peer.exitCodes.includes(status) && !STACK_TRACE.test(output) && (!hasFaults || output.includes(finding)),
  }));
}
