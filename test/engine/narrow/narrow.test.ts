import { chmodSync, existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scan, type ScanOptions, type ScanResult } from '../../../src/index.js';
import { mcpolint } from '../../support/cli.js';
import { runs } from '../../support/fuzz.js';
import { commit, type Files, git, http, link, repository, stage, stdio, write } from '../../support/repository.js';

const serversOf = (entries: object) => ({ mcpServers: entries });
const hookOf = (command: string) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const docs = http('https://docs.example.com/mcp');
const local = stdio('node', 'run.js');
const pinned = stdio('npx', 'tool@1.0.0');
const market = { extraKnownMarketplaces: { m: { source: { source: 'github', repo: 'acme/kits', ref: 'v1.0.0' } } } };

/** Enough projects that a change is narrowed at all. */
const FILLER = Object.fromEntries(
  Array.from({ length: 20 }, (_, at) => [`filler/p${at}/.mcp.json`, serversOf({ [`s${at}`]: stdio('npx', 'floats') })]),
);

const gist = ({ findings, changes, otherChanges }: ScanResult) => ({
  fresh: findings.filter((finding) => finding.new),
  changes,
  otherChanges,
});

/** The result must be the same either way. Says how many projects were left out. */
async function expectSameAsFull(options: ScanOptions) {
  const [narrowed, completed, full] = await Promise.all([
    scan({ ...options, affectedOnly: true }),
    scan(options),
    // With a named file, every project is compared with the base.
    scan({ ...options, paths: ['.', 'filler/p0/.mcp.json'] }),
  ]);
  const whole = ({ findings, servers, summary, notices }: typeof full) => ({
    findings,
    servers,
    summary,
    notices: notices.toSorted(),
  });
  expect(whole(completed)).toEqual(whole(full));
  expect(gist(completed)).toEqual(gist(full));
  expect(gist(narrowed)).toEqual(gist(full));
  expect(full.findings).toEqual(expect.arrayContaining(narrowed.findings));
  expect(full.summary.unaffected).toBeUndefined();
  return { leftOut: narrowed.summary.unaffected ?? 0, fresh: gist(full).fresh.map(({ rule }) => rule) };
}

/** Judges the change as staged, as left in the work tree, and as committed. */
async function inEachState(base: Files, head: Files) {
  const cwd = repository({ ...FILLER, ...base });
  git(cwd, 'switch', '-q', '-c', 'change');
  write(cwd, head);
  await expectSameAsFull({ cwd, base: 'main' });
  stage(cwd, {});
  await expectSameAsFull({ cwd, staged: true });
  commit(cwd);
  return expectSameAsFull({ cwd, base: 'main' });
}

const CONTENTS: Record<string, unknown[]> = {
  '.mcp.json': [
    serversOf({}),
    serversOf({ docs }),
    serversOf({ local }),
    serversOf({ docs, pinned }),
    serversOf({ docs: stdio('npx', 'tool') }),
    serversOf({ old: { type: 'sse', url: 'https://a.example.com/sse' } }),
    '{ broken',
    link('shared.json'),
    link('b/shared.json'),
    link('../b/.mcp.json'),
  ],
  '.claude/settings.json': [
    {},
    { enabledMcpjsonServers: ['docs', 'local'] },
    { allowedMcpServers: [{ serverUrl: 'https://docs.example.com/*' }] },
    { allowedMcpServers: [{ serverCommand: ['npx', 'tool'] }] },
    { deniedMcpServers: [{ serverName: 'docs' }] },
    hookOf('sh run.sh'),
    hookOf('sh ../b/run.sh'),
    hookOf('sh a/run.sh'),
    { ...market, enabledPlugins: { 'one@m': true } },
    { ...market, enabledPlugins: { 'one@m': true, 'two@m': true } },
  ],
  '.claude/settings.local.json': [{ enabledMcpjsonServers: ['docs'] }, { env: { PATH: 'bin' } }],
  '.claude/skills/a/SKILL.md': ['Plain words.', 'Run !`sh run.sh` first.'],
  '.cursor/mcp.json': [serversOf({ local }), serversOf({ docs })],
  '.claude-plugin/plugin.json': [{ name: 'kit' }, { name: 'kit', mcpServers: './shared.json' }],
  'managed-settings.json': [
    { deniedMcpServers: [{ serverUrl: 'https://docs.example.com/*' }] },
    { allowedMcpServers: [] },
  ],
  'shared.json': [serversOf({ docs }), serversOf({ pinned })],
  'run.sh': ['echo one', 'echo two'],
  'run.js': ['1', '2'],
  '.npmrc': ['fund=false', 'registry=https://npm.example.net'],
  'package.json': [{}, { dependencies: { tool: '1' } }],
};
const CONFIGURATIONS = [
  null,
  { waivers: [{ rule: 'deprecated-sse', reason: 'Soon' }] },
  { approved: { 'b/.cursor/mcp.json': { local: [local] } } },
  { allow: [{ package: 'npm:tool' }] },
];

const someFile = fc
  .tuple(
    fc.constantFrom('', 'a/', 'a/', 'a/inner/', 'b/', 'b/', 'c/'),
    fc.constantFrom(...Object.keys(CONTENTS), '.mcp.json', '.claude/settings.json'),
  )
  .chain(([folder, name]) =>
    fc.tuple(fc.constant(folder + name), fc.constantFrom(null, ...CONTENTS[name], ...CONTENTS[name])),
  );
const someFiles = (minLength: number, maxLength: number) =>
  fc.array(someFile, { minLength, maxLength, size: 'max' }).map((entries) => Object.fromEntries(entries));

test('a narrowed change has the new findings and the changes of the full one', async () => {
  const seen = { narrowed: 0, withFindings: 0 };
  await fc.assert(
    fc.asyncProperty(
      someFiles(4, 14),
      fc.constantFrom(...CONFIGURATIONS),
      someFiles(1, 3),
      async (base, configuration, head) => {
        const { leftOut, fresh } = await inEachState({ ...base, '.mcpolint.json': configuration }, head);
        if (leftOut > 0) seen.narrowed++;
        if (leftOut > 0 && fresh.length > 0) seen.withFindings++;
      },
    ),
    runs(60),
  );
  expect(seen.narrowed).toBeGreaterThan(15);
  expect(seen.withFindings).toBeGreaterThan(5);
}, 3_600_000);

describe('a change that reaches beyond its own folder', () => {
  const inB = { 'b/.mcp.json': serversOf({ pinned, docs }) };

  test.each<[string, Files, Files, string]>([
    [
      "another project's script",
      { 'a/.claude/settings.json': hookOf('sh ../b/run.sh'), 'b/run.sh': '1' },
      { 'b/run.sh': '2' },
      'changed-script',
    ],
    ...['b/.claude/commands/a.md', 'b/mcp.yaml', 'b/.mcp.json.example'].map((path): [string, Files, Files, string] => [
      `another project's ${path}, run as a script`,
      { 'a/.claude/settings.json': hookOf(`sh ../${path}`), [path]: 'echo one' },
      { [path]: 'echo two' },
      'changed-script',
    ]),
    [
      'a script behind a link',
      { 'a/.claude/settings.json': hookOf('sh run.sh'), 'a/run.sh': link('../b/run.sh'), 'b/run.sh': '1' },
      { 'b/run.sh': '2' },
      'changed-script',
    ],
    [
      'a linked server file',
      { 'a/.mcp.json': link('../data/servers.json'), 'data/servers.json': serversOf({}) },
      { 'data/servers.json': serversOf({ docs }) },
      'unapproved-server',
    ],
    [
      "the root's linked settings",
      { ...inB, '.claude': link('data'), 'data/settings.json': {} },
      { 'data/settings.json': { deniedMcpServers: [{ serverName: 'docs' }] } },
      'denied-server',
    ],
    ['a registry file above', inB, { '.npmrc': 'registry=https://npm.example.net' }, 'changed-script'],
    [
      "a parent's list",
      inB,
      { '.claude/settings.json': { deniedMcpServers: [{ serverName: 'docs' }] } },
      'denied-server',
    ],
    [
      'named policy',
      { ...inB, '.mcpolint.json': { managed: 'data/org.json' }, 'data/org.json': {} },
      { 'data/org.json': { deniedMcpServers: [{ serverName: 'docs' }] } },
      'denied-server',
    ],
    [
      "a copy of another project's approved script",
      {
        'b/.cursor/mcp.json': serversOf({ local }),
        '.mcpolint.json': { approved: { 'b/.cursor/mcp.json': { local: [local] } } },
      },
      { 'a/.cursor/mcp.json': serversOf({ local }) },
      'unapproved-server',
    ],
    [
      'a new project in the folder that a renamed one was approved in',
      {
        'c/.cursor/mcp.json': serversOf({ local }),
        '.mcpolint.json': { approved: { 'b/.cursor/mcp.json': { local: [local] } } },
      },
      { 'b/.claude/settings.json': {} },
      'unapproved-server',
    ],
    [
      'the first project below a managed file, which until then bound every project',
      { ...inB, 'a/managed-settings.json': { deniedMcpServers: [{ serverName: 'docs' }] } },
      { 'a/.claude/settings.json': {} },
      'loosened-policy',
    ],
    [
      'a marketplace that another project uses',
      { 'b/.claude/settings.json': { enabledPlugins: { 'one@m': true } } },
      { 'a/.claude/settings.json': { enabledPlugins: { 'two@m': true } } },
      'unapproved-plugin',
    ],
  ])('%s', async (_, base, head, rule) => {
    expect((await inEachState(base, head)).fresh).toContain(rule);
  });
});

test('an entry whose server the change removes is an old finding, however much is read', async () => {
  const listed = { 'a/.claude/settings.json': { allowedMcpServers: [{ serverCommand: ['npx', 'tool'] }] } };
  const base = { ...listed, 'b/.mcp.json': serversOf({ tool: stdio('npx', 'tool') }) };
  expect(await inEachState(base, { 'b/.mcp.json': null })).toMatchObject({ leftOut: 21, fresh: [] });
});

describe('the command', () => {
  function withChange() {
    const cwd = repository(FILLER);
    stage(cwd, { 'a/.mcp.json': serversOf({ docs }) });
    return cwd;
  }

  test('says what it skipped, and skips nothing for a report that lists old findings', () => {
    const cwd = withChange();
    expect(mcpolint(cwd, ['--staged']).stdout).toContain('1 file and 1 server read (20 unaffected projects skipped)');
    expect(mcpolint(cwd, ['--staged', '--format', 'sarif']).stdout).toContain('filler/p19/.mcp.json');
    expect(mcpolint(cwd, ['--staged', '--format', 'json']).stdout).toContain('filler/p19/.mcp.json');
    expect(mcpolint(cwd, ['--staged', '--sarif', 'out.sarif']).stdout).toContain('21 files');
  });

  test('sees an edit that git was told to overlook', async () => {
    const cwd = withChange();
    git(cwd, 'update-index', '--assume-unchanged', 'filler/p3/.mcp.json');
    write(cwd, { 'filler/p3/.mcp.json': serversOf({ docs }) });
    expect(await expectSameAsFull({ cwd, base: 'main' })).toMatchObject({ leftOut: 19 });
  });

  test("runs no filter of the repository's to learn what has changed", async () => {
    const cwd = withChange();
    const mark = join(cwd, '.git', 'ran');
    writeFileSync(join(cwd, '.git', 'filter.sh'), `#!/bin/sh\ntouch '${mark}'\ncat\n`);
    chmodSync(join(cwd, '.git', 'filter.sh'), 0o755);
    writeFileSync(join(cwd, '.git', 'info', 'attributes'), '* filter=mark\n');
    git(cwd, 'config', 'filter.mark.clean', '.git/filter.sh');
    // Git doubts the time stamp of any file that is not older than the index.
    const { mtime } = statSync(join(cwd, 'filler/p0/.mcp.json'));
    utimesSync(join(cwd, '.git', 'index'), mtime, new Date(mtime.getTime() - 5000));

    expect(await expectSameAsFull({ cwd, base: 'main' })).toMatchObject({ leftOut: 20 });
    expect(existsSync(mark)).toBe(false);
    git(cwd, 'diff-index', 'main');
    expect(existsSync(mark), 'git alone runs it').toBe(true);
  });
});
