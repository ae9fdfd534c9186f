import { expect, test } from 'vitest';
import { withinReportLimit } from '../../../src/engine/check/report-limit.js';
import { scan } from '../../../src/index.js';
import { newFindings } from '../../support/findings.js';
import { change, folder, servers, stdio } from '../../support/repository.js';
import { CONFIG, denyEvil, docs, SETTINGS, waiver } from '../../support/samples.js';

const agent = (entry: string, more = '') => ({
  '.claude/agents/a.md': `---\nname: a\ndescription: d\n${more}mcpServers:\n  - a: ${entry}\n---\n`,
});
const USES_HOME = '{type: http, url: "https://a.example.com/", headers: {X-Home: $HOME/x}}';

test.for([
  ['plain front matter', agent(USES_HOME), 'safe'],
  ['front matter with an alias', agent('*entry', `shared: &entry ${USES_HOME}\n`), undefined],
  [
    'a file with a syntax error',
    { '.mcp.json': '{"mcpServers": {"a": {"command": "a", "args": ["$HOME/x"]},}}' },
    undefined,
  ],
] as const)('the fix on offer in %s is %s', async ([, files, fix]) => {
  const { findings } = await scan({ cwd: folder(files) });
  expect(findings.filter(({ rule }) => rule === 'unexpanded-variable').map((finding) => finding.fix)).toEqual([fix]);
});

test('a repository without an organisation may exclude a file that was not read', async () => {
  const cwd = folder({ 'examples/.mcp.json': '['.repeat(200), [CONFIG]: { exclude: ['examples'] } });
  expect(await newFindings(cwd)).toEqual([]);
});

test.for([
  ['is reported under a configuration', {}, ['warning loosened-policy']],
  ['can be waived by its path', waiver('loosened-policy', { files: SETTINGS }), []],
] as const)('the deletion of a file %s', async ([, configuration, findings]) => {
  const cwd = change({ [SETTINGS]: denyEvil, [CONFIG]: configuration }, { [SETTINGS]: null });
  expect(await newFindings(cwd, { base: 'main' })).toEqual(findings);
});

test('a remedy spells out a command only if masking would hide none of it', async () => {
  const remedyFor = async (entry: object) => {
    const cwd = folder({ ...servers({ a: entry }), [SETTINGS]: { allowedMcpServers: [{ serverName: 'a' }] } });
    return (await scan({ cwd })).findings.find(({ rule }) => rule === 'weak-policy')?.remedy;
  };
  expect(await remedyFor(stdio('tool', 'serve'))).toContain('["tool", "serve"]');
  expect(await remedyFor(stdio('tool', '--password', 'word'))).not.toContain('word');
});

test('a corrected entry is spelt out only if masking would hide none of its words', async () => {
  const remedyFor = async (words: string[]) =>
    (await scan({ cwd: folder({ [SETTINGS]: { deniedMcpServers: [words] } }) })).findings[0].remedy;
  expect(await remedyFor(['tool', 'serve'])).toContain('["tool", "serve"]');
  expect(await remedyFor(['tool', '--password', 'plain'])).not.toContain('plain');
});

test('a flood of reports from one file ends in one that no level lowers', () => {
  const [flooded, other] = ['a', 'b'].map((text) => ({ document: { text, root: text } }));
  const reports = [...withinReportLimit([...Array(30_005).fill({ at: flooded }), { at: other }])];
  expect(reports).toHaveLength(30_002);
  expect(reports.slice(-2)).toEqual([
    {
      at: 'a',
      subject: 'limit',
      unread: true,
      variant: 'a',
      message: expect.stringContaining('limit of 30000 findings'),
      remedy: 'Fix these first.',
    },
    { at: other },
  ]);
});

test('a long scan names the rule that it is at', async () => {
  const activities: string[] = [];
  await scan({ cwd: folder(servers({ docs })), onProgress: (activity) => activities.push(activity) });
  expect(activities).toContain('Checking denied-server');
  expect(activities).not.toContain('Checking changed-server');
});
