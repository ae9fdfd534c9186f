import { markdown } from '../support/capabilities.js';
import { http, stdio } from '../support/repository.js';
import {
  casesFrom,
  type Invalid,
  managed,
  quoted,
  server,
  settings,
  testRule,
  warning,
} from '../support/rule-tester.js';

const withValue = (value: string) => server({ command: 'x', env: { A: value } });
const inSubagent = (s: object) => ({ '.claude/agents/a.md': markdown({ mcpServers: [{ s }] }) });
const urlEntries = settings({ deniedMcpServers: [{ serverUrl: 'https://b.example.com/*' }] });
const DEFAULTED = 'https://${HOST:-a.example.com}/mcp';

testRule('unexpanded-variable', {
  valid: {
    "a header of a subagent's server": inSubagent(http('https://a.example.com/', { headers: { A: '${A}' } })),
    "a shell in a subagent's server": inSubagent(stdio('sh', '-c', 'x ${A}')),
    'tcsh behind a program that is not followed': server(stdio('docker', 'exec', 'box', '/bin/tcsh', '-c', 'x $HOME')),
    ...casesFrom(
      [
        '${A}',
        '${A:-b}',
        '${A:-}',
        '$5.00',
        '100%',
        'a%20b%2Fc',
        '$filter',
        '^a$',
        '${CLAUDE_PLUGIN_ROOT}/x',
        '${user_config.key}',
      ],
      withValue,
    ),
    ...casesFrom(
      [
        ['sh', '-c', 'x $TOKEN ${A:-${B}}'],
        ['/bin/bash', '-lc', 'x "$HOME"'],
        ['cmd', '/c', 'x', '%APPDATA%'],
        ['pwsh', '-Command', 'x', '${env:TOKEN}'],
        ['docker', 'exec', 'c', 'sh', '-c', 'x $TOKEN'],
        ['ssh', 'host', '$HOME/x'],
        ['perl', '-e', 'print $ENV{A}'],
      ],
      ([command, ...args]) => server(stdio(command, ...args)),
    ),
    'a header that the bridge expands': {
      'claude_desktop_config.json': {
        mcpServers: { s: stdio('npx', 'mcp-remote', 'https://a.example.com', '--header', 'Authorization:${AUTH}') },
      },
    },
    'a template literal in inline code': {
      '.vscode/mcp.json': { servers: { s: stdio('node', '-e', 'start(`${port}`)') } },
    },
    'a blanked name for a local server': withValue('${NPM_TOKEN}'),
    'a variable port or path': server(http('https://a.example.com:${PORT}/${TEAM}')),
    'a default host without URL entries': server(http(DEFAULTED)),
    'a host that managed settings give': {
      ...server(http('https://${HOST}/mcp')),
      ...managed({ env: { HOST: 'a.example.com' } }),
    },
  },
  invalid: {
    "the arguments and env of a subagent's server": {
      files: inSubagent({ ...stdio('x', '${A:-a}'), env: { B: '$B_NAME' } }),
      findings: [warning('"${A:-a}"', 'only in the headers'), warning('"$B_NAME"', 'Declare the server in .mcp.json')],
    },
    "the host of a subagent's server, once": {
      files: inSubagent(http('https://${HOST}/mcp')),
      findings: [warning('"https://${HOST}/mcp"', 'as text')],
    },
    ...casesFrom(['$TOKEN', '%TOKEN%', '${env:TOKEN}', '{env:TOKEN}'], (value): Invalid => ({
      files: withValue(value),
      findings: [warning(quoted(value), 'Write it as ${TOKEN}')],
      fixed: ['.mcp.json', [value, '${TOKEN}']],
    })),
    'several in one string': {
      files: server(stdio('x', '$HOME/a:$DATA/b')),
      findings: [warning('"$HOME/a:$DATA/b"', '"$HOME"')],
      fixed: ['.mcp.json', ['$HOME/a:$DATA', '${HOME}/a:${DATA}']],
    },
    ...casesFrom(
      [
        ['${workspaceFolder}/a', 'relative path'],
        ['${input:token}', '${NAME}'],
        ['{{TOKEN}}', '${NAME}'],
        ['${A:-${B}}', 'nested default'],
      ],
      ([value, says]) => ({ files: server(stdio('x', value)), findings: [warning(quoted(value), says)] }),
    ),
    ...casesFrom(
      [
        ['x', '-c', '$CONFIG'],
        ['bash', 'run.sh', '$CONFIG'],
        ['cmd', '/c', 'x', '$CONFIG'],
        ['docker', 'run', '-e', '$CONFIG', 'image', 'sh', '-c', 'x'],
      ],
      ([command, ...args]): Invalid => ({
        files: server(stdio(command, ...args)),
        findings: [warning('"$CONFIG"', 'as text')],
        fixed: ['.mcp.json', ['$CONFIG', '${CONFIG}']],
      }),
    ),
    "Claude Code's syntax in VS Code": {
      files: { '.vscode/mcp.json': { servers: { s: stdio('x', '${A}') } } },
      findings: [warning('"${A}"', 'VS Code does not expand')],
      fixed: ['.vscode/mcp.json', ['${A}', '${env:A}']],
    },
    'a client whose syntax is unverified, without a fix': {
      files: { '.roo/mcp.json': { mcpServers: { s: stdio('x', '${A}') } } },
      findings: [warning('"${A}"', '${env:A}')],
    },
    'a client that expands nothing': {
      files: { '.codex/config.toml': '[mcp_servers.s]\ncommand = "x"\nargs = ["${A}"]\n' },
      findings: [warning('"${A}"', 'through the environment')],
    },
    'a credential that reads as empty': {
      files: server(http('https://mcp.npmjs.com/mcp', { headers: { A: '${NPM_TOKEN}' } })),
      findings: [warning('"${NPM_TOKEN}"', 'as empty')],
    },
    ...casesFrom(
      [
        '${HOST}',
        '${HOST}/mcp',
        'https://${HOST}/mcp',
        'https://u@${HOST}.example.com',
        'https://a.example.com${HOST}',
      ],
      (url) => ({ files: server(http(url)), findings: [warning(quoted(url), 'HOST decides the host')] }),
    ),
    'a default host under URL entries': {
      files: { ...server(http(DEFAULTED)), ...urlEntries },
      findings: [warning(quoted(DEFAULTED), 'decides the host')],
    },
    "a bridge's host, also behind cmd": {
      files: server(stdio('cmd', '/c', 'npx', 'mcp-remote', '${URL}')),
      findings: [warning('"${URL}"', 'decides the host')],
    },
  },
});
