import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Git } from '../../source/git.js';

/** Where mcpolint itself can be fetched from. */
export interface Origin {
  repository?: string;
  commit?: string;
}

function ofCheckout(home: string): Origin {
  const git = new Git(home);
  const answer = (...args: string[]): string | undefined => git.ask(...args).output.trim() || undefined;
  return {
    repository: answer('config', '--get', 'remote.origin.url'),
    commit: answer('rev-parse', '--verify', '--quiet', 'HEAD'),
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

/** An address that others can use: not a local path, and without credentials. */
function shareable(repository: string | undefined): string | undefined {
  const [, host, path] =
    /^(?:(?:https|ssh):\/\/(?:[^/]*@)?|[\w-]+@)([\w.-]+)[:/]([\w./-]+?)(?:\.git)?\/?$/.exec(repository ?? '') ?? [];
  return host && `https://${host}/${path}`;
}

/** `home` is the folder of mcpolint's own package. */
export function findOrigin(home: string): Origin {
  const { repository, commit } = existsSync(join(home, '.git')) ? ofCheckout(home) : ofInstallation(home);
  return { repository: shareable(repository), commit };
}
