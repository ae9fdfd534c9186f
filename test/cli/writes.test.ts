import { execFile } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CLI, mcpolint, spawn } from '../support/cli.js';
import { cleanEnv, folder, git, http, link, repository, servers } from '../support/repository.js';
import { CONFIG, docs } from '../support/samples.js';

const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');
const many = (count: number, entry: object) =>
  servers(Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}`, entry])));
const untyped = { url: docs.url };

/** A limit on the size of files cuts a write short, as a full disk does, and needs no root. */
const withLittleRoom = (cwd: string, words: string, blocks = 1) =>
  spawn('sh', ['-c', `ulimit -f ${blocks}; exec "$0" "$1" ${words}`, process.execPath, CLI], cwd);

describe('a write that is cut short', () => {
  test.for([
    ['--fix', '.mcp.json'],
    ['approve', CONFIG],
    ['--sarif old.txt', 'old.txt'],
    ['--output old.txt', 'old.txt'],
    ['servers --output old.txt', 'old.txt'],
  ])('%s exits 2 and leaves %s as it was', ([words, name]) => {
    const distinct = Array.from({ length: 50 }, (_, at) => [`s${at}`, { url: `${docs.url}/${at}` }]);
    const cwd = repository({ ...servers(Object.fromEntries(distinct)), [CONFIG]: { rules: {} }, 'old.txt': 'old' });
    const run = withLittleRoom(cwd, words);
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(`cannot write ${name}`) });
    expect(run.all).not.toMatch(/Made|Recorded/);
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });

  test('init leaves no part of a file', () => {
    const cwd = repository({});
    expect(withLittleRoom(cwd, 'init', 0).code).toBe(2);
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });

  test('a result that is redirected to a file exits 2', () => {
    const run = withLittleRoom(repository(many(50, docs)), '--format sarif > out.sarif');
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot write the result') });
  });
});

test.for([
  [['--fix'], '.mcp.json'],
  [['approve'], CONFIG],
  [['--sarif', 'old.txt'], 'old.txt'],
] as const)('%j refuses a read-only %s', ([args, name]) => {
  const cwd = repository({ ...many(1, untyped), [CONFIG]: {}, 'old.txt': 'old' });
  chmodSync(join(cwd, name), 0o444);
  expect(mcpolint(cwd, [...args])).toMatchObject({ code: 2, stderr: expect.stringContaining('it is read-only') });
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});

describe('approvals', () => {
  test('runs at once are all recorded', async () => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f'];
    const cwd = repository(servers(Object.fromEntries(names.map((name) => [name, http(`${docs.url}/${name}`)]))));
    const run = promisify(execFile);
    await Promise.all(names.map((name) => run(process.execPath, [CLI, 'approve', name], { cwd, env: cleanEnv })));
    expect(Object.keys(JSON.parse(read(cwd, CONFIG)).approved['.mcp.json']).sort()).toEqual(names);
    expect(readdirSync(cwd).sort()).toEqual(['.git', '.mcp.json', CONFIG]);
  });

  test('a lock that was left behind is named', () => {
    const cwd = folder({ ...servers({ docs }), [`${CONFIG}.mcpolint-lock`]: '' });
    expect(mcpolint(cwd, ['approve'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`delete ${CONFIG}.mcpolint-lock`),
    });
  });

  test('none is written to a file that git would ignore', () => {
    const cwd = repository({ ...servers({ docs }), '.gitignore': CONFIG });
    expect(mcpolint(cwd, ['approve'])).toMatchObject({ code: 2, stderr: expect.stringContaining('git ignores it') });
    expect(existsSync(join(cwd, CONFIG))).toBe(false);
  });
});

describe('an output path with a link in it', () => {
  test.for([
    [repository, '--sarif', 'reports/m.sarif'],
    [repository, '--output', 'reports/new/m.txt'],
    [repository, '--sarif', 'inner/m.sarif'],
    [folder, '--sarif', 'reports/m.sarif'],
  ] as const)('does not lead out of the repository (%#)', ([make, option, path]) => {
    const outside = folder();
    const cwd = make({ ...servers({ docs }), reports: link(outside), inner: link('reports') });
    expect(mcpolint(cwd, [option, path])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is a link that leaves the repository'),
    });
    expect(readdirSync(outside)).toEqual([]);
  });

  test("does not lead into git's own folder", () => {
    const cwd = repository({ reports: link('.git') });
    expect(mcpolint(cwd, ['--sarif', 'reports/config']).code).toBe(2);
    expect(read(cwd, '.git/config')).toContain('[core]');
  });

  test('may stay inside the repository', () => {
    const cwd = repository({ reports: link('out'), 'out/.keep': '' });
    expect(mcpolint(cwd, ['--sarif', 'reports/m.sarif']).code).toBe(0);
    expect(read(cwd, 'out/m.sarif')).toContain('2.1.0');
  });

  test("is followed where the link is the user's own", () => {
    const own = folder({ 'real.sarif': '', 'm.sarif': link('real.sarif') });
    expect(mcpolint(repository({}), ['--sarif', join(own, 'm.sarif')]).code).toBe(0);
    expect([lstatSync(join(own, 'm.sarif')).isSymbolicLink(), read(own, 'real.sarif')]).toEqual([
      true,
      expect.stringContaining('2.1.0'),
    ]);
  });
});

test('standard output can be named as the output file', () => {
  const cwd = folder({ log: 'earlier\n' });
  spawn('sh', ['-c', '"$0" "$1" --format json --output /dev/stdout >> log', process.execPath, CLI], cwd);
  expect(read(cwd, 'log')).toMatch(/^earlier\n\{\n {2}"findings"/);
});
