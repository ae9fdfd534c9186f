// Runs each `NAME.precomputed.ts` while bundling, and puts the values that it exports in its place.
import { isDeepStrictEqual } from 'node:util';
import { build } from 'rolldown';
import { generatedModules } from './generated-modules.js';

async function exportsOf(path) {
  const { output } = await build({
    input: path,
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    write: false,
    plugins: [generatedModules],
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

function declarationOf([name, value]) {
  const json = JSON.stringify(value);
  if (!isDeepStrictEqual(JSON.parse(json ?? 'null'), value)) throw new Error(`${name} can't be written as JSON.`);
  return `export const ${name} = ${json};`;
}

export const precomputedModules = {
  name: 'precomputed-modules',
  async load(id) {
    if (!id.endsWith('.precomputed.ts')) return undefined;
    const values = await exportsOf(id);
    return Object.entries(values).map(declarationOf).join('\n');
  },
};
