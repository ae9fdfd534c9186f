import { describe, expect, test } from 'vitest';
import { approve, fix, listServers, scan } from '../../../src/index.js';
import { change, folder, servers, stdio } from '../../support/repository.js';
import { SETTINGS } from '../../support/samples.js';

// Nothing about this word gives it away. Only the name that it has in the settings does.
const PASSWORD = 'plumotter1971';
const setsPassword = { [SETTINGS]: { env: { DB_PASSWORD: PASSWORD } } };
const repeatsPassword = servers({ db: stdio('db-mcp', 'admin', PASSWORD, '$HOME/x') });

describe('a password that one file names and another repeats as a bare argument', () => {
  test('would show if no file named it', async () => {
    expect(JSON.stringify(await listServers({ cwd: folder(repeatsPassword) }))).toContain(PASSWORD);
  });

  test.for([
    ['listServers', (cwd: string) => listServers({ cwd })],
    ['scan', (cwd: string) => scan({ cwd })],
    ['a scan of the one file', (cwd: string) => scan({ cwd, paths: ['.mcp.json'] })],
    ['approve', (cwd: string) => approve({ cwd })],
  ] as const)('is hidden by %s', async ([, run]) => {
    const output = JSON.stringify(await run(folder({ ...setsPassword, ...repeatsPassword })));
    expect(output).toContain('db-mcp admin ****');
    expect(output).not.toContain(PASSWORD);
  });

  test('is hidden in a diff', async () => {
    const oneLine = { '.mcp.json': JSON.stringify(repeatsPassword['.mcp.json']) };
    const [{ diff }] = await fix({ cwd: folder({ ...setsPassword, ...oneLine }), dryRun: true });
    expect(diff).toContain('"admin","****","${HOME}/x"');
  });

  test('is hidden when only the base names it', async () => {
    const cwd = change(setsPassword, { [SETTINGS]: null, ...repeatsPassword });
    expect((await scan({ cwd, base: 'main' })).changes).toMatchObject([{ after: 'db-mcp admin **** $HOME/x' }]);
  });

  test('is hidden in the reason for which a scan stops', async () => {
    const cwd = folder({ ...setsPassword, ...repeatsPassword });
    await expect(approve({ cwd, names: [PASSWORD] })).rejects.toThrow('nothing to approve is named "****"');
  });
});
