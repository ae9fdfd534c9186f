import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './cli.js';
import { commit, repository } from './repository.js';

const SHIPPED = [
  'package.json',
  'package-lock.json',
  'dist',
  'action.yml',
  'mcpolint.schema.json',
  '.pre-commit-hooks.yaml',
];

/** A git repository with what an installation uses, as it stands in the work tree. */
export function packageCopy() {
  const root = repository();
  for (const name of SHIPPED) cpSync(join(PROJECT, name), join(root, name), { recursive: true });
  return { root, url: `file://${root}`, rev: commit(root) };
}
