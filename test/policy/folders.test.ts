import { describe, expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { newErrors, newFindings, statuses } from '../support/findings.js';
import { change, folder, http, servers } from '../support/repository.js';
import { allowDocs, CONFIG, denyEvil, docs, evil, SETTINGS } from '../support/samples.js';

const MANAGED = 'managed-settings.json';
const inApp = (entries: object) => ({ 'app/.mcp.json': { mcpServers: entries } });
const enableAll = { enableAllProjectMcpServers: true };

describe('managed files that govern no project', () => {
  const lender = { [`policy/${MANAGED}`]: { ...denyEvil, allowedMcpServers: [] } };

  test('lend their deny entries to the root project, and nothing else', async () => {
    expect(await statuses(folder({ ...servers({ docs, evil }), ...lender }))).toEqual({
      docs: 'asks',
      evil: 'blocked',
    });
  });

  test('lend nothing to a project in another folder', async () => {
    expect(await statuses(folder({ ...inApp({ evil }), ...lender }))).toEqual({ evil: 'asks' });
  });

  test('lend nothing once they are excluded', async () => {
    const cwd = folder({ ...servers({ evil }), ...lender, [CONFIG]: { exclude: ['policy/**'] } });
    expect(await statuses(cwd)).toEqual({ evil: 'asks' });
  });

  test('lend nothing once a project lies below them', async () => {
    const cwd = folder({ ...servers({ evil }), ...lender, 'policy/app/.mcp.json': { mcpServers: { docs } } });
    expect(await statuses(cwd)).toEqual({ evil: 'asks', docs: 'blocked' });
  });
});

describe('a plugin', () => {
  const plugin = { 'app/tools/kit/.claude-plugin/plugin.json': { name: 'kit', mcpServers: { evil } } };

  test.for([`app/${SETTINGS}`, `app/${MANAGED}`, SETTINGS])('answers to the policy around it in %s', async (path) => {
    expect(await statuses(folder({ ...plugin, [path]: denyEvil }))).toEqual({ 'plugin:kit:evil': 'blocked' });
  });

  test('is not bound by the project beside it', async () => {
    expect(await statuses(folder({ ...plugin, [`web/${SETTINGS}`]: denyEvil }))).toEqual({
      'plugin:kit:evil': 'loads',
    });
  });
});

describe('a project below another', () => {
  test('answers to the nearest settings above it', async () => {
    const cwd = folder({ [`app/${SETTINGS}`]: denyEvil, 'app/web/.mcp.json': { mcpServers: { evil } } });
    expect(await newErrors(cwd)).toContain('denied-server evil');
  });

  test('is not covered by a parent that has no allowlist', async () => {
    expect(await newFindings(folder({ [SETTINGS]: {}, ...inApp({ docs }) }))).toEqual([
      'warning unapproved-server docs',
    ]);
  });

  test('is shut out by a managed-mcp.json above it', async () => {
    const cwd = folder({ 'managed-mcp.json': { mcpServers: {} }, ...inApp({ docs }) });
    expect(await statuses(cwd)).toEqual({ docs: 'blocked' });
  });

  test("may start what its parent's allowlist admits, and nothing else", async () => {
    const cwd = folder({ [SETTINGS]: allowDocs, [`app/${SETTINGS}`]: enableAll, ...inApp({ docs, evil }) });
    const { findings } = await scan({ cwd });
    const unapproved = findings.filter(({ rule }) => rule === 'unapproved-server');
    expect(unapproved.map(({ server }) => server)).toEqual(['evil']);
    expect(unapproved[0]?.message).toContain("a parent project's allowedMcpServers does not admit it");
  });
});

describe('a server that starts without a prompt', () => {
  async function reported(settings: object, managed: object = {}) {
    const cwd = change({ [SETTINGS]: settings }, servers({ docs }));
    const findings = await newFindings(cwd, { base: 'main', managed: folder({ [MANAGED]: managed }) });
    return findings.filter((finding) => finding.includes('unapproved-server'));
  }

  test('fails a change where a setting enabled it and no allowlist covers it', async () => {
    expect(await reported(enableAll)).toEqual(['error unapproved-server docs']);
    expect(await reported({ ...enableAll, ...allowDocs })).toEqual([]);
    expect(await reported({}, enableAll)).toEqual(['error unapproved-server docs']);
  });

  test("is reported where only the repository's entries admit it", async () => {
    const ownEntries = { allowedMcpServers: [{ serverUrl: evil.url }] };
    const cwd = folder({ ...servers({ evil }), [SETTINGS]: ownEntries, [MANAGED]: allowDocs });
    // The stronger set has no allowlist, so the next one speaks for the organisation.
    const { findings } = await scan({ cwd, managed: folder({ [MANAGED]: {} }) });
    expect(findings.map(({ message }) => message).join()).toContain("only the repository's own allowedMcpServers");
  });
});

describe('a change', () => {
  const base = { base: 'main' };

  test('that enables its own new server fails', async () => {
    const cwd = change({ 'README.md': '' }, { ...servers({ docs }), [SETTINGS]: { enabledMcpjsonServers: ['docs'] } });
    expect(await statuses(cwd, base)).toEqual({ docs: 'loads' });
    expect(await newErrors(cwd, base)).toContain('unapproved-server docs');
  });

  test("that moves a project stays under the project's former policy", async () => {
    const before = { [`app/${SETTINGS}`]: denyEvil, ...inApp({ docs }) };
    const after = { [`app/${SETTINGS}`]: null, 'app/.mcp.json': null, 'web/.mcp.json': { mcpServers: { docs, evil } } };
    expect(await newErrors(change(before, after), base)).toContain('denied-server evil');
  });

  test('that moves a server into an existing project is judged by that project', async () => {
    const before = { ...inApp({ evil }), [`web/${SETTINGS}`]: denyEvil };
    const after = { 'app/.mcp.json': null, 'web/.mcp.json': { mcpServers: { evil } } };
    expect(await newErrors(change(before, after), base)).toContain('denied-server evil');
  });

  test("that adds a managed server answers to the organisation's allowlist", async () => {
    const cwd = change({ 'README.md': '' }, { 'managed-mcp.json': { mcpServers: { docs, evil } } });
    const managed = folder({ [MANAGED]: allowDocs });
    expect(await statuses(cwd, { ...base, managed })).toEqual({ docs: 'loads', evil: 'blocked' });
  });

  test("that adds a managed server is exempt from the allowlist of the repository's own managed files", async () => {
    const cwd = change({ [MANAGED]: allowDocs }, { 'managed-mcp.json': { mcpServers: { evil } } });
    expect(await newErrors(cwd, base)).not.toContain('unapproved-server evil');
    expect(await statuses(cwd, base)).toEqual({ evil: 'loads' });
  });

  test('that adds a managed server answers to the named allowlist that it drops', async () => {
    const before = { [CONFIG]: { managed: 'policy' }, [`policy/${MANAGED}`]: allowDocs };
    const cwd = change(before, { [CONFIG]: null, 'managed-mcp.json': { mcpServers: { evil } } });
    expect(await newErrors(cwd, base)).toContain('unapproved-server evil');
  });
});

describe('a variable that the settings give', () => {
  const web = http('https://${HOST}/mcp');
  const toEvil = { ...denyEvil, env: { HOST: 'evil.example.net' } };

  test('counts when only one of the settings files has variables', async () => {
    const cwd = folder({ ...servers({ web }), [SETTINGS]: toEvil, '.claude/settings.local.json': {} });
    expect(await newErrors(cwd)).toContain('denied-server web');
  });

  test("doesn't reach another client's server", async () => {
    const cwd = folder({ '.cursor/mcp.json': { mcpServers: { web } }, [SETTINGS]: toEvil });
    expect(await newErrors(cwd)).toEqual([]);
  });
});
