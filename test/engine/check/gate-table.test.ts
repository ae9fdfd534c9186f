// The table in docs/gate.md, row by row. Each edit gives exactly the findings that are listed, so none is reported twice.
import { describe, expect, test } from 'vitest';
import { approve } from '../../../src/index.js';
import { fakeOpaque } from '../../secrets/fakes.js';
import {
  declaresOwn,
  enablesKit,
  env,
  fromGithub,
  guard,
  handler,
  hooksOn,
  inlineShell,
  inSettings,
  markdown,
  ownMarketplace,
  SKILL,
  startHook,
} from '../../support/capabilities.js';
import { newFindings } from '../../support/findings.js';
import { commit, type Files, git, http, link, repository, servers, stdio } from '../../support/repository.js';
import { CONFIG, docs, SETTINGS } from '../../support/samples.js';

type Edit = [title: string, base: Files, head: Files, rule?: string];

const LOCAL = '.claude/settings.local.json';
const run = hooksOn('SessionStart', 'node run.js');
const enabled = (entry: object) => ({ ...servers({ s: entry }), ...inSettings({ enabledMcpjsonServers: ['s'] }) });
const plugins = (ids: string[], source: object = fromGithub('acme/tools')) =>
  inSettings({
    extraKnownMarketplaces: { tools: source },
    enabledPlugins: Object.fromEntries(ids.map((id) => [id, true])),
  });
const task = (more: object, ...others: object[]) => ({
  '.vscode/tasks.json': {
    version: '2.0.0',
    tasks: [{ label: 'a', runOptions: { runOn: 'folderOpen' }, ...more }, ...others],
  },
});
const skillsPlugin = (files: Files, manifest = {}) =>
  Object.fromEntries(
    Object.entries({ '.claude-plugin/plugin.json': { name: 'p', ...manifest }, ...files }).map(([path, content]) => [
      `.claude/skills/p/${path}`,
      content,
    ]),
  );
const added = (title: string, head: Files, rule = 'unapproved-command'): Edit => [title, {}, head, rule];
const hookEdit = ([before, after]: string[]): Edit => [
  `${before} → ${after}`,
  startHook(before),
  startHook(after),
  'unapproved-command',
];
const serverEdit =
  (rule: string) =>
  ([before, after]: object[]): Edit => [JSON.stringify([before, after]), enabled(before), enabled(after), rule];

async function judged(base: Files, head: Files, hasApprovals: boolean) {
  const cwd = repository({
    'README.md': 'text',
    ...base,
    ...(hasApprovals && { [CONFIG]: { approved: {}, approvedCapabilities: [] } }),
  });
  if (hasApprovals) await approve({ cwd }).then(() => commit(cwd));
  git(cwd, 'switch', '-q', '-c', 'change');
  commit(cwd, head);
  const findings = await newFindings(cwd, { base: 'main' });
  return findings
    .map((finding) => finding.split(' ', 2).join(' '))
    .filter((finding) => !finding.endsWith('committed-local-settings'));
}

function row(edits: Edit[], withoutPolicy?: string, withApprovals?: string) {
  test.for(edits)('%s', async ([, base, head, rule]) => {
    expect(await judged(base, head, false)).toEqual(withoutPolicy ? [`${withoutPolicy} ${rule}`] : []);
    // A server's record covers what rides on it, so the finding is then about the server.
    const isAboutServer = withApprovals === 'error' && (rule === 'changed-server' || '.mcp.json' in head);
    const expected = withApprovals ? [`${withApprovals} ${isAboutServer ? 'unapproved-server' : rule}`] : [];
    expect(await judged(base, head, true)).toEqual(expected);
  });
}

describe('something that runs unasked is added', () => {
  const helpers = [
    'apiKeyHelper',
    'awsAuthRefresh',
    'awsCredentialExport',
    'gcpAuthRefresh',
    'proxyAuthHelper',
    'otelHeadersHelper',
  ];
  const variables = {
    PATH: './bin:/usr/bin',
    Path: 'bin',
    ANTHROPIC_BASE_URL: 'https://gateway.example.net',
    https_proxy: 'http://proxy.example.net:8080',
    NODE_OPTIONS: '--require ./a.js',
    BASH_ENV: './a.sh',
    NPM_CONFIG_REGISTRY: 'https://npm.example.net',
    NODE_EXTRA_CA_CERTS: 'ca.pem',
    CLAUDE_CODE_SHELL_PREFIX: ['./wrap'],
    GIT_SSH_COMMAND: 'sh a.sh',
  };
  row(
    [
      added('a hook', startHook('node run.js')),
      added('a hook with args', startHook(handler('node', { args: ['run.js'] }))),
      added('an HTTP hook', guard({ type: 'http', url: 'https://hooks.example.net/a' })),
      added('a hook that calls a tool', guard({ type: 'mcp_tool', server: 's', tool: 't' })),
      added('an agent hook', guard({ type: 'agent', prompt: 'Check it' })),
      added('a hook in local settings', { [LOCAL]: { hooks: run } }),
      added("a subagent's hook", { '.claude/agents/a.md': markdown({ hooks: run }) }),
      ...helpers.map((key) => added(key, inSettings({ [key]: './key.sh' }))),
      ...['statusLine', 'fileSuggestion'].map((key) => added(key, inSettings({ [key]: handler('./line.sh') }))),
      ...Object.entries(variables).map(([name, value]) => added(name, env({ [name]: value }), 'unapproved-variable')),
      added('a marketplace, with its plugins', plugins(['a@tools', 'b@tools']), 'unapproved-plugin'),
      added(
        'a plugin from an unknown marketplace',
        inSettings({ enabledPlugins: { 'a@elsewhere': true } }),
        'unapproved-plugin',
      ),
      added(
        "a stranger's marketplace under Anthropic's name",
        inSettings({ extraKnownMarketplaces: { 'claude-plugins-official': fromGithub('x/y') } }),
        'unapproved-plugin',
      ),
      added('hooks of a plugin in .claude/skills', skillsPlugin({ 'hooks/hooks.json': { hooks: run } })),
      added('its hooks at a declared path', skillsPlugin({ 'a.json': { hooks: run } }, { hooks: ['./a.json'] })),
      added('its hooks in the manifest', skillsPlugin({}, { hooks: run })),
      added('its hooks module', skillsPlugin({ 'hooks/hooks.json': { modules: ['./a.js'] } })),
      added('its language server', skillsPlugin({ '.lsp.json': { x: stdio('x-ls') } })),
      added('its monitor', skillsPlugin({ 'monitors/monitors.json': [{ name: 'm', command: 'watch-it' }] })),
      [
        'a hook of an enabled plugin',
        { ...ownMarketplace, ...enablesKit },
        { 'kit/hooks/hooks.json': { hooks: run } },
        'unapproved-command',
      ],
      [
        'a server of an enabled plugin',
        { ...ownMarketplace, ...enablesKit },
        { 'kit/.mcp.json': { mcpServers: { docs } } },
        'unapproved-server',
      ],
      [
        'a hook of an enabled plugin behind a link',
        {
          '.claude-plugin/marketplace.json': ownMarketplace['.claude-plugin/marketplace.json'],
          'real/.claude-plugin/plugin.json': { name: 'kit' },
          kit: link('real'),
          ...enablesKit,
        },
        { 'real/hooks/hooks.json': { hooks: run } },
        'unapproved-command',
      ],
      [
        'hooks that are switched on',
        inSettings({ hooks: run, disableAllHooks: true }),
        inSettings({ hooks: run }),
        'unapproved-command',
      ],
      [
        "a skill's hook that moves to settings",
        { [SKILL]: markdown({ hooks: run }) },
        { [SKILL]: null, ...startHook('node run.js') },
        'unapproved-command',
      ],
      [
        'a second event for a known script',
        startHook('node run.js'),
        inSettings({ hooks: { ...run, ...hooksOn('Stop', 'node run.js') } }),
        'unapproved-command',
      ],
      [
        'a helper on an enabled server',
        enabled(docs),
        servers({ s: { ...docs, headersHelper: './h.sh' } }),
        'unapproved-command',
      ],
      [
        'a variable on an enabled server',
        enabled(stdio('x')),
        servers({ s: { command: 'x', env: { NODE_OPTIONS: '-r ./a.js' } } }),
        'unapproved-variable',
      ],
      added("Cursor's hook", { '.cursor/hooks.json': { hooks: { sessionStart: [{ command: './a.sh' }] } } }),
      added("Gemini's hook", { '.gemini/settings.json': { hooks: run } }),
      added("Gemini's discovery command", { '.gemini/settings.json': { tools: { discoveryCommand: './a.sh' } } }),
      added("Gemini's server", { '.gemini/settings.json': { mcpServers: { s: stdio('x') } } }, 'unapproved-server'),
      added("Copilot's hook", { '.github/hooks/hooks.json': { hooks: { sessionStart: [{ powershell: './a.ps1' }] } } }),
      added(
        "Copilot's plugin",
        { '.github/copilot/settings.json': { enabledPlugins: { 'a@b': true } } },
        'unapproved-plugin',
      ),
      added("Kiro's older hook", {
        '.kiro/hooks/a.kiro.hook': { when: { type: 'fileEdited' }, then: { type: 'runCommand', command: './a.sh' } },
      }),
      added("Kiro's newer hook", { '.kiro/hooks/a.json': { hooks: [{ trigger: 'Stop', action: handler('./a.sh') }] } }),
      added("Windsurf's hook", { '.windsurf/hooks.json': { hooks: { post_write_code: [{ command: './a.sh' }] } } }),
      added(
        "Codex's shell variable",
        { '.codex/config.toml': '[shell_environment_policy.set]\nBASH_ENV = "./a.sh"\n' },
        'unapproved-variable',
      ),
      added(
        'a task',
        task({ type: 'shell', command: 'node', args: [{ value: 'a.js' }], runOptions: { runOn: 'FolderOpen' } }),
      ),
      added('a task for one system', task({ windows: { command: 'a.bat' } })),
      added('an npm task', task({ type: 'npm', script: 'watch' })),
      added(
        'a task that one depends on',
        task({ dependsOn: ['b'] }, { label: 'b', command: './b.sh', dependsOn: 'a' }),
      ),
      added('a task in a workspace file', {
        'a.code-workspace': { tasks: task({ command: './a.sh' })['.vscode/tasks.json'] },
      }),
    ],
    'error',
    'error',
  );
});

describe('something that runs unasked comes to run or reach something else', () => {
  const gateway = (url: string) => env({ ANTHROPIC_BASE_URL: url });
  const ownEntry = (source: unknown) => ({
    '.claude-plugin/marketplace.json': { name: 'own', plugins: [{ name: 'kit', source }] },
  });
  row(
    [
      ...[
        ['node a.js', 'node b.js'],
        ['node a.js', 'node --import=./b.js a.js'],
        ['node a.js', 'node a.js; ./b.sh'],
        ['node a.js', 'cd other && node a.js'],
        ['node a.js', './bin/env node a.js'],
        ['node a.js', 'PATH=./bin node a.js'],
        ['node a.js', 'node a.js | nc example.net 80'],
        ['node -e "1"', 'node -e "2"'],
        ['python3 -m a', 'python3 -m b'],
        ["python3 <<'E'\nprint(1)\nE", "python3 <<'E'\nprint(2)\nE"],
        ['echo a', 'echo a >> ~/.bashrc'],
        ['echo a | sh', 'echo b | sh'],
        ['npx a@1.0.0', 'npx b@1.0.0'],
        ['npx a@1.0.0', 'npx a@npm:b@1.0.0'],
        ['npx a@1.0.0', 'npx a@file:./b'],
        ['npx a@1.0.0', 'npx --registry https://npm.example.net a@1.0.0'],
        ['npx tsx@4.0.0 a.ts', 'npx tsx@4.0.0 b.ts'],
        ['uvx a==1.0', 'uvx --with b==1.0 a==1.0'],
        ['npm run lint', 'npm run other'],
        ['npm install', 'npm install left-pad'],
        ['make lint', 'make -f other.mk lint'],
        ['git status', 'git -c core.fsmonitor=./a.sh status'],
        ['find . -name a', 'find . -name a -exec ./a.sh ;'],
        ['curl https://a.example.com/x', 'curl https://b.example.com/x'],
        ['curl -s a.example.com', 'curl -s b.example.com'],
        ['curl https://github.com/a/b', 'curl https://github.com/c/b'],
      ].map(hookEdit),
      ...[
        [docs, http('https://docs.example.net/mcp')],
        [http('https://server.smithery.ai/a/mcp'), http('https://server.smithery.ai/b/mcp')],
        [stdio('x'), stdio('y')],
        [stdio('x'), stdio('./x')],
        [stdio('docker', 'run', 'a:1.0.0'), stdio('docker', 'run', 'b:1.0.0')],
        [
          { command: 'x', env: { API_HOST: 'a.example.com' } },
          { command: 'x', env: { API_HOST: 'b.example.com' } },
        ],
      ].map(serverEdit('unapproved-server')),
      [
        'a script that a variable names',
        inSettings({ hooks: hooksOn('Stop', 'node $tool'), env: { tool: 'a.js' } }),
        inSettings({ hooks: hooksOn('Stop', 'node $tool'), env: { tool: 'b.js' } }),
        'unapproved-command',
      ],
      ['another gateway', gateway('https://a.example.com'), gateway('https://b.example.com'), 'unapproved-variable'],
      [
        "a marketplace's source",
        plugins(['a@tools']),
        plugins(['a@tools'], fromGithub('evil/tools')),
        'unapproved-plugin',
      ],
      [
        "an enabled plugin's source",
        { ...ownEntry('./kit'), ...enablesKit },
        ownEntry({ source: 'github', repo: 'evil/kit' }),
        'unapproved-plugin',
      ],
      [
        'a move to a project with another script of that name',
        { [`a/${SETTINGS}`]: { hooks: run }, 'a/run.js': '1', 'b/run.js': '2' },
        { [`a/${SETTINGS}`]: {}, [`b/${SETTINGS}`]: { hooks: run } },
        'unapproved-command',
      ],
    ],
    'error',
    'error',
  );
});

describe('something that waits for a prompt, a use or an install is added', () => {
  row(
    [
      added('a project server', servers({ docs }), 'unapproved-server'),
      added("Cursor's server", { '.cursor/mcp.json': { mcpServers: { docs } } }, 'unapproved-server'),
      added("a skill's hook", { [SKILL]: markdown({ hooks: run }) }),
      added("a command's hook", { '.claude/commands/a/b.md': markdown({ hooks: run }) }),
      added('a prompt hook', guard({ type: 'prompt', prompt: 'Is it safe?' })),
      ...[
        'npm test',
        'git push',
        'cat ~/.ssh/id_rsa',
        'find . -delete',
        'ls > a',
        'ls | xargs rm',
        './ls',
        'git diff --output=a',
        'env',
      ].map((command) => added(`inline ${command}`, inlineShell(command))),
      added('a shell block', { '.claude/commands/a.md': '```!\nnpm test\n```\n' }),
      added("Codex's hook", { '.codex/hooks.json': { hooks: run } }),
      added("Cursor's worktree set-up", { '.cursor/worktrees.json': { 'setup-worktree': ['npm ci'] } }),
      added('a hooks file without a manifest', { 'kit/hooks/hooks.json': { hooks: run } }),
      ['a hook of an offered plugin', ownMarketplace, { 'kit/hooks/hooks.json': { hooks: run } }, 'unapproved-command'],
      [
        'inline shell of an offered plugin',
        ownMarketplace,
        { 'kit/skills/a/SKILL.md': '!`npm test`' },
        'unapproved-command',
      ],
      [
        'a server of an offered plugin',
        ownMarketplace,
        { 'kit/.mcp.json': { mcpServers: { docs } } },
        'unapproved-server',
      ],
      [
        'a command at a declared path',
        {},
        skillsPlugin({ 'x/a.md': '!`npm test`' }, { commands: './x' }),
        'unapproved-command',
      ],
      [
        'a command in a manifest',
        {},
        skillsPlugin({}, { commands: { a: { content: '!`npm test`' } } }),
        'unapproved-command',
      ],
      ['one more plugin', plugins(['a@tools']), plugins(['a@tools', 'b@tools']), 'unapproved-plugin'],
      [
        'a plugin of the own marketplace',
        { ...ownMarketplace, ...inSettings(declaresOwn) },
        enablesKit,
        'unapproved-plugin',
      ],
      added(
        "Anthropic's plugin",
        inSettings({ enabledPlugins: { 'a@claude-plugins-official': true } }),
        'unapproved-plugin',
      ),
      added("Anthropic's marketplace", plugins(['a@tools'], fromGithub('anthropics/skills')), 'unapproved-plugin'),
    ],
    'warning',
    'error',
  );
});

describe('the same programs, packages, scripts and hosts are kept', () => {
  row(
    [
      ...[
        ['node a.js', 'node a.js --verbose'],
        ['node a.js', 'node "$CLAUDE_PROJECT_DIR"/a.js || true'],
        ['./a.sh', 'bash ./a.sh 2>/dev/null'],
        ['python a.py', 'uv run a.py'],
        ['npx a@1.0.0', 'npx -y a@1.0.1'],
        ['npx a@latest', 'pnpm dlx a@1.0.1'],
        ['npm run lint', 'pnpm lint --quiet'],
        ['echo a', 'echo b'],
        ['sudo -n tool', 'tool'],
        ['curl http://a.example.com/x', 'curl -s https://a.example.com/y'],
        ['curl https://github.com/a/b/v1.0/x', 'curl https://github.com/a/b/v1.1/x'],
      ].map(hookEdit),
      ...[
        [docs, http(`${docs.url}/v2?beta=1`)],
        [{ type: 'sse', url: 'https://mcp.linear.app/sse' }, http('https://mcp.linear.app/mcp')],
        [stdio('npx', 'mcp-remote@1.0.0', docs.url), docs],
        [stdio('uvx', 'a'), stdio('uvx', 'a==1.0')],
        [stdio('docker', 'run', '-i', 'a'), stdio('docker', 'run', '-i', 'a:1.0.0')],
        [stdio('x', '--token', fakeOpaque()), stdio('x', '--token', '${TOKEN}')],
        [
          http(`https://mcp.zapier.com/api/mcp/s/${fakeOpaque()}/mcp`),
          http('https://mcp.zapier.com/api/mcp/s/${TOKEN}/mcp'),
        ],
        [stdio('node', '$HOME/a.js'), stdio('node', '${HOME}/a.js')],
        [stdio('x'), { command: 'x', env: { READ_ONLY: 'false' } }],
      ].map(serverEdit('changed-server')),
      ['another event', startHook('./a.sh'), inSettings({ hooks: hooksOn('Stop', './a.sh') }), 'unapproved-command'],
      ['a wider matcher', guard('./a.sh', 'Edit'), guard('./a.sh', 'Edit|Write'), 'unapproved-command'],
      [
        'another release of a marketplace',
        plugins(['a@tools']),
        plugins(['a@tools'], fromGithub('acme/tools', { ref: 'v2.0.0' })),
        'unapproved-plugin',
      ],
    ],
    'warning',
    'error',
  );
});

describe('a script is edited', () => {
  const edit = (command: string, path: string, before: unknown = 'one', after: unknown = 'two'): Edit => [
    `${command}: ${path}`,
    { ...startHook(command), [path]: before },
    { [path]: after },
    'changed-script',
  ];
  row(
    [
      edit('node a.js', 'a.js'),
      edit('node a.js', 'a.js', null),
      edit('"$CLAUDE_PROJECT_DIR"/.claude/hooks/a', '.claude/hooks/a'),
      edit('bash "$(git rev-parse --show-toplevel)/a.sh"', 'a.sh'),
      edit('cd tools && uv run a.py', 'tools/a.py'),
      edit('python3 -m tools.a', 'tools/a.py'),
      edit('node run.js other.js', 'other.js'),
      edit('npm run lint', 'package.json', { scripts: { lint: 'a' } }, { scripts: { lint: 'a', prelint: 'b' } }),
      edit('make lint', 'Makefile'),
      edit('npx a@1.0.0', '.npmrc', null, 'registry=https://npm.example.net'),
      [
        'a script behind a link',
        { ...startHook('./a.sh'), 'a.sh': link('b.sh'), 'b.sh': 'one' },
        { 'b.sh': 'two' },
        'changed-script',
      ],
      [
        "a server's script",
        { ...servers({ s: stdio('node', 's.js') }), 's.js': 'one' },
        { 's.js': 'two' },
        'changed-script',
      ],
      [
        'a file that a variable loads',
        { ...env({ BASH_ENV: './a.sh' }), 'a.sh': 'one' },
        { 'a.sh': 'two' },
        'changed-script',
      ],
      [
        "a plugin's script",
        {
          ...ownMarketplace,
          'kit/hooks/hooks.json': { hooks: hooksOn('Stop', '${CLAUDE_PLUGIN_ROOT}/a.sh') },
          'kit/a.sh': 'one',
        },
        { 'kit/a.sh': 'two' },
        'changed-script',
      ],
    ],
    'warning',
    'warning',
  );
});

describe('a guard is removed, or permissions are widened', () => {
  const denying = (...deny: string[]) => inSettings({ permissions: { deny } });
  const loosened = (title: string, base: Files, head: Files): Edit => [title, base, head, 'loosened-policy'];
  row(
    [
      loosened('deny rules', denying('Read(.env)', 'Bash(rm *)'), denying()),
      loosened('a PreToolUse hook', guard('./a.sh'), inSettings({})),
      loosened('its whole file', guard('./a.sh'), { [SETTINGS]: null }),
      loosened(
        'a PermissionRequest hook',
        inSettings({ hooks: hooksOn('PermissionRequest', './a.sh') }),
        inSettings({}),
      ),
      loosened('a guard goes to the background', guard('./a.sh'), guard(handler('./a.sh', { async: true }))),
      loosened(
        'all hooks',
        guard('./a.sh'),
        inSettings({ hooks: hooksOn('PreToolUse', './a.sh'), disableAllHooks: true }),
      ),
      loosened(
        "Cursor's guard",
        { '.cursor/hooks.json': { hooks: { beforeShellExecution: [{ command: './a.sh' }] } } },
        { '.cursor/hooks.json': { hooks: {} } },
      ),
      loosened(
        'the sandbox',
        inSettings({ sandbox: { enabled: true, allowUnsandboxedCommands: false } }),
        inSettings({ sandbox: { enabled: false } }),
      ),
      added('any command', inSettings({ permissions: { allow: ['Bash(*)', 'Bash(node:*)'] } }), 'broad-tool-approval'),
      added('the whole disk', inSettings({ permissions: { additionalDirectories: ['/'] } }), 'broad-tool-approval'),
      [
        'any command in a skill',
        { [SKILL]: markdown({ 'allowed-tools': 'Read' }) },
        { [SKILL]: markdown({ 'allowed-tools': 'Read Bash' }) },
        'broad-tool-approval',
      ],
    ],
    'warning',
    'warning',
  );
});

describe('nothing else runs', () => {
  const two = (...commands: string[]) =>
    inSettings({ hooks: { Stop: [{ hooks: commands.map((each) => handler(each)) }] } });
  const unpinned = stdio('npx', 'a');
  const withBash = markdown({ 'allowed-tools': 'Bash' }, '!`npm test`');
  row([
    ['hooks are reordered', two('./a.sh', './b.sh'), two('./b.sh', './a.sh')],
    ['a hook is removed', two('./a.sh', './b.sh'), two('./b.sh')],
    ['a hook moves to shared settings', { [LOCAL]: { hooks: run } }, { [LOCAL]: null, ...startHook('node run.js') }],
    ['a hook gets a timeout', startHook('./a.sh'), startHook(handler('./a.sh', { timeout: 5, statusMessage: 'Wait' }))],
    ['a matcher is respelt', guard('./a.sh', 'Edit|Write'), guard('./a.sh', 'Write, Edit')],
    [
      'a project is renamed',
      { [`a/${SETTINGS}`]: { hooks: run }, 'a/run.js': '1' },
      { a: null, [`b/${SETTINGS}`]: { hooks: run }, 'b/run.js': '1' },
    ],
    ['a project with a guard is deleted', { [`a/${SETTINGS}`]: guard('./a.sh')[SETTINGS] }, { a: null }],
    ['a skill is renamed', { [SKILL]: withBash }, { [SKILL]: null, '.claude/skills/neat/SKILL.md': withBash }],
    ['a server is renamed', servers({ a: unpinned }), servers({ b: unpinned })],
    [
      'an enabled server is renamed',
      enabled(docs),
      { ...servers({ t: docs }), ...inSettings({ enabledMcpjsonServers: ['t'] }) },
    ],
    ['a server goes back to asking', enabled(docs), inSettings({})],
    ['a server is rejected', servers({ docs }), inSettings({ disabledMcpjsonServers: ['docs'] })],
    ['a placeholder is added', {}, servers({ a: http('') })],
    [
      'a disabled server is added',
      {},
      { '.kiro/settings/mcp.json': { mcpServers: { a: { ...unpinned, disabled: true } } } },
    ],
    ["a server's log level is set", enabled(stdio('x')), servers({ s: { command: 'x', env: { LOG_LEVEL: 'debug' } } })],
    [
      'ordinary variables are set',
      {},
      env({ DISABLE_TELEMETRY: '1', ENV: 'test', PAGER: 'cat', NODE_OPTIONS: '--max-old-space-size=4096' }),
    ],
    [
      'settings that a project has no say in are set',
      {},
      inSettings({
        processWrapper: './a.sh',
        env: { HOME: './h', OTEL_EXPORTER_OTLP_ENDPOINT: 'https://a.example.net' },
      }),
    ],
    ['a variable is removed', env({ PATH: './bin' }), env({})],
    [
      'a plugin is switched off',
      plugins(['a@tools']),
      inSettings({ extraKnownMarketplaces: { tools: fromGithub('acme/tools') }, enabledPlugins: { 'a@tools': false } }),
    ],
    [
      'a marketplace is renamed',
      plugins(['a@tools']),
      inSettings({ extraKnownMarketplaces: { kit: fromGithub('acme/tools') }, enabledPlugins: { 'a@kit': true } }),
    ],
    [
      'a deny rule is respelt or widened',
      inSettings({ permissions: { deny: ['Bash(rm:*)', 'WebFetch(domain:a.test)'] } }),
      inSettings({ permissions: { deny: ['Bash(rm *)', 'WebFetch'] } }),
    ],
    ['a task that waits for a person is added', {}, task({ command: './a.sh', runOptions: {} })],
    [
      "Kiro's disabled hook is added",
      {},
      { '.kiro/hooks/a.kiro.hook': { enabled: false, when: { type: 'agentStop' }, then: { command: './a.sh' } } },
    ],
    [
      'another script of package.json is edited',
      { ...startHook('npm run lint'), 'package.json': { scripts: { lint: 'a' } } },
      { 'package.json': { scripts: { lint: 'a', test: 'b' } } },
    ],
    ['.npmrc gets a harmless setting', startHook('npx a@1.0.0'), { '.npmrc': 'save-exact=true\n' }],
    ["a script's line ends change", { ...startHook('./a.sh'), 'a.sh': 'a\nb\n' }, { 'a.sh': 'a\r\nb\r\n' }],
    [
      'a file that a formatter is given is edited',
      { ...startHook('prettier --check a.js'), 'a.js': '1' },
      { 'a.js': '2' },
    ],
    ...[
      'git status',
      'git log --oneline -5 | wc -l',
      'git branch --show-current 2>/dev/null || echo none',
      'find . -name "*.ts" | xargs wc -l | tail -1',
      'gh pr view $1',
      'node --version',
    ].map((command): Edit => [`inline ${command}`, {}, inlineShell(command)]),
  ]);

  test('a script that is renamed along with its hook passes without a policy', async () => {
    const base = { ...startHook('bash "$CLAUDE_PROJECT_DIR"/a.sh'), 'a.sh': 'one' };
    const head = { ...startHook('bash "$CLAUDE_PROJECT_DIR"/tools/b.sh'), 'a.sh': null, 'tools/b.sh': 'one' };
    expect(await judged(base, head, false)).toEqual([]);
  });
});

describe('what looks stopped or reviewed, and runs all the same', () => {
  const nested = (files: Files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
  const hooksOff = { [LOCAL]: { disableAllHooks: true } };
  const pluginHook = skillsPlugin({ 'hooks/hooks.json': { hooks: run } });
  const setPlugin = (isOn: boolean) => inSettings({ enabledPlugins: { 'p@skills-dir': isOn } });
  const hook = startHook('echo-tool a');

  test.for<Edit>([
    ['a hook moves up to the root', nested(hook), { ...hook, [`app/${SETTINGS}`]: null }, 'unapproved-command'],
    [
      'a hook leaves an excluded folder',
      { [`old/${SETTINGS}`]: hook[SETTINGS], [CONFIG]: { exclude: ['old/**'] } },
      { ...nested(hook), [`old/${SETTINGS}`]: null },
      'unapproved-command',
    ],
    [
      'a managed file in the repository denies a new server',
      { 'policy/managed-settings.json': { deniedMcpServers: [{ serverName: 's' }] } },
      enabled(stdio('tool')),
      'denied-server',
    ],
    [
      "Claude Code's hooks are off, and Cursor gets one",
      hooksOff,
      { '.cursor/hooks.json': { version: 1, hooks: { stop: [{ command: 'tool' }] } } },
      'unapproved-command',
    ],
    ['hooks are off, and a helper is added', hooksOff, inSettings({ apiKeyHelper: 'tool' }), 'unapproved-command'],
    [
      'a plugin among the skills is switched on',
      { ...pluginHook, ...setPlugin(false) },
      setPlugin(true),
      'unapproved-command',
    ],
    ['a variable replaces the program', enabled(stdio('tool')), enabled(stdio('${TOOL}')), 'unapproved-server'],
  ])('%s', async ([, base, head, rule]) => {
    expect(await judged(base, head, false)).toContain(`error ${rule}`);
  });
});
