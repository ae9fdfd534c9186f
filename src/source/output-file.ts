import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { accessing, findGitRoot, linkStatus } from './disk.js';

/** Writes a result. A link at that path in a repository may be a stranger's, so it is replaced and not followed. */
export function saveOutput(path: string, text: string): void {
  const folder = dirname(resolve(path));
  accessing('write', path, () => {
    mkdirSync(folder, { recursive: true });
    if (linkStatus(path)?.isSymbolicLink() && findGitRoot(folder)) rmSync(path);
    writeFileSync(path, text);
  });
}
