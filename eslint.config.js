import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: each part may use only itself and the parts listed for it. */
const BASICS = ['limits', 'text', 'model'];
const MAY_IMPORT = {
  'src/limits': [],
  'src/text': ['limits'],
  'src/model': ['limits', 'text'],
  'src/document': BASICS,
  'src/source': [...BASICS, 'document'],
  'src/launch': BASICS,
  'src/clients': [...BASICS, 'document', 'launch'],
  'src/policy': BASICS,
  'src/secrets': [...BASICS, 'launch'],
  'src/config': [...BASICS, 'document'],
  rules: [...BASICS, 'policy', 'launch'],
  'src/engine': [...BASICS, 'document', 'source', 'clients', 'policy', 'secrets', 'config'],
  'src/report': BASICS,
  'src/cli': [...BASICS, 'source', 'engine', 'report', 'scan'],
  'src/action': [...BASICS, 'source', 'engine', 'report', 'scan'],
};

const PARTS = [...Object.keys(MAY_IMPORT).map((folder) => folder.replace('src/', '')), 'scan'];
const MAY_DO_IO = ['src/source', 'src/cli', 'src/action'];

function importBoundary([folder, allowed]) {
  const others = PARTS.filter((part) => !allowed.includes(part) && !folder.endsWith(part));
  const io = MAY_DO_IO.includes(folder) ? '' : '|^node:(fs|child_process|net|https?)';
  // A selector covers `import()` too, which no-restricted-imports doesn't.
  const source = `/^(\\.\\.\\u002F)+(src\\u002F)?(${others.join('|')})(\\u002F|\\.js$)${io}/`;
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)[source.value=${source}]`;
  const message = `${folder} may import only: ${allowed.join(', ') || 'itself'}.`;
  return { files: [`${folder}/**/*.ts`], rules: { 'no-restricted-syntax': ['error', { selector, message }] } };
}

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { 'import-sort': importSort },
    // One block: Node's modules, then packages, then our own files by path.
    rules: { 'import-sort/imports': ['error', { groups: [['^node:', '^[@\\w]', '^\\.']] }] },
  },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'rules/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(MAY_IMPORT).map(importBoundary),
);
