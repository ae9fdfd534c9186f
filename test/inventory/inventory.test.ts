import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inventory } from '../../src/inventory/index.js';
import { type InventoryOptions, mayBeExposed } from '../../src/model/inventory.js';
import { fakeOpaque, fakeToken } from '../secrets/fakes.js';
import { env, fromGithub, inlineShell, inSettings, startHook } from '../support/capabilities.js';
import { type Files, folder, git, http, link, repository, servers, stdio } from '../support/repository.js';

const npx = (...args: string[]) => stdio('npx', '-y', ...args);
const URL = 'https://mcp.example.com/mcp';

async function usesIn(files: Files, options: InventoryOptions = {}) {
  const { items } = await inventory({ cwd: folder(files), ...options });
  return items.flatMap(({ kind, id, uses }) => uses.map((use) => ({ kind, id, ...use })));
}

const configWith = (content: object) => ({ config: join(folder({ 'org.json': content }), 'org.json') });
const managedWith = (content: object) => ({ managed: folder({ 'managed-settings.json': content }) });

describe('items', () => {
  test.for<[Files, string[]]>([
    [servers({ s: npx('@scope/name@1.2.3', '--api', 'https://api.example.com') }), ['server npm:@scope/name']],
    [servers({ s: stdio('uvx', 'My_Server==2.0') }), ['server pypi:my-server']],
    [servers({ s: stdio('docker', 'run', '-i', 'ghcr.io/org/image:1.0.0') }), ['server docker:ghcr.io/org/image']],
    [
      servers({ s: http('https://me:pw@MCP.example.com:8443/v1/mcp?team=a#b') }),
      ['server https://mcp.example.com:8443/v1/mcp'],
    ],
    [servers({ s: http('https://mcp.example.com/${TEAM}/mcp') }), ['server https://mcp.example.com/${TEAM}/mcp']],
    [servers({ s: http('${BASE}/mcp?team=a') }), ['server ${BASE}/mcp']],
    [servers({ s: http('https://mcp.example.com/café') }), ['server https://mcp.example.com/caf%C3%A9']],
    [servers({ blank: http('') }), ['server blank']],
    [servers({ s: npx('mcp-remote@0.1.20', URL) }), [`server ${URL}`]],
    [servers({ s: stdio('node', './tools/x.js') }), ['server script:tools/x.js']],
    [servers({ s: stdio('tool', 'serve') }), ['server tool serve']],
    [startHook('node "$CLAUDE_PROJECT_DIR"/a.js && npx lint@1'), ['hook npm:lint', 'hook script:a.js']],
    [startHook('npm run lint'), ['hook npm run lint']],
    [startHook('make check'), ['hook make check']],
    [startHook({ type: 'http', url: URL }), [`hook ${URL}`]],
    [inSettings({ apiKeyHelper: 'sh tools/key.sh' }), ['helper script:tools/key.sh']],
    [inlineShell('git status'), ['shell git status']],
    [env({ ANTHROPIC_BASE_URL: 'https://proxy.example.com', COLOUR: 'red' }), ['variable ANTHROPIC_BASE_URL']],
    [
      inSettings({ extraKnownMarketplaces: { m: fromGithub('acme/kits') }, enabledPlugins: { 'kit@m': true } }),
      ['plugin github:acme/kits', 'plugin kit@github:acme/kits'],
    ],
  ])('%j gives %j', async ([files, expected]) => {
    expect((await usesIn(files)).map(({ kind, id }) => `${kind} ${id}`)).toEqual(expected);
  });

  test('one package is one item, whatever its versions, names, clients and repositories', async () => {
    const cwd = folder({
      'a/.mcp.json': { mcpServers: { one: npx('pkg@1.0.0') } },
      'b/.cursor/mcp.json': { mcpServers: { two: npx('pkg@latest') } },
      'c/README.md': '',
    });
    for (const name of ['a', 'b', 'c']) git(join(cwd, name), 'init', '-q');
    git(join(cwd, 'a'), 'remote', 'add', 'origin', 'git@example.com:acme/first.git');
    expect(await inventory({ cwd })).toMatchObject({
      repositories: ['acme/first', 'b', 'c'],
      items: [
        {
          id: 'npm:pkg',
          uses: [
            { repository: 'acme/first', file: '.mcp.json', line: 3, name: 'one', version: '1.0.0', status: 'asks' },
            { repository: 'b', file: '.cursor/mcp.json', client: 'cursor', name: 'two', version: 'latest' },
          ],
        },
      ],
    });
  });

  test('two clones of one remote are told apart', async () => {
    const cwd = folder({ 'a/x': '', 'b/x': '' });
    for (const name of ['a', 'b']) {
      git(join(cwd, name), 'init', '-q');
      git(join(cwd, name), 'remote', 'add', 'origin', 'https://example.com/acme/app');
    }
    // A comment is more than is read without git.
    git(join(cwd, 'b'), 'config', 'user.name', 'A # B');
    expect((await inventory({ cwd })).repositories).toEqual(['acme/app#a', 'acme/app#b']);
  });

  test('a bare mirror is read at its HEAD', async () => {
    const cwd = folder();
    git(cwd, 'clone', '-q', '--bare', repository(servers({ s: http(URL) })), 'app.git');
    git(join(cwd, 'app.git'), 'remote', 'set-url', 'origin', 'https://example.com/acme/app.git');
    expect(await inventory({ cwd })).toMatchObject({ repositories: ['acme/app'], items: [{ id: URL }] });
  });

  test("a bridge's version is kept", async () => {
    expect(await usesIn(servers({ s: npx('mcp-remote@0.1.20', URL) }))).toMatchObject([
      { version: '0.1.20', via: [{ id: 'npm:mcp-remote', version: '0.1.20' }] },
    ]);
  });

  test('what the client skips never runs', async () => {
    const uses = await usesIn(servers({ s: { type: 'nonsense', url: URL } }));
    expect(uses).toMatchObject([{ when: 'never', status: 'invalid' }]);
  });
});

describe('rules', () => {
  const twoUnpinned = servers({ a: npx('a'), b: npx('b'), c: npx('c@1.0.0') });
  const reported = async (files: Files) => (await usesIn(files)).map(({ rules }) => rules.join(' '));
  const expected = ['unapproved-server unpinned-package', 'unapproved-server unpinned-package', 'unapproved-server'];

  test('a finding that several servers share counts for each', async () => {
    expect(await reported(twoUnpinned)).toEqual(expected);
  });

  test.for([
    { exclude: ['**'] },
    { rules: { 'unpinned-package': 'off', 'unapproved-server': 'off' } },
    { waivers: [{ rule: 'unpinned-package', reason: 'Because.' }] },
    '{ broken',
  ])("the repository's own %j hides nothing", async (own) => {
    expect(await reported({ ...twoUnpinned, '.mcpolint.json': own })).toEqual(expected);
  });

  test('an error about a setting is not lost', async () => {
    const { notices } = await inventory({ cwd: folder(inSettings({ enableAllProjectMcpServers: true })) });
    expect(notices).toEqual([expect.stringContaining('1 error (blanket-approval)')]);
  });

  test('only what the policy refuses breaks it', async () => {
    const files = servers({ a: npx('a@1.0.0'), b: npx('b@1.0.0'), c: http('http://mcp.example.com') });
    const policy = configWith({ allow: [{ package: 'npm:a' }, { host: 'mcp.example.com' }] });
    expect((await usesIn(files, policy)).map(({ name, level, breaksPolicy }) => [name, level, breaksPolicy])).toEqual([
      ['c', 'error', undefined],
      ['a', undefined, undefined],
      ['b', 'error', true],
    ]);
  });

  const fromKits = inSettings({
    extraKnownMarketplaces: { m: fromGithub('acme/kits') },
    enabledPlugins: { 'kit@m': true },
  });
  const only = (repo: string) => ({ strictKnownMarketplaces: [{ source: 'github', repo }] });

  test.for<[object, Files, string[]]>([
    [{ allowManagedHooksOnly: true }, startHook('x'), ['blocked']],
    [{ disableAllHooks: true }, startHook('x'), ['blocked']],
    [{ strictPluginOnlyCustomization: ['hooks'] }, startHook('x'), ['blocked']],
    [{ strictPluginOnlyCustomization: ['mcp'] }, startHook('x'), ['loads']],
    [{ allowManagedHooksOnly: true }, inSettings({ apiKeyHelper: 'x' }), ['loads']],
    [{ allowManagedHooksOnly: true }, { '.cursor/hooks.json': { hooks: { stop: [{ command: 'x' }] } } }, ['unknown']],
    [only('acme/other'), fromKits, ['blocked', 'blocked']],
    [only('acme/kits'), fromKits, ['loads', 'loads']],
  ])('under the managed settings %j, %j is %j', async ([settings, files, expected]) => {
    const uses = await usesIn(files, managedWith(settings));
    expect(uses.map(({ status }) => status)).toEqual(expected);
    expect(uses.map(({ breaksPolicy }) => breaksPolicy === true)).toEqual(expected.map((each) => each === 'blocked'));
    const merelyCommitted = await usesIn({ ...files, 'managed-settings.json': settings });
    expect(merelyCommitted.map(({ when }) => when)).not.toContain('never');
  });

  test("the organisation's servers are listed once", async () => {
    const managed = folder({ 'managed-mcp.json': { mcpServers: { s: http(URL) } } });
    const result = await inventory({ paths: [repository({}), repository({})], managed });
    expect(result.repositories).toHaveLength(2);
    expect(result.items).toMatchObject([{ uses: [{ repository: '(organisation)' }] }]);
  });
});

describe('a query', () => {
  const exposures = async (files: Files, options: InventoryOptions) =>
    (await usesIn(files, options)).map(({ exposure }) => exposure);

  test.for<[string, object, string[]]>([
    ['npm:pkg@>=1.0.16', npx('pkg@1.0.16'), ['exposed']],
    ['npm:pkg@>=1.0.16', npx('pkg@1.0.15'), []],
    ['npm:pkg@>=1.0.16', npx('pkg@latest'), ['possibly']],
    ['npm:pkg@>=1.0.16', npx('pkg@^1.0.0'), ['possibly']],
    ['npm:pkg@<2', npx('pkg@^2.0.0'), []],
    ['npm:pkg@<2', stdio('pkg'), ['possibly']],
    ['npm:pkg', npx('pkg'), ['exposed']],
    ['npm:@scope/pkg', npx('@scope/pkg@1.0.0'), ['exposed']],
    ['npm:@scope/pkg@1.0.0', npx('@scope/pkg@1.0.0'), ['exposed']],
    ['npm:@scope/*', npx('@scope/pkg@1.0.0'), ['exposed']],
    ['pypi:My_Pkg==2.0', stdio('uvx', 'my-pkg==2.0'), ['exposed']],
    ['npm:mcp-remote@<0.1.16', npx('mcp-remote@0.1.15', URL), ['exposed']],
  ])('for %s on %j gives %j', async ([asked, server, expected]) => {
    expect(await exposures(servers({ s: server }), { packages: [asked] })).toEqual(expected);
  });

  test('for a host finds addresses, bridges, hooks and variables', async () => {
    const files = {
      ...servers({ a: http(URL), b: npx('mcp-remote', URL), c: http('https://other.example.org') }),
      ...inSettings({ env: { HTTPS_PROXY: 'http://proxy.example.com' }, apiKeyHelper: `curl ${URL}` }),
    };
    const uses = await usesIn(files, { hosts: ['*.example.com'] });
    expect(uses.map(({ name }) => name)).toEqual(['a', 'b', 'apiKeyHelper', 'HTTPS_PROXY']);
  });

  const denial = { deniedMcpServers: [{ serverName: 's' }] };
  const used = servers({ s: npx('pkg@1.0.0') });
  const packages = ['npm:pkg'];

  test('calls a use blocked only where the client would not start it', async () => {
    const inCursor = { '.cursor/mcp.json': used['.mcp.json'] };
    expect(await exposures({ ...used, ...inCursor }, { packages, ...managedWith(denial) })).toEqual([
      'exposed',
      'blocked',
    ]);
    expect(await exposures({ ...used, ...inSettings(denial) }, { packages })).toEqual(['blocked']);
    expect(await exposures({ ...used, 'managed-settings.json': denial }, { packages })).toEqual(['exposed']);
    expect(await exposures(used, { packages, ...configWith({ deny: [{ package: 'npm:pkg' }] }) })).toEqual(['exposed']);
  });

  test.for<[string, Files, boolean]>([
    ['nothing', {}, false],
    ['a blocked use', { ...used, ...inSettings(denial) }, false],
    ['a use', used, true],
    ['a syntax error', { '.cursor/mcp.json': '{ "mcpServers": ' }, true],
    ['a link that leaves the repository', { '.mcp.json': link('../elsewhere.json') }, true],
  ])('with %s', async ([, files, fails]) => {
    expect(mayBeExposed(await inventory({ cwd: folder(files), packages }))).toBe(fails);
  });

  test.for(['pkg', 'npm:pkg@soon', 'cargo:pkg', 'npm:'])('for %j is refused', async (asked) => {
    await expect(inventory({ cwd: folder(), packages: [asked] })).rejects.toThrow(/^--package: .*npm:NAME@RANGE/);
  });
});

describe('masking', () => {
  const secret = fakeOpaque(3);
  const token = fakeToken(4);
  const password = 'correct-horse7battery';
  const holder = { ...http(URL), headers: { Authorization: `Bearer ${secret}` } };

  test.for<[string, Files, string]>([
    ['a path', servers({ s: http(`https://mcp.example.com/s/${secret}/mcp`) }), secret],
    ['a host', servers({ s: http(`https://${secret}.example.com/mcp`) }), secret],
    ['a login', servers({ s: npx('pkg', `postgres://me:${password}@db.example.com/db`) }), password],
    ['a package and its version', servers({ holder, s: npx(`${secret}@${secret}`) }), secret],
    ['a script', servers({ s: stdio('node', `tools/${token}.js`) }), token],
    ['a name', servers({ [token]: http(URL) }), token],
    ['a command', startHook(`deploy --password ${password}`), password],
    ['a variable', env({ ANTHROPIC_BASE_URL: `https://proxy.example.com/${password}` }), password],
    ['a setting in an address', { ...servers({ s: http(`${URL}/\${KEY}`) }), ...env({ KEY: password }) }, password],
    [
      'a marketplace',
      inSettings({ extraKnownMarketplaces: { m: fromGithub(`acme/${token}`, { ref: token }) } }),
      token,
    ],
  ])('hides a secret in %s', async ([, files, hidden]) => {
    const uses = await usesIn(files);
    expect(uses.length).toBeGreaterThan(0);
    expect(JSON.stringify(uses).toLowerCase()).not.toContain(hidden.toLowerCase().slice(-12));
  });

  // Nothing but its place marks such a word, and an id no longer shows that place.
  test.for<[Files, string]>([
    [servers({ s: npx('${API_TOKEN:-marigold}-mcp@1.0.0') }), 'npm:****-mcp'],
    [servers({ s: npx('${PACKAGE:-marigold}-mcp@1.0.0') }), 'npm:marigold-mcp'],
    [servers({ s: http('https://${API_TOKEN:-Marigold}.example.com/mcp') }), 'https://****.example.com/mcp'],
    [servers({ s: http('https://example.com/team/${API_TOKEN:-marigold}/x') }), 'https://example.com/team/****'],
    [
      {
        ...servers({ s: npx('mcp-remote@0.1.30', 'https://${TENANT}.example.com/mcp') }),
        ...env({ TENANT: 'Foxglove' }),
      },
      'https://****.example.com/mcp',
    ],
  ])('hides an ordinary word in an id where the file hides it: %j', async ([files, id]) => {
    expect(await usesIn(files)).toMatchObject([{ id }]);
  });

  test('hides in every repository what one shows to be a secret', async () => {
    const plain = repository(servers({ [password]: npx(`${password}@1.0.0`) }));
    git(plain, 'remote', 'add', 'origin', `https://example.com/acme/${password}`);
    expect(JSON.stringify(await inventory({ paths: [plain] }))).toContain(password);
    const knowing = repository(servers({ s: { ...npx('db@1.0.0'), env: { DB_PASSWORD: password } } }));
    expect(JSON.stringify(await inventory({ paths: [plain, knowing] }))).not.toContain(password);
  });

  test('leaves a name alone that a hidden value only resembles', async () => {
    const uses = await usesIn(
      servers({ s: { ...npx('@acme/db-mcp', '--token', `npm_${secret}`), env: { DB: 'acme-db' } } }),
    );
    expect(uses).toMatchObject([{ id: 'npm:@acme/db-mcp' }]);
  });
});
