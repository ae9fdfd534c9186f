import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScanError } from '../../model/error.js';
import { COMMIT_ID } from '../../model/history.js';
import { headOf, remoteOf } from './git-facts.js';
import { parseRemote } from './remote.js';

/** This module runs from dist/chunks. */
const PACKAGE_FOLDER = join(__dirname, '..', '..');

/** Where mcpolint itself can be fetched from. */
export interface Origin {
  repository?: string;
  commit?: string;
}

async function ofCheckout(home: string): Promise<Origin> {
  return { repository: await remoteOf(home), commit: await headOf(home) };
}

/** npm records the URL and commit of a git dependency beside it. */
function ofInstallation(home: string): Origin {
  const lockfile = join(dirname(home), '.package-lock.json');
  const lock = existsSync(lockfile)
    ? (JSON.parse(readFileSync(lockfile, 'utf8')) as { packages?: Record<string, { resolved?: string }> })
    : {};
  const [, repository, commit] =
    /^git\+(.*)#(\w+)$/.exec(lock.packages?.['node_modules/mcpolint']?.resolved ?? '') ?? [];
  return { repository, commit };
}

/** An address that others can use: not a local path, and without credentials. */
function shareable(repository: string | undefined): string | undefined {
  return parseRemote(repository)?.address;
}

/** `OWNER/NAME`, if the address is that of a repository on github.com. */
export function gitHubNameOf(repository: string | undefined): string | undefined {
  return /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)$/.exec(shareable(repository) ?? '')?.[1];
}

/** `home` is the folder of mcpolint's own package. */
async function findOrigin(home: string): Promise<Origin> {
  const { repository, commit } = existsSync(join(home, '.git')) ? await ofCheckout(home) : ofInstallation(home);
  return { repository: shareable(repository), commit };
}

/** Where the hook and the workflow are to get mcpolint from: as the options say, or else where this copy came from. */
export async function chooseOrigin({ repository, commit }: Origin): Promise<Origin> {
  const own = await findOrigin(PACKAGE_FOLDER);
  const withoutLogin = repository?.replace(/^(https?:\/\/)[^/]*@/, '$1');
  const origin = { repository: withoutLogin ?? own.repository, commit: commit ?? own.commit };
  const isChosen = repository !== undefined || commit !== undefined;
  if (isChosen && !COMMIT_ID.test(origin.commit ?? '')) {
    throw new ScanError('--commit needs the full id of a commit of mcpolint');
  }
  return origin;
}
