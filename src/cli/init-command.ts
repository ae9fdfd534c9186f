import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIGURATION_FILE } from '../model/configuration.js';
import { ScanError } from '../model/error.js';
import { findGitRoot, linkStatus } from '../source/disk.js';
import { COMMIT_ID, Git } from '../source/git.js';
import { saveOutput } from '../source/output-file.js';
import { lineage } from '../text/paths.js';
import type { Arguments } from './arguments.js';
import { findOrigin } from './init/origin.js';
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

/** Writes a file that isn't there yet, and never through a link. */
function create(root: string, path: string, text: string): boolean {
  const isTaken =
    linkStatus(join(root, path)) !== undefined ||
    lineage(path).some((part) => part !== '' && linkStatus(join(root, part))?.isSymbolicLink());
  if (!isTaken) saveOutput(join(root, path), text);
  print(isTaken ? `Kept ${path} as it is.\n` : `Wrote ${path}.\n`);
  return !isTaken;
}

export async function initCommand(args: Arguments): Promise<number> {
  const gitRoot = findGitRoot(process.cwd());
  const root = gitRoot ?? process.cwd();
  const own = await findOrigin(PACKAGE_FOLDER);
  const origin = {
    repository: args.text('repository')?.replace(/^(https?:\/\/)[^/]*@/, '$1') ?? own.repository,
    commit: args.text('commit') ?? own.commit,
  };
  if (!COMMIT_ID.test(origin.commit ?? '') && (args.text('commit') ?? args.text('repository')) !== undefined) {
    throw new ScanError('--commit needs the full id of a commit of mcpolint');
  }
  const branch = (gitRoot && (await defaultBranch(gitRoot))) ?? 'main';
  const [hook, action] = [hookEntry(origin), actionOf(origin)];
  const next = ['Run "mcpolint", then "mcpolint approve" to record the servers that you have reviewed.'];

  create(root, CONFIGURATION_FILE, CONFIGURATION);
  if (create(root, HOOK_FILE, `repos:\n${hook}`)) next.push('Run "pre-commit install".');
  else if (
    !linkStatus(join(root, HOOK_FILE))?.isFile() ||
    !readFileSync(join(root, HOOK_FILE), 'utf8').includes('id: mcpolint')
  ) {
    next.push(`Add this under "repos" in ${HOOK_FILE}:\n${hook.trimEnd()}`);
  }
  if (create(root, WORKFLOW_FILE, workflow(action ?? UNKNOWN_ACTION, branch)) && !action) {
    next.push(
      `In ${WORKFLOW_FILE}, replace OWNER/mcpolint@000… with the GitHub repository and commit of mcpolint: this copy did not come from one.`,
    );
  }
  print(`\nNext:\n${next.map((step) => `- ${step}\n`).join('')}`);
  return 0;
}
