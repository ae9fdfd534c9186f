import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scan, type ScanOptions } from '../../src/index.js';
import { evenIfIncomplete } from '../../src/model/error.js';
import { PROJECT } from '../support/cli.js';
import { addAndDelete, cloneOf, leak, leakyChange, secrets } from '../support/history.js';
import { commit, folder, git, repository, write } from '../support/repository.js';
import { CONFIG } from '../support/samples.js';

const waiving = (more = {}) => ({ waivers: [{ rule: 'hardcoded-secret', reason: 'Rotated', ...more }] });
const OTHER_COMMIT = 'abcdef0';

async function verdict(cwd: string, options: ScanOptions = { history: true }) {
  const { findings, summary } = (await evenIfIncomplete(scan({ cwd, ...options }))).result;
  const relevant = findings.filter(({ rule }) => rule === 'hardcoded-secret' || rule === 'stale-waiver');
  return [...relevant.map(({ level, rule }) => `${level} ${rule}`), ...Array(summary.waived).fill('waived')];
}

test.for<[string, (id: string) => object, string[]]>([
  ['the full id', (id) => waiving({ commit: id }), ['waived']],
  ['a short id in capitals', (id) => waiving({ commit: id.slice(0, 7).toUpperCase() }), ['waived']],
  ['no commit', () => waiving({ files: '.mcp.json', server: 'wiki', key: 'env.WIKI_TOKEN' }), ['waived']],
  ['another commit', () => waiving({ commit: OTHER_COMMIT }), ['error hardcoded-secret', 'warning stale-waiver']],
  ['another server', (id) => waiving({ commit: id, server: 'a' }), ['error hardcoded-secret', 'warning stale-waiver']],
  ['an exclusion', () => ({ exclude: ['.mcp.json'] }), []],
  ['a level', () => ({ rules: { 'hardcoded-secret': 'warning' } }), ['warning hardcoded-secret']],
  ['the rule off', () => ({ rules: { 'hardcoded-secret': 'off' } }), []],
])('configuration with %s', async ([, configuration, expected]) => {
  const { cwd, id } = leakyChange();
  write(cwd, { [CONFIG]: configuration(id) });
  expect(await verdict(cwd)).toEqual(expected);
});

test("a commit's waiver follows the secret through a move, and never covers today's file", async () => {
  const cwd = repository();
  const id = commit(cwd, leak());
  commit(cwd, { '.mcp.json': null, ...leak(1, 'a/.mcp.json'), [CONFIG]: waiving({ commit: id }) });
  expect(await secrets(cwd)).toEqual([['a/.mcp.json', undefined]]);
  commit(cwd, { 'a/.mcp.json': null });
  expect(await verdict(cwd)).toEqual(['waived']);
  expect(await secrets(cwd, { history: true, waivers: false })).toEqual([['.mcp.json', id]]);
});

test('a secret that began in an excluded file is reported where it first left it', async () => {
  const cwd = repository({ [CONFIG]: { exclude: ['examples/**'] } });
  addAndDelete(cwd, leak(1, 'examples/.mcp.json'));
  const id = addAndDelete(cwd, leak());
  expect(await secrets(cwd)).toEqual([['.mcp.json', id]]);
});

test("only a search of all history calls a commit's waiver unused", async () => {
  const cwd = repository({ [CONFIG]: waiving({ commit: OTHER_COMMIT }) });
  commit(cwd);
  expect(await verdict(cwd, {})).toEqual([]);
  expect(await verdict(cwd, { base: 'HEAD^' })).toEqual([]);
  expect(await verdict(cloneOf(cwd, '--depth=1'))).toEqual([]);
  expect(await verdict(cwd)).toEqual(['warning stale-waiver']);
});

test("a repository can't waive what its organisation decides", async () => {
  const { cwd, id } = leakyChange();
  write(cwd, { [CONFIG]: waiving({ commit: id }) });
  const rules = { 'hardcoded-secret': 'error' };
  const policy = folder({ 'strict.json': { rules }, 'waiving.json': { rules, ...waiving({ commit: id }) } });
  expect(await secrets(cwd, { history: true, config: join(policy, 'strict.json') })).toHaveLength(1);
  expect(await secrets(cwd, { history: true, config: join(policy, 'waiving.json') })).toEqual([]);
});

test.for<[string, (id: string) => object]>([
  ['waiver', (id) => waiving({ commit: id })],
  ['exclusion', () => ({ exclude: ['.mcp.json'] })],
  ['level', () => ({ rules: { 'hardcoded-secret': 'note' } })],
])("a change's own %s counts only once it is trusted or merged", async ([, configuration]) => {
  const { cwd, id } = leakyChange();
  commit(cwd, { [CONFIG]: configuration(id) });
  const errors = async (options = {}) =>
    (await scan({ cwd, base: 'main', ...options })).findings.filter(({ level }) => level === 'error');
  expect(await errors()).toMatchObject([{ commit: id, remedy: expect.stringMatching(/^Rotate.*edits the policy/) }]);
  expect(await errors({ trustPolicyChanges: true })).toEqual([]);
  git(cwd, 'switch', '-q', 'main');
  commit(cwd, { [CONFIG]: configuration(id) });
  git(cwd, 'switch', '-q', 'change');
  git(cwd, 'merge', '-q', '-m', 'merge', 'main');
  expect(await errors()).toEqual([]);
});

test.for([
  [{ commit: 'main' }, /commit/],
  [{ commit: 'abc' }, /commit/],
  [{ commit: OTHER_COMMIT, rule: 'deprecated-sse' }, /only a waiver of hardcoded-secret can name a commit/],
] as const)('the waiver %j is refused', async ([waiver, message]) => {
  await expect(scan({ cwd: folder({ [CONFIG]: waiving(waiver) }) })).rejects.toThrow(message);
});

test('the sample of this format opens, and waives its commits', async () => {
  const sample = readFileSync(`${PROJECT}fixtures/configuration-formats/history.json`, 'utf8');
  expect(await verdict(folder({ [CONFIG]: sample }), {})).toEqual([]);
  const { cwd, id } = leakyChange();
  const second = addAndDelete(cwd, leak(2));
  write(cwd, { [CONFIG]: sample.replace('3f9c2ab41d07', id.slice(0, 12)).replace('8d1e5b7', second.slice(0, 7)) });
  expect(await verdict(cwd)).toEqual(['waived', 'waived']);
});
