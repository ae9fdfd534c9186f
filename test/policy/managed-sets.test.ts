import { describe, expect, test } from 'vitest';
import { statuses } from '../support/findings.js';
import { folder, servers } from '../support/repository.js';
import { allowDocs, CONFIG, docs, evil, SETTINGS } from '../support/samples.js';

const MANAGED = 'managed-settings.json';
const LOCK = { allowManagedMcpServersOnly: true };
const allowEvil = { allowedMcpServers: [{ serverUrl: evil.url }] };

describe('a locked allowlist', () => {
  const widenings = [
    { [SETTINGS]: allowEvil },
    { [MANAGED]: allowEvil },
    { [MANAGED]: { ...allowEvil, ...LOCK } },
    { [CONFIG]: { managed: 'policy' }, [`policy/${MANAGED}`]: allowEvil },
  ];

  test.for(widenings)('is not widened by %j', async (files) => {
    const cwd = folder({ ...servers({ docs, evil }), ...files });
    const managed = folder({ [MANAGED]: { ...allowDocs, ...LOCK } });
    expect(await statuses(cwd, { managed })).toEqual({ docs: 'asks', evil: 'blocked' });
  });

  test("in the repository doesn't cut off the organisation's entries", async () => {
    const cwd = folder({ ...servers({ docs, evil }), [MANAGED]: LOCK, [SETTINGS]: allowEvil });
    expect(await statuses(cwd, { managed: folder({ [MANAGED]: allowDocs }) })).toEqual({
      docs: 'asks',
      evil: 'blocked',
    });
  });
});
