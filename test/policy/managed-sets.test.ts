import { describe, expect, test } from 'vitest';
import { statuses } from '../support/findings.js';
import { folder, http, servers } from '../support/repository.js';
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

describe('of two managed sets, the stronger one', () => {
  const web = http('https://${HOST}/mcp');
  const strong = { ...allowDocs, env: { HOST: 'docs.example.com' } };
  const weak = { env: { HOST: 'evil.example.net' } };
  const project = { 'app/web/.mcp.json': { mcpServers: { web } } };
  const configured = (settings: object) => ({ [CONFIG]: { managed: 'policy' }, [`policy/${MANAGED}`]: settings });

  test.for([
    { ...configured(strong), [MANAGED]: weak },
    { ...configured(strong), [`app/${MANAGED}`]: weak },
    { [MANAGED]: strong, [`app/${MANAGED}`]: weak },
    { [`app/${MANAGED}`]: strong, [`app/web/${MANAGED}`]: weak },
  ])('alone gives variables their values in %j', async (files) => {
    expect(await statuses(folder({ ...project, ...files }))).toEqual({ web: 'asks' });
  });

  test.for([configured(weak), { [MANAGED]: weak }])("is the organisation's, beside %j", async (files) => {
    const managed = folder({ [MANAGED]: strong });
    expect(await statuses(folder({ ...project, ...files }), { managed })).toEqual({ web: 'asks' });
  });

  test("binds the weaker one's servers with its allowlist, but not its own", async () => {
    const cwd = folder({ [MANAGED]: { managedMcpServers: { inner: evil } } });
    const managed = folder({ [MANAGED]: { ...allowDocs, managedMcpServers: { outer: evil } } });
    expect(await statuses(cwd, { managed })).toEqual({ inner: 'blocked', outer: 'loads' });
  });

  test("is not bound by the weaker one's allowlist", async () => {
    const cwd = folder({ [MANAGED]: allowDocs });
    const managed = folder({ [MANAGED]: { managedMcpServers: { outer: evil } } });
    expect(await statuses(cwd, { managed })).toEqual({ outer: 'loads' });
  });
});
