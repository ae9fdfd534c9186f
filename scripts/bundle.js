// Writes dist/: the command, the Action and the library, each self-contained. With --check it compares instead.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { declarationFiles } from './declarations.js';
import { RULE_PAGES, rulePagesModule, VALIDATOR_SUFFIX, validatorModule } from './generated-modules.js';
import { licenceNotices } from './licences.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

const ENTRY_POINTS = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', index: 'src/index.ts' };

/** Most runs need none of these, and Node pays for each byte of a file that it loads. */
const LAZY = {
  chalk: "export { Chalk } from 'chalk'",
  diff: "export { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'",
  minimatch: "export { Minimatch } from 'minimatch/raw'",
  'packageurl-js': "module.exports = require('packageurl-js')",
  'toml-eslint-parser': "export { ParseError, parseTOML } from 'toml-eslint-parser'",
  'write-file-atomic': "module.exports = require('write-file-atomic')",
  yaml: "module.exports = require('yaml')",
  'yargs/yargs': "module.exports = require('yargs/yargs')",
  [RULE_PAGES]: rulePagesModule().replace('export default', 'module.exports ='),
};

const chunkName = (name) => `chunks/${name.replace(/^virtual:|\/.*/, '')}.js`;

const plugin = {
  name: 'mcpolint',
  setup(esbuild) {
    esbuild.onResolve({ filter: /.*/ }, async ({ path, resolveDir, importer, kind, pluginData }) => {
      if (Object.hasOwn(LAZY, path)) return { path: `./${chunkName(path)}`, external: true };
      if (path.endsWith(VALIDATOR_SUFFIX)) {
        return {
          path: relative(root, resolve(resolveDir, path.slice(0, -VALIDATOR_SUFFIX.length))),
          namespace: 'validator',
        };
      }
      // @actions/core also holds an HTTP client and a process runner, which go only if they are known to be inert.
      if (!importer.includes('@actions') || pluginData) return undefined;
      return { ...(await esbuild.resolve(path, { resolveDir, kind, pluginData: true })), sideEffects: false };
    });
    esbuild.onLoad({ filter: /.*/, namespace: 'validator' }, ({ path }) => ({
      contents: validatorModule(join(root, path)),
      resolveDir: root,
    }));
    // Only the version, so that the bundle doesn't change with every dependency.
    esbuild.onLoad({ filter: /package\.json$/ }, ({ path }) => ({
      contents: JSON.stringify({ version: JSON.parse(readFileSync(path, 'utf8')).version }),
      loader: 'json',
    }));
  },
};

// CommonJS, because Node starts it sooner than an ES module.
const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minify: true,
  lineLimit: 500,
  legalComments: 'none',
  metafile: true,
  write: false,
};

async function bundle() {
  const builds = await Promise.all([
    ...Object.entries(ENTRY_POINTS).map(([name, entry]) =>
      build({
        ...shared,
        entryPoints: [entry],
        outfile: join(dist, `${name}.js`),
        mainFields: ['module', 'main'],
        alias: { 'yargs-parser': join(root, 'node_modules/yargs-parser/build/index.cjs') },
        banner: name === 'cli' ? { js: '#!/usr/bin/env node' } : {},
        plugins: [plugin],
      }),
    ),
    ...Object.entries(LAZY).map(([name, contents]) =>
      build({ ...shared, stdin: { contents, resolveDir: root }, outfile: join(dist, chunkName(name)) }),
    ),
  ]);
  const bundled = builds.flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs)),
  );
  return new Map([
    ...builds.flatMap(({ outputFiles }) => outputFiles.map(({ path, text }) => [relative(dist, path), text])),
    ...declarationFiles(root),
    ['package.json', '{ "type": "commonjs" }\n'],
    [
      'THIRD-PARTY-NOTICES.txt',
      licenceNotices(
        root,
        bundled.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path),
      ),
    ],
  ]);
}

function staleFiles(files) {
  const present = existsSync(dist)
    ? readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    : [];
  const committed = new Map(
    present.map(({ parentPath, name }) => [
      relative(dist, join(parentPath, name)),
      readFileSync(join(parentPath, name), 'utf8'),
    ]),
  );
  return [...new Set([...files.keys(), ...committed.keys()])].filter((name) => files.get(name) !== committed.get(name));
}

const files = await bundle();
if (process.argv.includes('--check')) {
  const stale = staleFiles(files);
  console.log(stale.length > 0 ? `dist/ is stale (${stale.join(', ')}): run "npm run bundle".` : 'dist/ is current.');
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  rmSync(dist, { recursive: true, force: true });
  for (const [name, text] of files) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), text);
  }
  chmodSync(join(dist, 'cli.js'), 0o755);
}
