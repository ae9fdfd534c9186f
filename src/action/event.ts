import { readFileSync } from 'node:fs';

/** The pull request or merge group that a workflow runs for. */
export interface ProposedChange {
  event: 'pull_request' | 'pull_request_target' | 'merge_group';
  baseCommit?: string;
  headCommit?: string;
}

interface EventPayload {
  pull_request?: { base?: { sha?: string }; head?: { sha?: string } };
  merge_group?: { base_sha?: string; head_sha?: string };
}

/** Nothing on an event that proposes no change, such as a push. */
export function readProposedChange(): ProposedChange | undefined {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: path } = process.env;
  if (event !== 'pull_request' && event !== 'pull_request_target' && event !== 'merge_group') return undefined;
  const payload = path ? (JSON.parse(readFileSync(path, 'utf8')) as EventPayload) : {};
  const { pull_request: pull, merge_group: group } = payload;
  return event === 'merge_group'
    ? { event, baseCommit: group?.base_sha, headCommit: group?.head_sha }
    : { event, baseCommit: pull?.base?.sha, headCommit: pull?.head?.sha };
}
