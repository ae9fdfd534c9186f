import { expect, it } from 'vitest';
import { scan } from '../../src/index.js';
import { stdio } from '../support/repository.js';
import {
  casesFrom,
  configuration,
  type Invalid,
  quoted,
  server,
  settings,
  setUp,
  testRule,
  warning,
} from '../support/rule-tester.js';

const A = { serverUrl: 'https://a.example.com/*' };
const B = { serverUrl: 'https://b.example.com/*' };
const denying = settings({ deniedMcpServers: [A] });
const other = server(stdio('x'));
const waiver = { rule: 'unapproved-server', reason: 'trial' };
const configured = (before: object, after: object) => ({
  base: { ...other, ...configuration(before) },
  files: configuration(after),
});

testRule('loosened-policy', {
  valid: {
    'a scan without a base': denying,
    'a longer denylist': { base: denying, files: settings({ deniedMcpServers: [B, A] }) },
    'a first allowlist': { base: settings({}), files: settings({ allowedMcpServers: [A] }) },
    'a narrower allowlist': {
      base: settings({ allowedMcpServers: [A, B] }),
      files: settings({ allowedMcpServers: [B] }),
    },
    'an entry that moves to managed settings': {
      base: denying,
      files: { ...settings({}), 'managed-settings.json': { deniedMcpServers: [A] } },
    },
    'a deleted project': {
      base: { ...other, 'app/.claude/settings.json': { deniedMcpServers: [A] } },
      files: { 'app/.claude/settings.json': null },
    },
    'a file that broke': { base: denying, files: { '.claude/settings.json': '{,' } },
    'a raised rule': configured({}, { rules: { 'deprecated-sse': 'error' } }),
    "a waiver's new reason": configured({ waivers: [waiver] }, { waivers: [{ ...waiver, reason: 'still' }] }),
  },
  invalid: {
    ...casesFrom<[object, object, string, string], Invalid>(
      [
        [
          { deniedMcpServers: [A, B] },
          { deniedMcpServers: [B] },
          '"deniedMcpServers"',
          'removes a deniedMcpServers entry: "https://a.example.com/*"',
        ],
        [
          { disabledMcpjsonServers: ['s'] },
          { disabledMcpjsonServers: [] },
          '"disabledMcpjsonServers"',
          'removes a disabledMcpjsonServers entry',
        ],
        [{ permissions: { deny: ['mcp__db', 'Read'] } }, { permissions: { deny: [] } }, '"deny"', '"mcp__db"'],
        [{ allowedMcpServers: [A] }, { allowedMcpServers: [A, B] }, quoted(B.serverUrl), 'widens the allowlist'],
        [{ allowedMcpServers: [] }, {}, '{}', 'removes the allowlist'],
      ],
      ([before, after, covers, says]) => ({
        base: settings(before),
        files: settings(after),
        findings: [warning(covers, says)],
      }),
    ),
    'a lock turned off': {
      base: { 'managed-settings.json': { allowManagedMcpServersOnly: true } },
      files: { 'managed-settings.json': { allowManagedMcpServersOnly: false } },
      findings: [warning('false', 'removes the lock')],
    },
    ...casesFrom<[object, object, string, string], Invalid>(
      [
        [{}, { rules: { 'denied-server': 'warning' } }, '"warning"', 'lowers denied-server from error to warning'],
        [{ rules: { 'deprecated-sse': 'error' } }, { rules: {} }, '"rules"', 'lowers deprecated-sse'],
        [{}, { waivers: [waiver] }, '"unapproved-server"', 'a waiver'],
        [{}, { exclude: ['app/**'] }, '"app/**"', 'excludes "app/**"'],
        [{ oauth: { requirePinned: true } }, { oauth: {} }, '"oauth"', 'requirePinned'],
        [
          { oauth: { allowedScopes: { '*': ['a'] } } },
          { oauth: { allowedScopes: { '*': ['a', 'b'] } } },
          '"b"',
          'allows the scope "b"',
        ],
        [{ approved: { '.mcp.json': { s: [{ command: 'x' }] } } }, {}, '{}', 'removes "approved"'],
      ],
      ([before, after, covers, says]) => ({ ...configured(before, after), findings: [warning(covers, says)] }),
    ),
  },
});

it('reports a change that deletes the only file', async () => {
  const { findings } = await scan(setUp({ base: denying, files: { '.claude/settings.json': null } }));
  expect(findings.map(({ rule, message }) => [rule, message])).toEqual([
    ['loosened-policy', expect.stringContaining('removes a deniedMcpServers entry')],
  ]);
});
