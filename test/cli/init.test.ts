import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { isInstalled, mcpolint, spawn } from '../support/cli.js';
import { folder, git, link, repository } from '../support/repository.js';

const WORKFLOW = '.github/workflows/mcpolint.yml';
const HOOKS = '.pre-commit-config.yaml';
const COMMIT = '1234567890'.repeat(4);
const INIT = ['init', '--repository', 'https://github.com/example/mcpolint', '--commit', COMMIT];
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

test('writes a configuration that opens, a pinned hook and a least-privilege workflow', () => {
  const cwd = repository({});
  git(cwd, 'branch', '-m', 'trunk');
  expect(mcpolint(cwd, INIT).code).toBe(0);
  expect(mcpolint(cwd).code).toBe(0);
  expect(parse(read(cwd, HOOKS)).repos).toEqual([{ repo: INIT[2], rev: COMMIT, hooks: [{ id: 'mcpolint' }] }]);
  const { on, permissions, jobs } = parse(read(cwd, WORKFLOW));
  expect([on.push.branches, permissions]).toEqual([['trunk'], {}]);
  expect(jobs.mcpolint.steps).toMatchObject([
    { with: { 'fetch-depth': 2, 'persist-credentials': false } },
    { uses: `example/mcpolint@${COMMIT}` },
    { uses: expect.stringContaining('upload-sarif@'), if: expect.stringContaining('!cancelled()') },
  ]);
});

test('credentials in the URL are left out', () => {
  const cwd = repository({});
  mcpolint(cwd, ['init', '--repository', 'https://me:word@github.com/example/mcpolint', '--commit', COMMIT]);
  expect(parse(read(cwd, HOOKS)).repos[0].repo).toBe(INIT[2]);
});

test('overwrites nothing, and writes through no link', () => {
  const outside = folder();
  const cwd = repository({ '.mcpolint.json': '{ }', [HOOKS]: 'repos: []\n', '.github': link(outside) });
  expect(mcpolint(cwd, INIT).stdout).toContain('- id: mcpolint');
  expect([read(cwd, '.mcpolint.json'), read(cwd, HOOKS), readdirSync(outside)]).toEqual(['{ }', 'repos: []\n', []]);
});

test.for([['actionlint'], ['zizmor', '--offline', '--persona=pedantic']])(
  'the workflow passes %s',
  ([linter, ...flags], { skip }) => {
    skip(!isInstalled(linter), `${linter} is not installed`);
    for (const args of [INIT, ['init']]) {
      const cwd = repository({});
      mcpolint(cwd, args);
      expect(spawn(linter, [...flags, WORKFLOW], cwd)).toMatchObject({ code: 0 });
    }
  },
);
