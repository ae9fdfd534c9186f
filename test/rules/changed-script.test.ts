import { expect, test } from 'vitest';
import { digestOf } from '../../src/config/digest.js';
import { fakeToken } from '../secrets/fakes.js';
import { hooksOn, inSettings, startHook } from '../support/capabilities.js';
import { newFindings } from '../support/findings.js';
import { change, repository, servers, stage, stdio, write } from '../support/repository.js';
import { configuration, testRule, warning } from '../support/rule-tester.js';

const hook = { ...startHook('node a.js'), 'a.js': 'one' };
const token = fakeToken(1);
const long = 'step();\n'.repeat(5000);

testRule('changed-script', {
  valid: {
    'a scan without a base': hook,
    'a long script that stays as it is': { base: { ...hook, 'a.js': long }, files: { 'README.md': 'text' } },
    'a script that is deleted': { base: hook, files: { 'a.js': null } },
    'a script that comes with its new hook': { base: { 'README.md': 'text' }, files: hook },
    'a hook that never runs': {
      base: { ...inSettings({ disableAllHooks: true, hooks: hooksOn('Stop', 'node a.js') }), 'a.js': 'one' },
      files: { 'a.js': 'two' },
    },
    'a registry file that uvx does not read': {
      base: servers({ s: stdio('uvx', 'a==1.0') }),
      files: { 'uv.toml': 'index-url = "https://pypi.example.net"' },
    },
  },
  invalid: {
    'an edit, without its content': {
      base: hook,
      files: { 'a.js': token },
      findings: [warning('"node a.js"', 'edits "a.js", which a SessionStart hook runs without asking')],
      hides: token,
    },
    'an edit at the end of a long script': {
      base: { ...hook, 'a.js': long },
      files: { 'a.js': `${long}more();` },
      findings: [warning('"node a.js"', 'edits "a.js"')],
    },
    'a long script that is replaced by its own digest': {
      base: { ...hook, 'a.js': long },
      files: { 'a.js': digestOf(long) },
      findings: [warning('"node a.js"', 'edits "a.js"')],
    },
    'one finding for a script on several events': {
      base: { ...inSettings({ hooks: { ...hooksOn('Stop', './a.sh'), ...hooksOn('Setup', './a.sh') } }), 'a.sh': '1' },
      files: { 'a.sh': '2' },
      findings: [warning('"./a.sh"', 'edits "a.sh"')],
    },
    'a registry file above the project': {
      base: { 'app/.mcp.json': { mcpServers: { s: stdio('npx', 'a@1.0.0') } } },
      files: { '.npmrc': 'registry=https://npm.example.net' },
      findings: [warning('"s"', 'adds ".npmrc", which decides where server "s" gets its packages')],
    },
    'a script that an excluded file names too': {
      base: {
        ...hook,
        ...configuration({ exclude: ['.a'] }),
        '.a/.mcp.json': { mcpServers: { s: stdio('node', '../a.js') } },
      },
      files: { 'a.js': 'two' },
      findings: [warning('"node a.js"', 'edits "a.js"')],
    },
    'a script that is the only path named': {
      base: hook,
      files: { 'a.js': 'two' },
      paths: ['a.js'],
      findings: [warning('"node a.js"', 'edits "a.js"')],
    },
  },
});

test('a script that git ignores is no part of a change', async () => {
  const cwd = change({ ...startHook('node dist/a.js'), '.gitignore': 'dist' }, {});
  write(cwd, { 'dist/a.js': 'built' });
  expect(await newFindings(cwd, { base: 'main' })).toEqual([]);
});

test.for([
  ['node tools/a.js', 'tools/a.js'],
  ['python3 -m tools.a', 'tools/a.py'],
  ['python3 -m tools', 'tools/__main__.py'],
  ['make', 'Makefile'],
  ['npx a@1.0.0', '.npmrc'],
])('a commit of nothing but the script of "%s" is judged', async ([command, path]) => {
  const cwd = repository({ ...startHook(command), [path]: 'one' });
  stage(cwd, { [path]: 'two' });
  expect(await newFindings(cwd, { staged: true })).toEqual(['warning changed-script']);
});
