import { expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { http, stdio } from '../support/repository.js';
import { casesFrom, managed, quoted, server, settings, setUp, testRule, warning } from '../support/rule-tester.js';

const allow = (entry: object) => settings({ allowedMcpServers: [entry] });
const list = { allowedMcpServers: [{ serverUrl: 'https://a.example.com/*' }] };
const byName = allow({ serverName: 's' });
const command = (line: string) => ({ serverCommand: line.split(' ') });
const locked = (line: string) => managed({ allowManagedMcpServersOnly: true, allowedMcpServers: [command(line)] });
const floatingInUse = { ...allow(command('npx good@latest')), ...server(stdio('npx', 'good@latest')) };

testRule('weak-policy', {
  valid: {
    ...casesFrom(
      [
        'https://a.example.com',
        'https://*.example.com/*',
        'https://mcp-*.example.com/*',
        'https://*.example.co.uk',
        'http://localhost:*',
        'https://*.internal/*',
        'https://a.vercel.app/*',
      ],
      (serverUrl) => allow({ serverUrl }),
    ),
    ...casesFrom(
      [
        'node /opt/corp/mcp.js',
        'node /opt/corp/mcp.js ./docs',
        'node ${HOME}/corp/mcp.js',
        'node C:\\corp\\mcp.js',
        'corp-mcp --root .',
        'npx -y files@1.2.3 ./docs',
        'npx -y good@${VERSION}',
        'pnpm dlx good@1.2.3',
        'uvx good==1.2',
        'uv --directory /opt/corp run main.py',
        'uv run --project=/opt/corp serve',
        'npm --prefix /opt/corp run mcp',
        'go run example.com/good@v1.2.3',
        'dotnet /opt/corp/mcp.dll',
        'python3 -I -m corp_mcp',
        'python3 /opt/corp/mcp.py -m fast',
        'uv --directory /opt/corp run python -m corp.mcp',
        'uv run /opt/corp/mcp.py',
        'docker compose -f /opt/corp/compose.yml run mcp',
        'docker run -i good:1.2.3 node server.js',
      ],
      locked,
    ),
    "a project's own script": allow(command('node ./scripts/mcp.js')),
    "a project's own task": allow(command('npm run mcp')),
    'a package that the project installs': {
      ...allow(command('npx good')),
      ...server(stdio('npx', 'good')),
      'package.json': { devDependencies: { good: '1.2.3' } },
    },
    'a floating version that unpinned-package reports in the server': floatingInUse,
    'a locked managed list': managed({ ...list, allowManagedMcpServersOnly: true }),
    'a lock in a drop-in': {
      ...managed(list),
      'managed/managed-settings.d/lock.json': { allowManagedMcpServersOnly: true },
    },
    'deny entries': settings({ deniedMcpServers: [{ serverName: 's' }, { serverUrl: 'https://*' }] }),
    'a dead pattern': allow({ serverUrl: '*example.com*' }),
    'a list that a lock leaves idle': { ...byName, ...managed({ allowManagedMcpServersOnly: true }) },
  },
  invalid: {
    ...casesFrom([{}, { allowManagedMcpServersOnly: false }], (more) => ({
      files: managed({ ...list, ...more }),
      findings: [warning('"allowedMcpServers"', 'Add "allowManagedMcpServersOnly": true')],
    })),
    ...casesFrom(
      [
        ['node ./scripts/mcp.js', 'supplies "./scripts/mcp.js"'],
        ['python3 server.py', 'supplies "server.py"'],
        ['./bin/mcp', 'supplies "./bin/mcp"'],
        ['cmd /c node tools\\mcp.js', 'each repository supplies'],
        ['node ${CLAUDE_PROJECT_DIR}/mcp.js', 'each repository supplies'],
        ['npx -y tsx@4.0.0 src/mcp.ts', 'supplies "src/mcp.ts"'],
        ['node node_modules/good/index.js', 'supplies "node_modules/good/index.js"'],
        ['npm run mcp', 'supplies "package.json"'],
        ['make mcp', 'supplies "Makefile"'],
        ['uv run serve', 'the project that "uv" runs'],
        ['cargo run --bin mcp', 'the project that "cargo" runs'],
        ['go run ./cmd/mcp', 'the project that "go" runs'],
        ['docker compose run mcp', 'the project that "docker" runs'],
        ['python3 -m corp_mcp', 'Put "-I" before "-m"'],
        ['npx -y good@latest', 'no exact version of "good"'],
        ['npx -y good', 'no exact version of "good"'],
        ['npx -y good@^1.2.0', 'no exact version of "good"'],
        ['uvx good>=1', 'no exact version of "good"'],
        ['docker run -i good', 'no exact version of "good"'],
      ],
      ([line, says]) => ({ files: locked(line), findings: [warning('"serverCommand"', says)] }),
    ),
    "a floating version in a project's list that no server uses": {
      files: allow(command('npx good@latest')),
      findings: [warning('"serverCommand"', 'whatever is published next')],
    },
    "the organisation's floating version, which no edit of the repository can pin": {
      files: { ...locked('npx good@latest'), ...server(stdio('npx', 'good@latest')) },
      findings: [warning('"serverCommand"', 'whatever is published next')],
    },
    'a name of no server': { files: byName, findings: [warning('"s"', 'by name alone')] },
    "a local server's name": {
      files: { ...byName, ...server(stdio('x', 'y')) },
      findings: [warning('"s"', '{ "serverCommand": ["x", "y"] }')],
    },
    'the name of a server whose own command line would be weak too': {
      files: {
        ...managed({ allowManagedMcpServersOnly: true, allowedMcpServers: [{ serverName: 's' }] }),
        ...server(stdio('node', 'tools/serve.js')),
      },
      findings: [warning('"s"', 'Have the server run a package at an exact version')],
      hides: 'tools/serve.js',
    },
    "a remote server's name": {
      files: { ...byName, ...server(http('https://kimberly@a.example.com/mcp?team=blue')) },
      findings: [warning('"s"', '{ "serverUrl": "https://a.example.com/mcp*" }')],
      hides: 'kimberly',
    },
    ...casesFrom(['https://example.com*', 'https://*example.com'], (serverUrl) => ({
      files: allow({ serverUrl }),
      findings: [warning(quoted(serverUrl), '"https://*.example.com/*"')],
    })),
    ...casesFrom(
      [
        '*',
        'https://*',
        '*://*/*',
        'https://*.com/*',
        'https://example.*/*',
        'https://*.co.uk',
        'http://192.168.*',
        'https://*.vercel.app/*',
        'https://*.execute-api.eu-west-1.amazonaws.com/*',
      ],
      (serverUrl) => ({ files: allow({ serverUrl }), findings: [warning(quoted(serverUrl), 'anyone can register')] }),
    ),
  },
});

test('a change that pins a server is not blamed for the floating entry that it leaves', async () => {
  const { findings } = await scan(setUp({ base: floatingInUse, files: server(stdio('npx', 'good@1.2.3')) }));
  expect(findings.filter(({ rule }) => rule === 'weak-policy')).toMatchObject([{ new: false }]);
});
