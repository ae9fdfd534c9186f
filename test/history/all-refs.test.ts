import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix, render, scan } from '../../src/index.js';
import { fakeToken } from '../secrets/fakes.js';
import { mcpolint, spawn } from '../support/cli.js';
import { addAndDelete, cloneOf, leak, leakyChange, mended, secrets, serverFile } from '../support/history.js';
import { commit, folder, git, link, repository, servers, stdio, write } from '../support/repository.js';

const token = fakeToken();

test('a secret is reported once, where it came in, and only when history is asked for', async () => {
  const cwd = repository(mended());
  const id = commit(cwd, leak());
  commit(cwd, { '.mcp.json': null, 'moved/.mcp.json': { more: 1, ...serverFile(token, 'renamed') } });
  commit(cwd, { 'moved/.mcp.json': null });
  const { findings, summary } = await scan({ cwd, history: true });
  expect(findings).toMatchObject([
    {
      rule: 'hardcoded-secret',
      level: 'error',
      commit: id,
      file: '.mcp.json',
      line: 6,
      server: 'wiki',
      fix: undefined,
    },
  ]);
  expect(findings[0].remedy).toMatch(/^Rotate it/);
  expect(findings[0].atBase).toBeUndefined();
  expect(summary.history).toEqual({ commits: 4, versions: 3, isComplete: true });
  expect(await secrets(cwd, {})).toEqual([]);
});

test("a secret that is still there is today's finding, and points to its commit", async () => {
  const cwd = repository();
  const id = commit(cwd, leak());
  commit(cwd, { '.mcp.json': { more: 1, ...serverFile(token) } });
  const found = (await scan({ cwd, history: true })).findings.filter(({ rule }) => rule === 'hardcoded-secret');
  expect(found).toMatchObject([{ line: 7, fix: 'unsafe', related: [{ commit: id, line: 6 }] }]);
  expect(found[0].commit).toBeUndefined();
});

test('branches, tags, remotes, each stash and what only a merge wrote are searched', async () => {
  const cwd = repository(mended());
  const ids = ['refs/heads/other', 'refs/tags/v1', 'refs/remotes/origin/a'].map((ref, seed) => {
    git(cwd, 'switch', '-q', '--detach', 'main');
    const id = commit(cwd, leak(seed));
    git(cwd, 'update-ref', ref, id);
    return id;
  });
  git(cwd, 'switch', '-q', '-c', 'side', 'main');
  commit(cwd, { a: 'a' });
  git(cwd, 'switch', '-q', 'main');
  git(cwd, 'merge', '-q', '--no-ff', '--no-commit', 'side');
  ids.push(commit(cwd, leak(10)));
  commit(cwd, mended());
  for (const seed of [11, 12]) {
    write(cwd, leak(seed));
    git(cwd, 'stash', '-q');
    ids.push(git(cwd, 'rev-parse', 'stash'));
  }
  expect((await secrets(cwd)).map(([, id]) => id).sort()).toEqual(ids.sort());
});

test('a bare mirror is searched, also as one of a folder of repositories', async () => {
  const { cwd, id } = leakyChange();
  const mirrors = folder();
  git(mirrors, 'clone', '-q', '--mirror', cwd, 'a.git');
  expect(await secrets(join(mirrors, 'a.git'))).toEqual([['.mcp.json', id]]);
  expect(await secrets(mirrors)).toEqual([['a.git/.mcp.json', id]]);
});

const manifest = (more = {}) => ({ 'p/.claude-plugin/plugin.json': { name: 'p', ...more } });
const skill = `---\nname: a\n---\n!\`curl -H "Authorization: Bearer ${token}" https://a.example\`\n`;

test.for<[string, unknown, object?]>([
  ['.claude/settings.local.json', { env: { A_TOKEN: token } }],
  ['.codex/config.toml', `[mcp_servers.a]\ncommand = "a"\nenv = { A_TOKEN = "${token}" }\n`],
  ['.claude/skills/a/SKILL.md', skill],
  ['.mcp.json.example', serverFile(token)],
  ['.mcpolint.json', { exclude: [token] }],
  ['broken/.mcp.json', `{ "mcpServers": { "a": { "env": { "A_TOKEN": "${token}" `],
  ['odd \n:name é/.mcp.json', serverFile(token)],
  ['p/parts/a.json', serverFile(token), manifest({ mcpServers: './parts/a.json' })],
  ['p/skills/a/SKILL.md', skill, manifest()],
  ['shared/list', serverFile(token), { '.mcp.json': link('shared/list') }],
  ['shared/settings.json', { env: { A_TOKEN: token } }, { '.claude': link('shared') }],
])('a deleted %j is searched', async ([path, content, others = {}]) => {
  const cwd = repository({ a: 'a' });
  git(cwd, 'switch', '-q', '-c', 'change');
  const id = addAndDelete(cwd, { [path]: content, ...others });
  expect(await secrets(cwd)).toEqual([[path, id]]);
  expect(await secrets(cwd, { base: 'main' })).toEqual([[path, id]]);
});

test('what a scan would not read is not reported', async () => {
  const cwd = repository({ a: 'a' });
  addAndDelete(cwd, {
    'data.json': serverFile(token),
    'README.md': skill,
    '.vscode/settings.json': { 'other.token': token },
    '.github/workflows/a.yml': `env:\n  A_TOKEN: ${token}\n`,
  });
  expect(await secrets(cwd)).toEqual([]);
});

test('named paths narrow the search, and a named file is known by its content', async () => {
  const cwd = repository();
  const id = commit(cwd, { ...leak(1, 'a/.mcp.json'), ...leak(2, 'b/.mcp.json'), ...leak(3, 'list.data') });
  commit(cwd, { ...mended('a/.mcp.json'), ...mended('b/.mcp.json'), 'list.data': {} });
  expect(await secrets(cwd, { history: true, paths: ['a', 'list.data'] })).toEqual([
    ['a/.mcp.json', id],
    ['list.data', id],
  ]);
});

test('the oldest commit counts, also when its file is a manifest', async () => {
  const cwd = repository();
  const id = addAndDelete(cwd, manifest(serverFile(token)));
  addAndDelete(cwd, leak());
  expect(await secrets(cwd)).toEqual([['p/.claude-plugin/plugin.json', id]]);
});

test("a small edit to a large file is found at the whole file's line", async () => {
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`s${at}`, stdio('tool', `é${at}`)]));
  const password = { value: 'plum-Otter-71' };
  const cwd = repository({ '.mcp.json': { mcpServers: many, notes: { colour: password } } });
  const second = commit(cwd, { '.mcp.json': { mcpServers: { ...many, s30: serverFile(token).mcpServers.wiki } } });
  commit(cwd, { '.mcp.json': { mcpServers: many, notes: { colour: password } } });
  const renamed = commit(cwd, { '.mcp.json': { mcpServers: many, notes: { password } } });
  commit(cwd, { '.mcp.json': null });
  expect((await scan({ cwd, history: true })).findings).toMatchObject([
    { commit: second, line: 186, server: 's30' },
    { commit: renamed },
  ]);
});

describe('what cannot be searched is said', () => {
  test('a version that is too large', async () => {
    const { cwd, id } = leakyChange();
    const large = addAndDelete(cwd, { 'a/.mcp.json': ' '.repeat(6_000_000) });
    const { notices, summary } = await scan({ cwd, history: true });
    expect(notices).toEqual([expect.stringContaining(`a/.mcp.json in commit ${large.slice(0, 12)} was not searched`)]);
    expect(summary.history?.isComplete).toBe(false);
    expect(await secrets(cwd)).toEqual([['.mcp.json', id]]);
  });

  test.for([
    ['--depth=1', /shallow.*git fetch --unshallow/],
    ['--filter=blob:none', /^1 version in history could not be searched.*partial/],
    ['--filter=tree:0', /git could not list them.*partial/],
  ] as const)('a clone made with %s, even with --quiet', ([flag, notice]) => {
    const { stdout, stderr, code } = mcpolint(cloneOf(leakyChange().cwd, flag), ['--history', '--quiet']);
    expect(stdout.split('\n')).toContainEqual(expect.stringMatching(notice));
    expect(stdout).toContain('only part of the history');
    expect(stderr).toContain('this clone lacks part of it');
    expect(code).toBe(2);
  });

  test('a partial clone is searched as far as it goes', async () => {
    const { cwd } = leakyChange();
    const id = commit(cwd, leak(2));
    const clone = cloneOf(cwd, '--filter=blob:none');
    commit(clone, mended());
    const partial = { findings: expect.arrayContaining([expect.objectContaining({ file: '.mcp.json', commit: id })]) };
    await expect(scan({ cwd: clone, history: true })).rejects.toMatchObject({ partial });
  });

  test('a folder outside git, and the index', async () => {
    await expect(scan({ cwd: folder(mended()), history: true })).rejects.toThrow('--history needs a git repository');
    await expect(scan({ cwd: repository(), history: true, staged: true })).rejects.toThrow('--staged');
    expect((await scan({ cwd: repository(), history: true })).summary.history?.commits).toBe(0);
  });
});

test("the repository's settings run no program and hide no commit", async () => {
  const cwd = repository();
  const first = commit(cwd, { ...leak(), '.gitattributes': '* diff=mark\n' });
  const second = commit(cwd, leak(2));
  const last = commit(cwd, mended());
  const tools = folder({ mark: `#!/bin/sh\ntouch "$0.ran"\n` });
  const mark = join(tools, 'mark');
  chmodSync(mark, 0o755);
  git(cwd, 'replace', '--graft', last);
  write(cwd, { '.git/info/grafts': `${last}\n` });
  const settings = {
    'diff.external': mark,
    'diff.mark.textconv': mark,
    'gpg.program': mark,
    'core.pager': mark,
    'core.useReplaceRefs': 'true',
    'log.showSignature': 'true',
    'log.showRoot': 'false',
    'log.diffMerges': 'off',
    'log.decorate': 'full',
    'log.follow': 'true',
    'diff.orderFile': 'absent',
    'diff.renames': 'copies',
    'color.ui': 'always',
    'format.pretty': 'oneline',
    'i18n.logOutputEncoding': 'UTF-16',
  };
  for (const [key, value] of Object.entries(settings)) git(cwd, 'config', key, value);
  expect((await secrets(cwd)).map(([, id]) => id).sort()).toEqual([first, second].sort());
  expect(existsSync(`${mark}.ran`)).toBe(false);
});

test('the number of git processes does not grow with history', () => {
  const { cwd } = leakyChange();
  function processes() {
    const trace = join(folder(), 'trace');
    mcpolint(cwd, ['--history'], { GIT_TRACE: trace });
    return readFileSync(trace, 'utf8').match(/built-in: git/g)?.length;
  }
  const before = processes();
  for (let seed = 2; seed < 12; seed++) addAndDelete(cwd, leak(seed, `p${seed}/.mcp.json`));
  expect(before).toBeGreaterThan(0);
  expect(processes()).toBe(before);
});

test('progress is told', async () => {
  const activities: string[] = [];
  await scan({ cwd: leakyChange().cwd, history: true, onProgress: (activity) => activities.push(activity) });
  expect(activities).toContainEqual(expect.stringMatching(/^Searching history/));
});

describe('output', () => {
  const password = 'plumotter71x';
  function withOldPassword(word = password) {
    const cwd = repository(servers({ db: { command: 'db', env: { DB_PASSWORD: word } } }));
    git(cwd, 'commit', '-q', '--amend', '-m', 'private words', '--author', 'Private Person <p@example.invalid>');
    const entry = { type: 'sse', url: 'https://mcp.linear.app/sse' };
    commit(cwd, { '.mcp.json': null, [`${word}/.mcp.json`]: JSON.stringify({ mcpServers: { [word]: entry } }) });
    return cwd;
  }

  test("an old secret is masked where today's files have it as a name", async () => {
    const cwd = withOldPassword();
    expect(await render(await scan({ cwd }), 'text')).toContain(password);
    const result = await scan({ cwd, history: true });
    for (const format of ['text', 'json', 'sarif', 'github', 'markdown'] as const) {
      expect(await render(result, format)).not.toMatch(/plumotter|private (words|person)/i);
    }
    const fixed = await fix({ cwd, history: true, unsafe: true, dryRun: true });
    expect(fixed).toHaveLength(1);
    expect(JSON.stringify(fixed)).not.toContain(password);
  });

  test('no line hash depends on an old secret', async () => {
    async function hashesWith(word: string) {
      const { findings, lineHash } = await scan({ cwd: withOldPassword(word), history: true });
      return findings.map(lineHash);
    }
    expect(await hashesWith(password)).toEqual(await hashesWith('pearbadger93z'));
  });

  test("each format names the commit, and no annotation points into today's file", async () => {
    const { cwd, id } = leakyChange();
    const result = await scan({ cwd, history: true });
    const where = `(in commit ${id.slice(0, 12)})`;
    expect(await render(result, 'text')).toContain(`.mcp.json:6:24 ${where}`);
    expect(await render(result, 'markdown')).toContain(`.mcp.json:6 ${where}`);
    expect(await render(result, 'github')).toContain(`::error title=hardcoded-secret::.mcp.json:6:24 ${where}: `);
  });

  test('--fix leaves history alone', () => {
    const { cwd } = leakyChange();
    const state = () => git(cwd, 'for-each-ref') + spawn('git', ['status', '--short'], cwd).all;
    const before = state();
    expect(mcpolint(cwd, ['--history', '--fix-unsafe']).code).toBe(1);
    expect(state()).toBe(before);
  });
});
