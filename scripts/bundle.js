// Writes dist/: the command, the Action and the library, with all that they need. With --check it compares instead.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build, rolldown } from 'rolldown';
import { declarationFiles } from './declarations.js';
import { generatedModulesInChunks, VALIDATOR_CHUNK } from './generated-modules.js';
import { licenceNotices } from './licences.js';
import { precomputedModules } from './precomputed-modules.js';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

const ENTRY_POINTS = {
  'chunks/command': 'src/cli/main.ts',
  action: 'src/action/main.ts',
  index: 'src/index.ts',
};

/** Node pays for each file and each byte that it loads, so what every run needs is one chunk, and what every scan needs another. */
const CHUNKS = [
  {
    name: 'start',
    test: /src.(scan|report.formats|text.spelling|model.(version|finding))\.ts$/,
    priority: 3,
  },
  { name: 'core', test: /(rules|engine).index\.ts$/, priority: 2 },
];

/**
 * Unused modules are left out only if loading them is known to do nothing. @actions/core also holds an HTTP client and a
 * process runner, and jsonc-parser a formatter that fills a large table.
 */
const INERT_PACKAGES = /node_modules.(@actions|undici|tunnel|jsonc-parser)/;

const MANIFEST = join(root, 'package.json');

/** Of package.json the bundle holds only the version, so that it doesn't change with every dependency. */
const versionOnly = {
  name: 'version-only',
  transform: (text, id) => (id === MANIFEST ? JSON.stringify({ version: JSON.parse(text).version }) : undefined),
};

const EXPORT_GETTER =
  /^Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);$/gm;
const FIXED_BINDING = /^(?:const|(?:async )?function\*?) ([\w$]+)/gm;

/** rolldown exports through getters, in case a value changes. Each is a function to compile, and a call at every use. */
const plainExports = {
  name: 'plain-exports',
  renderChunk(code) {
    const fixed = new Set(Array.from(code.matchAll(FIXED_BINDING), ([, name]) => name));
    return code.replace(EXPORT_GETTER, (getter, key, name) => (fixed.has(name) ? `exports.${key} = ${name};` : getter));
  },
};

/** One character beyond Latin-1 doubles the memory that V8 reads a script from. */
function inAscii(code) {
  return code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** GitHub runs an Action on its own Node, and 24 is the newest that it offers. */
const TRANSFORM = { target: 'node24' };

/** Node starts CommonJS sooner than an ES module. */
const OUTPUT = { format: 'cjs', dynamicImportInCjs: false, minify: true, comments: false };

/** It loads the chunks through the code cache, so it is built apart and shares none of them. */
async function launcher() {
  const { output } = await build({
    cwd: root,
    input: { cli: 'src/cli/launch.ts' },
    platform: 'node',
    treeshake: { moduleSideEffects: false },
    transform: TRANSFORM,
    write: false,
    output: { ...OUTPUT, postBanner: '#!/usr/bin/env node' },
  });
  return output;
}

async function chunks() {
  const graph = await rolldown({
    cwd: root,
    input: ENTRY_POINTS,
    platform: 'node',
    external: [VALIDATOR_CHUNK],
    makeAbsoluteExternalsRelative: false,
    resolve: {
      mainFields: ['module', 'main'],
      // This is the same parser without its means to read files, which we don't use and every run would load.
      alias: { 'yargs-parser': join(root, 'node_modules/yargs-parser/browser.js') },
    },
    treeshake: { moduleSideEffects: (id, external) => !external && !INERT_PACKAGES.test(id) },
    transform: TRANSFORM,
    onLog(level, log, print) {
      // yargs uses `import.meta` to extend a configuration file, and we give it none.
      const isHarmless = log.code === 'EMPTY_IMPORT_META' && log.id.includes('apply-extends');
      if (!isHarmless) print(level, log);
    },
    plugins: [versionOnly, precomputedModules, generatedModulesInChunks, plainExports],
  });
  const { output } = await graph.generate({
    ...OUTPUT,
    chunkFileNames: 'chunks/[name].js',
    codeSplitting: { groups: CHUNKS },
  });
  return output;
}

async function bundle() {
  const output = [...(await launcher()), ...(await chunks())];
  const bundled = output.flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength > 0));
  return new Map([
    ...output.map(({ fileName, code }) => [join(fileName), inAscii(code)]),
    ...declarationFiles(root),
    ['package.json', '{ "type": "commonjs" }\n'],
    [
      'THIRD-PARTY-NOTICES.txt',
      licenceNotices(
        root,
        bundled.map((id) => relative(root, id).replaceAll('\\', '/')),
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
