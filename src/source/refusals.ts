// The reasons for which a path's content is unknown, before any parser has seen it.
import type { Entry, Submodule } from './tree.js';

function refused(path: string, cause: string, remedy: string, stamp: string): Entry {
  return { kind: 'refused', path, refusal: { cause, remedy, stamp } };
}

/** For content that can't be told from other content: it never counts as what the base had. */
export function uniqueStamp(): string {
  return String(Math.random());
}

export function refusedLink(path: string, problem: 'outside' | 'broken', target: string): Entry {
  const cause =
    problem === 'outside' ? 'it is a link that leaves the repository' : 'it is a link that leads to no file';
  return refused(path, cause, 'Commit the file itself, or a link to a file inside the repository.', target);
}

export function refusedSpecial(path: string): Entry {
  return refused(path, 'it is a pipe or a device, not a regular file', 'Replace it with a regular file.', '');
}

const COMMIT_OR_EXCLUDE = 'Commit the files here, or scan them where they are kept and exclude this path.';

export function refusedFolder(path: string): Entry {
  const cause = 'it is a repository of its own, or leads to a folder whose files are not in this one';
  return refused(path, cause, COMMIT_OR_EXCLUDE, uniqueStamp());
}

export function refusedSubmodule(path: string, submodule: Submodule): Entry {
  const cause = path === submodule.path ? 'it is a submodule' : 'it leads into a submodule';
  return refused(path, cause, COMMIT_OR_EXCLUDE, `${submodule.commit} ${submodule.pathInside}`);
}

export function refusedPolicySubmodule(path: string): Entry {
  const cause = "it is a submodule that holds policy and moves to another commit, so the base's policy is unknown";
  const remedy = 'Review the new policy, and merge it on its own with --trust-policy-changes.';
  return refused(path, cause, remedy, uniqueStamp());
}

export function refusedUnreadableFolder(path: string): Entry {
  const cause = 'it is a folder that could not be opened';
  return refused(path, cause, 'Make it readable, or have git ignore it.', uniqueStamp());
}

export function refusedOverLimit(path: string, limit: string, remedy: string): Entry {
  return refused(path, limit, remedy, uniqueStamp());
}
