import { join, posix } from 'node:path';
import ts from 'typescript';

/** The type declarations that src/index.ts needs, as [path in dist/, text]. */
export function declarationFiles(root) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const files = new Map();
  const pending = new Set(['index']);
  for (const module of pending) {
    program.emit(program.getSourceFile(join(root, 'src', `${module}.ts`)), (_, text) => {
      files.set(join('types', `${module}.d.ts`), text);
      for (const [, path] of text.matchAll(/from '(\.[^']*)\.js'/g))
        pending.add(posix.join(posix.dirname(module), path));
    });
  }
  return files;
}
