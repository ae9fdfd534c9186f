// Runs the bundle's chunks from V8's bytecode, which one file in the user's cache folder keeps between runs.
// What is read from there is run, so any doubt about the folder or the file means that it is not used.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { findGitRoot, foldersAbove } from '../source/disk.js';

interface Cache {
  /** By chunk. V8 checks only a source's length, so the bytecode comes with the source's checksum. */
  code: Map<string, { sourceSum: number; bytecode: Buffer }>;
  /** The kinds of run that last added to it. */
  runs: number[];
}

const WRITABLE_BY_ALL = 0o002;
const OPEN_TO_OTHERS = 0o077;
const CHECKSUM_BYTES = 4;
const MOST_FILES = 8;
const MOST_RUNS = 32;
/** In multiples of Node's own start-up. A scan of hundreds of projects takes longer, and a change to one does not. */
const LONG_RUN = 25;
const HOUR_MS = 3_600_000;

/** A cache is never worth a failure, or a word. */
function quietly<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** Windows has no such owners and modes. There a user's profile is private from the start. */
function isOwnAndNot(permissions: number, { uid, mode }: Stats): boolean {
  return process.getuid === undefined || (uid === process.getuid() && (mode & permissions) === 0);
}

function platformCacheHome(): string {
  const { LOCALAPPDATA = '', HOME = '' } = process.env;
  if (process.platform === 'win32') return LOCALAPPDATA;
  return join(HOME, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** Outside git, a scan of a file, or of a folder such as `.claude`, reads the project around it too. */
function projectAround(path: string): string {
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  return realpathSync.native(foldersAbove(folder).find((above) => !basename(above).startsWith('.')) ?? folder);
}

/** Our own folder among the user's caches, made if need be. */
function cacheFolder(argv: string[]): string | undefined {
  const { XDG_CACHE_HOME = '' } = process.env;
  const home = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : platformCacheHome();
  if (!isAbsolute(home)) return undefined;
  const parent = realpathSync.native(dirname(home));
  const nearest = existsSync(home) ? realpathSync.native(home) : parent;
  // A private folder that XDG_CACHE_HOME names may lie anywhere, but a HOME that all can write is a temporary folder.
  const holders = home === XDG_CACHE_HOME ? [nearest] : [parent, nearest];
  if (!holders.every((holder) => isOwnAndNot(WRITABLE_BY_ALL, statSync(holder)))) return undefined;

  // The arguments have not been parsed yet, so each word that names something counts as a path to scan.
  const named = ['.', ...argv].map((word) => resolve(word)).filter(existsSync);
  const projects = new Set(named.map(projectAround));
  const isInProject = (folder: string): boolean =>
    findGitRoot(folder) !== undefined || foldersAbove(folder).some((above) => projects.has(above));
  const folder = join(home, 'mcpolint');
  const realFolder = quietly(() => realpathSync.native(folder)) ?? nearest;
  if (isInProject(parent) || isInProject(realFolder)) return undefined;

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const status = lstatSync(folder);
  return status.isDirectory() && isOwnAndNot(OPEN_TO_OTHERS, status) ? folder : undefined;
}

/** V8 trusts bytecode blindly, so the file has a checksum. That starts from the set-up, and so fits no other. */
function readCache(file: string, setUp: number): Cache | undefined {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const status = fstatSync(descriptor);
    if (!status.isFile() || status.nlink !== 1 || !isOwnAndNot(OPEN_TO_OTHERS, status)) return undefined;
    const bytes = readFileSync(descriptor);
    const body = bytes.subarray(CHECKSUM_BYTES);
    return bytes.readUInt32LE() === crc32(body, setUp) ? (deserialize(body) as Cache) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function writeCache(file: string, setUp: number, cache: Cache): void {
  const draft = `${file}.${process.pid}`;
  const body = serialize(cache);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(body, setUp));
  try {
    writeFileSync(draft, Buffer.concat([checksum, body]), { flag: 'wx', mode: 0o600 });
    renameSync(draft, file);
  } catch {
    unlinkSync(draft);
  }
}

function removeOldestIn(folder: string): void {
  const files = readdirSync(folder).flatMap((name) => (/^\d+\.v8(\.\d+)?$/.test(name) ? join(folder, name) : []));
  const newestFirst = files.sort((a, b) => lstatSync(b).mtimeMs - lstatSync(a).mtimeMs);
  for (const file of newestFirst.slice(MOST_FILES)) unlinkSync(file);
}

/**
 * V8 compiles a function when it is first called, so a run adds only what it used. Runs that differ in their options,
 * chunks or outcome use other functions. So do other inputs, for whose sake each kind of run adds again every hour.
 */
function kindOfRun(argv: string[], sourceSums: number[], exitCode: number): number {
  const options = argv.flatMap((word) => /^--[a-z-]+/.exec(word) ?? []);
  return crc32([...options, ...sourceSums, exitCode, Math.floor(Date.now() / HOUR_MS)].join());
}

/** Runs a chunk, and those that it asks for, as `nodeRequire` would. */
export function runThroughCache(entry: string, argv: string[], nodeRequire: NodeJS.Require): unknown {
  const startUpTime = process.uptime();
  const isOn = process.env.NODE_DISABLE_COMPILE_CACHE === undefined;
  const folder = isOn ? quietly(() => cacheFolder(argv)) : undefined;
  if (folder === undefined) return nodeRequire(entry);

  // Each installation, Node and set of flags has a file of its own. An upgrade in place takes over the old one.
  const { version, versions, arch, execPath, execArgv, env } = process;
  const setUp = crc32([entry, version, versions.v8, arch, execPath, ...execArgv, env.NODE_OPTIONS].join('\0'));
  const file = join(folder, `${setUp}.v8`);
  const { code, runs }: Cache = quietly(() => readCache(file, setUp)) ?? { code: new Map(), runs: [] };
  const loaded = new Map<string, { script: Script; sourceSum: number; module: { exports: object } }>();

  function load(path: string): object {
    const known = loaded.get(path);
    if (known) return known.module.exports;
    const source = readFileSync(path);
    const sourceSum = crc32(source);
    const cachedData = code.get(path)?.sourceSum === sourceSum ? code.get(path)?.bytecode : undefined;
    const wrapped = `(function(exports,require,module,__filename,__dirname){${source.toString()}\n})`;
    const script = new Script(wrapped, { filename: path, cachedData });
    if (!cachedData || script.cachedDataRejected) code.delete(path);
    const module = { exports: {} };
    loaded.set(path, { script, sourceSum, module });
    const require = (id: string): unknown => (id.startsWith('.') ? load(join(dirname(path), id)) : nodeRequire(id));
    const run = script.runInThisContext() as (...parameters: unknown[]) => void;
    run.call(module.exports, module.exports, Object.assign(require, nodeRequire), module, path, dirname(path));
    return module.exports;
  }

  function save(exitCode: number): void {
    const sourceSums = Array.from(loaded.values(), ({ sourceSum }) => sourceSum);
    const run = kindOfRun(argv, sourceSums, exitCode);
    if (runs.includes(run) && [...loaded.keys()].every((path) => code.has(path))) return;
    // Bytecode records which functions were hot, and every later run would then spend time on compiling those further.
    if (process.uptime() > LONG_RUN * startUpTime) return;
    accessSync(dirname(file), constants.W_OK);
    for (const path of code.keys()) if (!existsSync(path)) code.delete(path);
    for (const [path, { script, sourceSum }] of loaded) {
      const bytecode = script.createCachedData();
      // In a long run V8 drops the bytecode that it has not used for a while.
      if (bytecode.length > (code.get(path)?.bytecode.length ?? 0)) code.set(path, { sourceSum, bytecode });
    }
    writeCache(file, setUp, { code, runs: [run, ...runs].slice(0, MOST_RUNS) });
    removeOldestIn(dirname(file));
  }

  process.on('exit', (exitCode) => quietly(() => save(exitCode)));
  return load(entry);
}
