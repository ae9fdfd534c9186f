import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIGURATION_FILE } from '../model/configuration.js';
import { ScanError } from '../model/error.js';
import { findGitRoot, linkStatus } from '../source/disk.js';
import { COMMIT_ID, Git } from '../source/git.js';
import { saveOutput } from '../source/output-file.js';
import { lineage } from '../text/paths.js';
import type { Invocation } from './arguments.js';
import { findOrigin, type Origin } from './init/origin.js';
import { actionOf, CONFIGURATION, hookEntry, UNKNOWN_ACTION, workflow } from './init/templates.js';
import { print } from './output.js';

/** This module runs from dist/chunks. */
const PACKAGE_FOLDER = join(__dirname, '..', '..');
const HOOK_FILE = '.pre-commit-config.yaml';
const WORKFLOW_FILE = '.github/workflows/mcpolint.yml';

async function defaultBranch(root: string): Promise<string | undefined> {
  const git = new Git(root);
  const targetOf = (ref: string): Promise<string | undefined> => git.lookUp('symbolic-ref', '--quiet', '--short', ref);
  return (
    (await targetOf('refs/remotes/origin/HEAD'))?.replace(/^origin\//, '') ??
    (await git.lookUp('branch', '--list', '--format=%(refname:short)', 'main', 'master')) ??
    targetOf('HEAD')
  );
}

/** Writes a file that isn't there yet, and never through a link. Says whether it did. */
function create(root: string, path: string, text: string): boolean {
  const isTaken =
    linkStatus(join(root, path)) !== undefined ||
    lineage(path).some((part) => part !== '' && linkStatus(join(root, part))?.isSymbolicLink());
  if (!isTaken) saveOutput(join(root, path), text);
  print(isTaken ? `Kept ${path} as it is.\n` : `Wrote ${path}.\n`);
  return !isTaken;
}

/** Where the hook and the workflow are to get mcpolint from: as the options say, or else where this copy came from. */
async function chooseOrigin({ repository, commit }: Invocation<'init'>['options']): Promise<Origin> {
  const own = await findOrigin(PACKAGE_FOLDER);
  const withoutLogin = repository?.replace(/^(https?:\/\/)[^/]*@/, '$1');
  const origin = { repository: withoutLogin ?? own.repository, commit: commit ?? own.commit };
  const isChosen = repository !== undefined || commit !== undefined;
  if (isChosen && !COMMIT_ID.test(origin.commit ?? '')) {
    throw new ScanError('--commit needs the full id of a commit of mcpolint');
  }
  return origin;
}

/** Returns what is left for the user to do. */
function setUpHook(root: string, origin: Origin): string[] {
  const entry = hookEntry(origin);
  if (create(root, HOOK_FILE, `repos:\n${entry}`)) return ['Run "pre-commit install".'];
  const path = join(root, HOOK_FILE);
  const hasEntry = linkStatus(path)?.isFile() && readFileSync(path, 'utf8').includes('id: mcpolint');
  return hasEntry ? [] : [`Add this under "repos" in ${HOOK_FILE}:\n${entry.trimEnd()}`];
}

/** Returns what is left for the user to do. */
function setUpWorkflow(root: string, origin: Origin, branch: string): string[] {
  const action = actionOf(origin);
  const wasWritten = create(root, WORKFLOW_FILE, workflow(action ?? UNKNOWN_ACTION, branch));
  if (!wasWritten || action) return [];
  return [
    `In ${WORKFLOW_FILE}, replace OWNER/mcpolint@000… with the GitHub repository and commit of mcpolint: this copy did not come from one.`,
  ];
}

export async function initCommand({ options }: Invocation<'init'>): Promise<number> {
  const gitRoot = findGitRoot(process.cwd());
  const root = gitRoot ?? process.cwd();
  const origin = await chooseOrigin(options);
  const branch = (gitRoot && (await defaultBranch(gitRoot))) ?? 'main';

  create(root, CONFIGURATION_FILE, CONFIGURATION);
  const nextSteps = [
    'Run "mcpolint", then "mcpolint approve" to record what you have reviewed.',
    ...setUpHook(root, origin),
    ...setUpWorkflow(root, origin, branch),
  ];
  print(`\nNext:\n${nextSteps.map((step) => `- ${step}\n`).join('')}`);
  return 0;
}
