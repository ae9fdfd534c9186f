import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IncompleteScanError, scan, ScanError } from '../../src/index.js';
import { fakeToken } from '../secrets/fakes.js';
import { mcpolint } from '../support/cli.js';
import { change, folder, git, repository, servers } from '../support/repository.js';
import { CONFIG, docs, leaky, waiver } from '../support/samples.js';

describe("a clone's own configuration", () => {
  const leaking = servers({ wiki: leaky() });

  test('leaves a trace in the summary when it turns rules off', () => {
    const cwd = repository({
      ...leaking,
      [CONFIG]: { rules: { 'unapproved-server': 'off', 'hardcoded-secret': 'off' } },
    });
    const trace = '2 rules off: hardcoded-secret and unapproved-server';
    for (const format of ['text', 'markdown', 'sarif']) expect(mcpolint(cwd, ['-f', format]).all).toContain(trace);
    expect(JSON.parse(mcpolint(cwd, ['-f', 'json']).stdout).summary.rulesOff).toHaveLength(2);
  });

  test.for([{ rules: { 'hardcoded-secret': 'off' } }, { exclude: ['**'] }, waiver('hardcoded-secret'), '{"broken'])(
    'is left out by --no-config: %j',
    (configuration) => {
      const cwd = repository({ ...leaking, [CONFIG]: configuration });
      expect(mcpolint(cwd).code).not.toBe(1);
      expect(mcpolint(cwd, ['--no-config']).code).toBe(1);
      expect(mcpolint(cwd, ['servers', '--no-config']).code).toBe(0);
    },
  );

  test('is left out at the base too', () => {
    const cwd = change({ [CONFIG]: { exclude: ['**'] } }, leaking);
    expect(mcpolint(cwd, ['--no-config', '--base', 'main']).code).toBe(1);
  });

  test("gives way to the organisation's alone", () => {
    const config = join(folder({ 'own.json': { rules: { 'unapproved-server': 'error' } } }), 'own.json');
    const cwd = repository({ ...servers({ docs }), [CONFIG]: { approved: { '.mcp.json': { docs: [docs] } } } });
    expect(mcpolint(cwd, ['--config', config]).code).toBe(0);
    expect(mcpolint(cwd, ['--config', config, '--no-config']).code).toBe(1);
  });

  test('cannot be left out of approve, which writes it', () => {
    expect(mcpolint(folder(), ['approve', '--no-config']).stderr).toContain('unknown option --no-config');
  });
});

describe('one broken repository among several', () => {
  function clones() {
    const cwd = folder();
    const sound = repository(servers({ wiki: leaky(), untyped: { url: docs.url } }));
    for (const [name, origin] of Object.entries({ a: sound, b: repository({ [CONFIG]: '{' }), c: sound })) {
      git(cwd, 'clone', '-q', origin, name);
    }
    return cwd;
  }

  test.for([[['a', 'b', 'c']], [[]], [['servers']], [['--fix']]])("doesn't cost the others' results: %j", ([args]) => {
    const run = mcpolint(clones(), args);
    expect(run.code).toBe(2);
    expect(run.stdout).toMatch(/a\/\.mcp\.json[^]*c\/\.mcp\.json/);
    expect(run.stderr.match(/^mcpolint: .*/gm)).toEqual([expect.stringMatching(/^mcpolint: b: \.mcpolint\.json:1: /)]);
  });

  test('is marked in JSON and SARIF', () => {
    const cwd = clones();
    const { stdout } = mcpolint(cwd, ['-f', 'json', '--sarif', 'out.sarif']);
    expect(JSON.parse(stdout).failures).toEqual([expect.stringMatching(/^b: /)]);
    const [invocation] = JSON.parse(readFileSync(join(cwd, 'out.sarif'), 'utf8')).runs[0].invocations;
    expect(invocation).toMatchObject({ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] });
  });

  test('still rejects in the library, with the rest attached', async () => {
    const error = await scan({ cwd: clones() }).catch((rejection) => rejection);
    expect([error instanceof ScanError, error instanceof IncompleteScanError]).toEqual([true, true]);
    expect(error.partial.summary.files).toBe(2);
  });
});

test('folders that are named after tokens are masked, and keep their findings apart', () => {
  const cwd = folder();
  const names = [fakeToken(1), fakeToken(2)];
  for (const name of names) git(cwd, 'clone', '-q', repository(servers({ a: { url: docs.url } })), name);
  const commands = [[], ['-f', 'sarif'], ['-f', 'github'], ['servers'], ['--fix', '--dry-run'], [`${names[0]}/gone`]];
  for (const args of commands) {
    for (const name of names) expect(mcpolint(cwd, args).all).not.toContain(name.slice(4, 12));
  }
  const { findings } = JSON.parse(mcpolint(cwd, ['-f', 'json']).stdout);
  expect(findings.map(({ file }) => file)).toEqual(Array(2).fill('ghp_****/.mcp.json'));
});
