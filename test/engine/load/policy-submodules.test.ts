import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scan } from '../../../src/index.js';
import { newErrors } from '../../support/findings.js';
import { commit, git, repository, servers, stage } from '../../support/repository.js';
import { CONFIG, denyEvil, evil } from '../../support/samples.js';

describe.for([
  [{ managed: 'policy' }, {}],
  [{}, { [CONFIG]: { managed: 'policy/managed-settings.json' } }],
] as const)('policy in a submodule (%j)', ([named, files]) => {
  const options = { base: 'main', ...named };

  function changeThatAddsEvil() {
    const cwd = repository(files);
    git(cwd, 'clone', '-q', repository({ 'managed-settings.json': denyEvil }), 'policy');
    commit(cwd);
    git(cwd, 'switch', '-q', '-c', 'change');
    commit(cwd, servers({ evil }));
    return cwd;
  }

  test('binds a change, even one that stops naming it', async () => {
    const cwd = changeThatAddsEvil();
    expect(await newErrors(cwd, options)).toEqual(['denied-server evil']);
    commit(cwd, { [CONFIG]: {} });
    expect(await newErrors(cwd, options)).toEqual(['denied-server evil']);
  });

  test("can't move to another commit to admit a server", async () => {
    const cwd = changeThatAddsEvil();
    commit(join(cwd, 'policy'), { 'managed-settings.json': {} });
    stage(cwd, {});
    const holdsPolicy = expect.objectContaining({
      file: 'policy',
      new: true,
      message: expect.stringContaining('holds policy'),
    });
    expect((await scan({ cwd, ...options })).findings).toContainEqual(holdsPolicy);
    expect((await scan({ cwd, ...named, staged: true })).findings).not.toContainEqual(holdsPolicy);
    expect(await newErrors(cwd, { ...options, trustPolicyChanges: true })).toEqual([]);
  });
});
