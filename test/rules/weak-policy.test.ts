import { http, stdio } from '../support/repository.js';
import { casesFrom, managed, quoted, server, settings, testRule, warning } from '../support/rule-tester.js';

const allow = (entry: object) => settings({ allowedMcpServers: [entry] });
const list = { allowedMcpServers: [{ serverUrl: 'https://a.example.com/*' }] };
const byName = allow({ serverName: 's' });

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
    'a name of no server': { files: byName, findings: [warning('"s"', 'by name alone')] },
    "a local server's name": {
      files: { ...byName, ...server(stdio('x', 'y')) },
      findings: [warning('"s"', '{ "serverCommand": ["x", "y"] }')],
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
