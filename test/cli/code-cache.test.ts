import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CLI, mcpolint, PROJECT, spawn } from '../support/cli.js';
import { cleanEnv, folder, link, repository, servers, stage, write } from '../support/repository.js';
import { denyEvil, docs, evil, SETTINGS } from '../support/samples.js';

const NOBODY = 65534;
const OFF = { NODE_DISABLE_COMPILE_CACHE: '1' };
const FAILING = { ...servers({ evil, 'zebra-crossing': docs }), [SETTINGS]: denyEvil };
const CACHES_IN_HOME = process.platform === 'darwin' ? 'Library/Caches' : '.cache';

/** Makes the command say, as it ends, how many chunks V8 took from the cache and how many it had to compile. */
const SPY = `
  const vm = require('node:vm');
  const counts = { cached: 0, compiled: 0 };
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args);
      counts[this.cachedDataRejected === false ? 'cached' : 'compiled']++;
    }
  };
  if (process.env.SEEMS_LONG) process.on('exit', () => (process.uptime = () => 3600));
  process.on('exit', () => require('node:fs').writeFileSync(__dirname + '/counts', JSON.stringify(counts)));`;

const everythingIn = (root: string) => fs.readdirSync(root, { recursive: true }).sort();

function setUp(cwd = folder(FAILING)) {
  const home = folder();
  const tools = folder({ 'spy.cjs': SPY });
  const env = { XDG_CACHE_HOME: home, NODE_OPTIONS: `--require ${join(tools, 'spy.cjs')}` };
  const files = () => fs.readdirSync(join(home, 'mcpolint')).map((name) => join(home, 'mcpolint', name));
  const run = (args: string[] = [], { cli = CLI, ...more }: Record<string, string> = {}) => ({
    result: spawn(process.execPath, [cli, ...args], cwd, { ...env, ...more }),
    ...(JSON.parse(fs.readFileSync(join(tools, 'counts'), 'utf8')) as { cached: number; compiled: number }),
  });
  return { cwd, home, env, files, run };
}

function installedCopy() {
  const dist = join(folder(), 'dist');
  fs.cpSync(`${PROJECT}dist`, dist, { recursive: true });
  return { cli: join(dist, 'cli.js') };
}

test('a second run compiles nothing, and gives the result of a run without a cache', () => {
  const { run, files } = setUp();
  const [off, first, second] = [run([], OFF), run(), run()];
  expect(off.result).toMatchObject({ code: 1, stderr: '' });
  expect(first).toMatchObject({ result: off.result, cached: 0 });
  expect(second).toEqual({ result: off.result, cached: first.compiled, compiled: 0 });
  expect(files().map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600]);
});

test('the cache holds no scanned text and no argument', () => {
  const { run, files, cwd } = setUp();
  expect(run(['servers', cwd]).result.stdout).toContain('zebra-crossing');
  const bytes = fs.readFileSync(files()[0]!);
  for (const text of ['zebra-crossing', cwd]) {
    expect([bytes.includes(text), bytes.includes(text, 0, 'utf16le')]).toEqual([false, false]);
  }
});

test('runs that do little leave the cache to grow, and it settles', () => {
  const { run, files, cwd } = setUp(repository(servers({ docs })));
  const sizeAfter = (args: string[]) => run(args) && fs.statSync(files()[0]!).size;
  const sizes = [sizeAfter(['--version']), sizeAfter(['--staged']), sizeAfter([])];
  stage(cwd, FAILING);
  sizes.push(sizeAfter(['--staged']));
  expect(new Set(sizes).size).toBe(sizes.length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(run().compiled).toBe(0);

  // The hour may turn once, and then the cache is written again.
  const writeTimes = [1, 2, 3, 4].map(() => run() && fs.statSync(files()[0]!).mtimeMs);
  expect(new Set(writeTimes).size).toBeLessThanOrEqual(2);
});

describe('a cache that is in doubt is passed over in silence', () => {
  const edit = (change: (bytes: Buffer) => Uint8Array) => (file: string) =>
    fs.writeFileSync(file, change(fs.readFileSync(file)));
  const moveAndLink = (path: string) => {
    const moved = join(folder(), 'moved');
    fs.renameSync(path, moved);
    fs.symlinkSync(moved, path);
  };
  const replaceWith = (make: (path: string) => unknown) => (file: string) => {
    fs.rmSync(file);
    make(file);
  };
  const SPOILERS: Record<string, (file: string) => void> = {
    'one bit is flipped': edit((bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte))),
    'it is cut short': edit((bytes) => bytes.subarray(0, -1)),
    'it is empty': edit(() => Buffer.alloc(0)),
    'it is zeroed': edit((bytes) => bytes.fill(0)),
    'its group can write it': (file) => fs.chmodSync(file, 0o620),
    'all can write it': (file) => fs.chmodSync(file, 0o602),
    'all can write its folder': (file) => fs.chmodSync(dirname(file), 0o777),
    'all can write the folder above': (file) => fs.chmodSync(dirname(dirname(file)), 0o1777),
    'it is a link': moveAndLink,
    'its folder is a link': (file) => moveAndLink(dirname(file)),
    'it has a second name': (file) => fs.linkSync(file, join(folder(), 'second')),
    'it is a folder': replaceWith(fs.mkdirSync),
    'it is a pipe': replaceWith((file) => spawn('mkfifo', ['-m', '600', file], '.')),
    ...(process.getuid?.() === 0 && {
      'another user owns it': (file: string) => fs.chownSync(file, NOBODY, NOBODY),
      'another user owns its folder': (file: string) => fs.chownSync(dirname(file), NOBODY, NOBODY),
    }),
  };

  test.for(Object.keys(SPOILERS))('%s', (name) => {
    const { run, files } = setUp();
    const { result } = run();
    SPOILERS[name]!(files()[0]!);
    expect(run()).toMatchObject({ result, cached: 0 });
    expect(files()).toHaveLength(1);
  });

  test('it was made by another installation', () => {
    const { run, files } = setUp();
    const { result } = run();
    const [own] = files();
    run([], installedCopy());
    fs.renameSync(
      files().find((file) => file !== own)!,
      own!,
    );
    expect(run()).toMatchObject({ result, cached: 0 });
    expect(run().compiled).toBe(0);
  });
});

test('an edit of the bundle that keeps its length and time takes effect', () => {
  const { run } = setUp();
  const copy = installedCopy();
  const chunk = join(dirname(copy.cli), 'chunks/command.js');
  fs.utimesSync(chunk, 1, 1);
  expect(run(['--wrong'], copy).result.stderr).toContain('unknown option');
  fs.writeFileSync(chunk, fs.readFileSync(chunk, 'utf8').replaceAll('unknown option', 'strange option'));
  fs.utimesSync(chunk, 1, 1);
  expect(run(['--wrong'], copy)).toMatchObject({ result: { stderr: expect.stringContaining('strange') }, compiled: 1 });
  expect(run(['--wrong'], copy).compiled).toBe(0);
});

test('a long run writes no cache', () => {
  const { run, files } = setUp();
  expect(run([], { SEEMS_LONG: '1' }).result.code).toBe(1);
  expect(files()).toEqual([]);
});

test('two installations keep a file each, and old files go', () => {
  const { run, files, home } = setUp();
  const copy = installedCopy();
  run();
  for (let age = 1; age <= 12; age++) {
    const old = join(home, 'mcpolint', age % 2 === 0 ? `${age}.v8` : `${age}.v8.123`);
    fs.writeFileSync(old, '');
    fs.utimesSync(old, age, age);
  }
  run([], copy);
  expect(files()).toHaveLength(8);
  expect([run().compiled, run([], copy).compiled]).toEqual([0, 0]);
});

test('runs at the same time leave one whole file', async () => {
  const { run, files, cwd, env } = setUp(folder(servers({ docs })));
  const start = () => promisify(execFile)(process.execPath, [CLI], { cwd, env: { ...cleanEnv, ...env } });
  const outputs = await Promise.all(Array.from({ length: 5 }, start));
  const { result, compiled } = run();
  expect(outputs).toEqual(outputs.map(() => ({ stdout: result.stdout, stderr: '' })));
  expect([compiled, files().length]).toEqual([0, 1]);
});

test('a write that is cut short leaves nothing', () => {
  const { run, files, cwd, env } = setUp();
  const { result } = run([], OFF);
  expect(spawn('sh', ['-c', 'ulimit -f 8; exec "$0" "$1"', process.execPath, CLI], cwd, env)).toEqual(result);
  expect(files()).toEqual([]);
});

describe('where the cache lies', () => {
  test.for(['', 'relative'])('in the home folder, when XDG_CACHE_HOME is "%s"', (XDG_CACHE_HOME) => {
    const [cwd, HOME] = [folder(), folder({ 'Library/note': '' })];
    mcpolint(cwd, [], { HOME, XDG_CACHE_HOME });
    expect(fs.readdirSync(join(HOME, CACHES_IN_HOME, 'mcpolint'))).toHaveLength(1);
    expect(everythingIn(cwd)).toEqual([]);
  });

  test('nowhere, when it is turned off, and for the library and the Action', () => {
    const { run, home, cwd, env } = setUp(repository(servers({ docs })));
    run([], OFF);
    const library = spawn(process.execPath, ['-e', 'require(process.argv[1]).scan()', `${PROJECT}dist`], cwd, env);
    const action = spawn(process.execPath, [`${PROJECT}dist/action.js`], cwd, { ...env, GITHUB_WORKSPACE: cwd });
    expect([library.code, action.code, everythingIn(home)]).toEqual([0, 0, []]);
  });

  test('nowhere, when the home folder is shared, missing or a file', () => {
    const [cwd, root] = [folder(), folder({ file: '', 'shared/Library/note': '' })];
    for (const name of ['shared', 'shared/Library']) fs.chmodSync(join(root, name), 0o1777);
    const before = everythingIn(root);
    for (const name of ['shared', 'missing', 'file']) {
      expect(mcpolint(cwd, [], { HOME: join(root, name), XDG_CACHE_HOME: '' })).toEqual(mcpolint(cwd, [], OFF));
    }
    expect(everythingIn(root)).toEqual(before);
  });

  test.for(['HOME', 'XDG_CACHE_HOME'])('never in what is scanned, or in any checkout, wherever %s points', (name) => {
    const [checkout, plain, elsewhere] = [repository(FAILING), folder(FAILING), folder()];
    write(elsewhere, { 'to-plain': link(plain) });
    const runs: [home: string, cwd: string, ...args: string[]][] = [
      [checkout, checkout],
      [checkout, plain],
      [plain, plain],
      [plain, checkout, plain],
      [plain, checkout, join(plain, SETTINGS)],
      [join(elsewhere, 'to-plain'), plain],
    ];
    const before = [checkout, plain].map(everythingIn);
    for (const [home, cwd, ...args] of runs) {
      expect(mcpolint(cwd, args, { XDG_CACHE_HOME: '', [name]: home }).stderr).toBe('');
    }
    expect([checkout, plain].map(everythingIn)).toEqual(before);
  });

  test('a valid cache that lies in a repository is not read', () => {
    const { run, home } = setUp();
    const { result } = run();
    const checkout = repository();
    fs.renameSync(home, join(checkout, 'caches'));
    expect(run([], { XDG_CACHE_HOME: join(checkout, 'caches') })).toEqual({ result, cached: 0, compiled: 0 });
  });
});

test.for([
  ['sandbox', { enabled: 'yes' }],
  ['hooks', { PreToolUse: [{ hooks: 3 }] }],
  ['blockedMarketplaces', 3],
  ['strictKnownMarketplaces', 3],
] as const)('the validator of "%s", which is a chunk of its own, loads with and without the cache', ([key, value]) => {
  const { run } = setUp(folder({ [SETTINGS]: { [key]: value } }));
  const { result } = run([], OFF);
  expect(result.stdout).toMatch(new RegExp(`"${key}[^"]*" must be`));
  expect([run().result, run().result]).toEqual([result, result]);
});
