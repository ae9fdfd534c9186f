import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Git } from '../../source/git.js';

/** Where mcpolint itself can be fetched from. */
export interface Origin {
  repository?: string;
  commit?: string;
}

async function ofCheckout(home: string): Promise<Origin> {
  const git = new Git(home);
  return {
    repository: await git.lookUp('config', '--get', 'remote.origin.url'),
    commit: await git.lookUp('rev-parse', '--verify', '--quiet', 'HEAD'),
  };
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

/** `https://HOST/PATH`, `ssh://HOST/PATH` or `USER@HOST:PATH`, each with or without a login and `.git`. */
const REMOTE_URL = /^(?:(?:https|ssh):\/\/(?:[^/]*@)?|[\w-]+@)([\w.-]+)[:/]([\w./-]+?)(?:\.git)?\/?$/;

/** An address that others can use: not a local path, and without credentials. */
function shareable(repository: string | undefined): string | undefined {
  const [, host, path] = REMOTE_URL.exec(repository ?? '') ?? [];
  return host && `https://${host}/${path}`;
}

/** `home` is the folder of mcpolint's own package. */
export async function findOrigin(home: string): Promise<Origin> {
  const { repository, commit } = existsSync(join(home, '.git')) ? await ofCheckout(home) : ofInstallation(home);
  return { repository: shareable(repository), commit };
}
