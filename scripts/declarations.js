import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';

const DECLARATIONS_ONLY = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly'];

/** The type declarations that src/index.ts needs, as [path in dist/, text]. */
export function declarationFiles(root) {
  using emitted = mkdtempDisposableSync(join(tmpdir(), 'mcpolint-types-'));
  const compiler = join(root, 'node_modules/@typescript/native/bin/tsc');
  execFileSync(process.execPath, [compiler, ...DECLARATIONS_ONLY, '--outDir', emitted.path], {
    cwd: root,
    stdio: 'inherit',
  });

  const files = new Map();
  const pending = new Set(['index']);
  for (const module of pending) {
    const text = readFileSync(join(emitted.path, 'src', `${module}.d.ts`), 'utf8');
    files.set(join('types', `${module}.d.ts`), text);
    for (const [, path] of text.matchAll(/from '(\.[^']*)\.js'/g)) pending.add(posix.join(posix.dirname(module), path));
  }
  return files;
}
