import { projectOf } from '../../model/capability.js';
import { isManaged, type Server } from '../../model/server.js';
import { inFolder } from '../../text/paths.js';
import { visible } from '../../text/wording.js';
import type { CheckedRepository } from './repository.js';

function answersToLocalSettings(server: Server): boolean {
  return server.scope !== 'other-client' && !isManaged(server) && server.verdict.status !== 'invalid';
}

/** Claude Code reads a `settings.local.json` that git ignores, and a scan doesn't. The root's applies in every project. */
export function noticesOfIgnoredSettings({ repository, inScope }: CheckedRepository): string[] {
  const affected = repository.servers.filter((server) => answersToLocalSettings(server) && inScope(server.file));
  if (affected.length === 0) return [];
  return [...new Set(['', ...affected.map(projectOf)])]
    .map((folder) => inFolder(folder, '.claude/settings.local.json'))
    .filter((path) => repository.hasIgnoredFile?.(path))
    .map((path) => `${visible(path)} is ignored by git and could change these statuses; name it as well to apply it.`);
}
