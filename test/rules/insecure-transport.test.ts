import type { Level } from '../../src/index.js';
import { http, stdio } from '../support/repository.js';
import { casesFrom, error, hook, type Invalid, quoted, server, settings, testRule } from '../support/rule-tester.js';

const withEnv = (name: string, value: string) => server({ command: 'x', env: { [name]: value } });

testRule('insecure-transport', {
  valid: {
    ...casesFrom(
      [
        'https://a.example.com',
        'wss://a.example.com',
        'http://localhost:3000',
        'http://127.0.0.2',
        'http://[::1]:80',
        'http://app.localhost',
        'http://localhost:${PORT}/mcp',
        'http://${HOST}/mcp',
        '',
      ],
      (url) => server(http(url)),
    ),
    ...casesFrom(
      [
        ['NODE_TLS_REJECT_UNAUTHORIZED', '1'],
        ['GIT_SSL_NO_VERIFY', 'false'],
        ['SKIP_TLS_VERIFY', 'false'],
        ['VERIFY_EMAIL', 'false'],
      ],
      ([name, value]) => withEnv(name, value),
    ),
    ...casesFrom(
      [
        'curl -k https://localhost:8443',
        'curl -sk localhost:8443/x',
        'grep -q -- --insecure "$F"',
        'sort -k 2',
        'curl -ukim https://a.example.com',
        'x --verify-ssl true',
      ],
      hook,
    ),
    'an address that is only an argument': server(stdio('x', '--namespace', 'http://www.w3.org/2000/svg')),
  },
  invalid: {
    ...casesFrom<[string, Level], Invalid>(
      [
        ['http://a.example.com/mcp', 'error'],
        ['HTTP://8.8.8.8/mcp', 'error'],
        ['ws://a.example.com/mcp', 'error'],
        ['http://localhost.example.com/mcp', 'error'],
        ['http://localhost@a.example.com/mcp', 'error'],
        ['http://a.example.com:${PORT}/mcp', 'error'],
        ['${URL:-http://a.example.com}/mcp', 'error'],
        ['http://10.0.0.5:8080', 'warning'],
        ['http://db:8080', 'warning'],
        ['http://host.docker.internal', 'warning'],
      ],
      ([url, level]) => ({
        files: server(http(url)),
        findings: [[level, quoted(url), url.startsWith('ws') ? 'Use wss' : 'Use https']],
      }),
    ),
    ...casesFrom(
      [
        ['http://a.example.com', 'npx', 'mcp-remote', 'http://a.example.com', '--allow-http'],
        ['--registry=http://a.example.com', 'npx', '--registry=http://a.example.com', 'x'],
        ['git+http://a.example.com/x', 'uvx', '--from', 'git+http://a.example.com/x', 'x'],
      ],
      ([covers, command, ...args]) => ({
        files: server(stdio(command, ...args)),
        findings: [error(quoted(covers), '"a.example.com" over http')],
      }),
    ),
    "PowerShell's variable": {
      files: server(stdio('pwsh', '-c', "$env:SSL_VERIFY = '0'; x")),
      findings: [error(`"$env:SSL_VERIFY = '0'; x"`, '"SSL_VERIFY"')],
    },
    'an HTTP hook in a repository with no servers or settings': {
      files: {
        '.claude-plugin/plugin.json': { name: 'p', hooks: { Stop: [{ hooks: [http('http://a.example.com')] }] } },
      },
      findings: [error('"http://a.example.com"', ' hook reaches')],
    },
    'an HTTP hook': {
      files: settings({ hooks: { Stop: [{ hooks: [http('http://a.example.com')] }] } }),
      findings: [error('"http://a.example.com"', ' hook reaches')],
    },
    ...casesFrom(
      [
        ['NODE_TLS_REJECT_UNAUTHORIZED', '0'],
        ['PYTHONHTTPSVERIFY', '0'],
        ['JIRA_SSL_VERIFY', 'False'],
        ['GIT_SSL_NO_VERIFY', 'true'],
        ['NODE_TLS_REJECT_UNAUTHORIZED', '${X:-0}'],
      ],
      ([name, value]) => ({ files: withEnv(name, value), findings: [error(quoted(value), name)] }),
    ),
    "settings' env": {
      files: settings({ env: { NODE_TLS_REJECT_UNAUTHORIZED: '0' } }),
      findings: [error('"0"', 'This settings file')],
    },
    "a container's variable": {
      files: server(stdio('docker', 'run', '-ie', 'SSL_VERIFY=false', 'x')),
      findings: [error('SSL_VERIFY', 'certificate checks')],
    },
    ...casesFrom(
      [
        ['curl -fsSLk https://a.example.com', '-fsSLk'],
        ['wget --no-check-certificate https://a.example.com', '--no-check-certificate'],
        ['npx --strict-ssl=false x', '--strict-ssl'],
        ['x --verify-ssl false', '--verify-ssl'],
        ['export NODE_TLS_REJECT_UNAUTHORIZED=0; x', 'NODE_TLS_REJECT_UNAUTHORIZED'],
      ],
      ([command, covers]) => ({ files: hook(command), findings: [error(covers, 'A Stop hook turns off')] }),
    ),
  },
});
