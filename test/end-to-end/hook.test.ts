import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, isInstalled, spawn } from '../support/cli.js';
import { packageCopy } from '../support/package-copy.js';
import { commit, folder, git, repository, servers, stage, write } from '../support/repository.js';
import { docs, leaky } from '../support/samples.js';

const REFUSED = { code: 1, all: expect.stringContaining('hardcoded-secret') };

function withPlainHook(name: string, files = {}) {
  const cwd = repository(files);
  write(cwd, { [`.git/hooks/${name}`]: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" --staged\n` });
  chmodSync(join(cwd, '.git/hooks', name), 0o755);
  return cwd;
}

test.for([['-a'], ['.mcp.json']])('git commit %s is judged by the index that git makes for it', ([how]) => {
  const main = withPlainHook('pre-commit', servers({ docs }));
  const linked = join(folder(), 'linked');
  git(main, 'worktree', 'add', '-q', linked);
  for (const cwd of [main, linked]) {
    write(cwd, servers({ wiki: leaky() }));
    expect(spawn('git', ['commit', '-m', 'secret', how], cwd)).toMatchObject(REFUSED);
  }
});

test("git merge isn't blocked by what the other branch already had", () => {
  const cwd = withPlainHook('pre-merge-commit');
  git(cwd, 'switch', '-q', '-c', 'other');
  commit(cwd, servers({ wiki: leaky() }));
  git(cwd, 'switch', '-q', 'main');
  expect(spawn('git', ['merge', '--no-ff', '-m', 'merge', 'other'], cwd)).toMatchObject({
    code: 0,
    all: expect.stringContaining('No new findings'),
  });
});

test.runIf(isInstalled('pre-commit'))('pre-commit installs the hooks from a git URL and gates a real commit', () => {
  const { url, rev } = packageCopy();
  const hooks = [{ id: 'mcpolint' }, { id: 'mcpolint-all', stages: ['manual'] }];
  const cwd = repository({
    '.pre-commit-config.yaml': { repos: [{ repo: url, rev, hooks }] },
    'old/.mcp.json': { mcpServers: { old: leaky(2) } },
  });
  const env = { PRE_COMMIT_HOME: folder() };
  expect(spawn('pre-commit', ['install'], cwd, env).code).toBe(0);

  stage(cwd, servers({ wiki: leaky() }));
  expect(spawn('git', ['commit', '-m', 'secret'], cwd, env)).toMatchObject(REFUSED);
  stage(cwd, servers({ docs }));
  expect(spawn('git', ['commit', '-m', 'warning'], cwd, env)).toMatchObject({
    code: 0,
    all: expect.stringContaining('warning unapproved-server'),
  });
  expect(spawn('pre-commit', ['run', 'mcpolint-all', '--all-files', '--hook-stage', 'manual'], cwd, env)).toMatchObject(
    REFUSED,
  );
});
