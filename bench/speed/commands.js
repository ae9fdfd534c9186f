import { agentshield, claudelint, ferret, secretlint, withOptions } from '../shared/peers.js';
import { CLI } from '../shared/product.js';

export const QUICK_RUNS = 21;
export const SLOW_RUNS = 5;

/** Whether a run of mcpolint ended with this status, and its summary says that it read this much. */
export function summaryCheck({ status, files, servers }) {
  const summary = new RegExp(`; ${files} files? and ${servers} servers? read`);
  return (run) => run.status === status && summary.test(run.output.replace(/(?<=\d),(?=\d{3})/g, ''));
}

export function mcpolint({ args = [], expected, ...rest }) {
  const label = `\`${['mcpolint', ...args].join(' ')}\``;
  return { label, args: [CLI, ...args], didTheWork: summaryCheck(expected), ...rest };
}

/** Each peer with the quickest options that still have it check servers and settings. */
export function peers(cwd, { isMonorepo }) {
  const files = ['.mcp.json', '.claude/settings.json'];
  return [
    agentshield,
    withOptions(ferret, '--config-only', '--ci'),
    withOptions(claudelint, '--fast', ...(isMonorepo ? ['--workspaces'] : [])),
    withOptions(secretlint, ...(isMonorepo ? files.map((file) => `**/${file}`) : ['--no-glob', ...files])),
  ].map((peer) => ({
    ...peer,
    cwd,
    isPeer: true,
    // Node also exits with 1 on a crash.
    didTheWork: ({ status, stderr }) => peer.exitCodes.includes(status) && !/^\s+at .+:\d+/m.test(stderr),
  }));
}
