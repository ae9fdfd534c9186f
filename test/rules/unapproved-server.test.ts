import { servers, stdio } from '../support/repository.js';
import { configuration, error, managed, server, settings, testRule, warning } from '../support/rule-tester.js';

const local = server(stdio('x'));
const allowing = (...serverCommand: string[]) => ({ allowedMcpServers: [{ serverCommand }] });
const locked = { ...allowing('y'), allowManagedMcpServersOnly: true };
const approving = (...s: object[]) => configuration({ approved: { '.mcp.json': { s } } });
const enabling = settings({ enabledMcpjsonServers: ['s'] });
const cursor = { '.cursor/mcp.json': { mcpServers: { s: stdio('x') } } };
const plugin = { 'p/.claude-plugin/plugin.json': { name: 'p', mcpServers: { s: stdio('x') } } };

testRule('unapproved-server', {
  valid: {
    'an admitted server': { ...local, ...settings(allowing('x')) },
    'a server that is enabled by name': { ...local, ...enabling },
    'a rejected server': { ...local, ...settings({ disabledMcpjsonServers: ['s'] }) },
    'a denied server': { ...local, ...settings({ deniedMcpServers: [{ serverName: 's' }], allowedMcpServers: [] }) },
    'an entry that the client skips': server({ url: 'https://a.example.com' }),
    "a plugin's server": plugin,
    "a plugin's server under strictPluginOnlyCustomization": {
      ...plugin,
      ...managed({ strictPluginOnlyCustomization: true }),
    },
    "another client's server under Claude Code's allowlist": { ...cursor, ...settings(allowing('y')) },
    'any one of the recorded definitions': { ...local, ...approving({ command: 'y' }, { command: 'x' }) },
    'an enabled server that a change leaves as it was': {
      base: { ...local, ...enabling },
      files: { 'README.md': 'x' },
    },
  },
  invalid: {
    'a server that nothing covers': {
      files: local,
      findings: [
        warning(
          '"s"',
          'claude -p, SDK and cloud runs start it without asking. Review it and run "mcpolint approve", or admit it in allowedMcpServers.',
        ),
      ],
    },
    'the same under a blanket approval': {
      files: { ...local, ...settings({ enableAllProjectMcpServers: true }) },
      findings: [warning('"s"', 'No allowlist')],
      also: ['blanket-approval'],
    },
    "a subagent's server": {
      files: { '.claude/agents/a.md': '---\nname: a\ndescription: d\nmcpServers:\n  - s:\n      command: x\n---\n' },
      findings: [warning('s', 'its subagent starts it')],
    },
    'a server outside the allowlist': {
      files: { ...local, ...settings(allowing('y')) },
      findings: [error('"s"', 'does not admit it')],
      related: ['"allowedMcpServers"'],
    },
    "a plugin's server outside it": {
      files: { ...plugin, ...managed(locked) },
      findings: [error('"s"', 'plugin:p:s')],
    },
    'a server that only the repository admits': {
      files: { ...local, ...managed(allowing('y')), ...settings(allowing('x')) },
      findings: [error('"s"', "repository's own")],
      also: ['weak-policy'],
    },
    "a server below a project's allowlist": {
      files: { ...settings(allowing('y')), 'app/.mcp.json': local['.mcp.json'] },
      findings: [error('"s"', 'would not enforce')],
    },
    'a server that managed-mcp.json shuts out': {
      files: { ...local, 'managed/managed-mcp.json': { mcpServers: {} } },
      findings: [error('"s"', 'managed-mcp.json')],
    },
    'a server that is no plugin': {
      files: { ...local, ...managed({ strictPluginOnlyCustomization: ['mcp'] }) },
      findings: [error('"s"', 'ship it in a plugin')],
    },
    'a recorded server outside the allowlist': {
      files: { ...local, ...approving({ command: 'x' }), ...managed(locked) },
      findings: [error('"s"', 'does not admit it')],
    },
    'a server without a record, though enabled': {
      files: { ...local, ...enabling, ...approving() },
      findings: [error('"s"', '"mcpolint approve s"')],
    },
    "another client's server without a record": {
      files: { ...cursor, ...approving() },
      findings: [error('"s"', 'no recorded approval')],
    },
    'a name that is unsafe to paste into a shell': {
      files: { ...servers({ 'a; rm x': stdio('x') }), ...approving() },
      findings: [error('"a; rm x"', '"mcpolint approve NAME"')],
    },
    'the field that differs from the record': {
      files: { ...server({ command: 'x', env: { MODE: 'reckless' } }), ...approving({ command: 'x' }) },
      findings: [error('"s"', 'in "env.MODE"')],
      hides: 'reckless',
    },
    'a new server that enables itself': {
      base: { 'README.md': 'x' },
      files: { ...local, ...enabling },
      findings: [error('"s"', 'is new, and runs "x" without asking when a session starts')],
    },
    'a new command behind an enabled name': {
      base: { ...local, ...enabling },
      files: server(stdio('y')),
      findings: [error('"s"', 'changed in "command" (it was "x"), and runs "y" without asking')],
    },
  },
});
