import { casesFrom, type Invalid, settings, testRule, warning } from '../support/rule-tester.js';

const entry = (more: object) => ({ mcpServers: { s: { command: 'x', ...more } } });

testRule('broad-tool-approval', {
  valid: {
    'single tools': settings({ permissions: { allow: ['mcp__github__get_issue', 'mcp__github__get_*', 'Bash(ls)'] } }),
    'deny and ask rules': settings({ permissions: { deny: ['mcp__github'], ask: ['mcp__github__*'] } }),
    'a rule that the client skips': settings({ permissions: { allow: ['mcp__*'] } }),
    acceptEdits: settings({ permissions: { defaultMode: 'acceptEdits' } }),
    'keys that Claude Code ignores': {
      '.mcp.json': entry({ autoApprove: ['*'], alwaysAllow: ['write_file'], trust: true }),
    },
    'tools that only read': { '.roo/mcp.json': entry({ alwaysAllow: ['list_issues', 'getFile'] }) },
    'an empty list': { '.kiro/settings/mcp.json': entry({ autoApprove: [] }) },
    'trust turned off': { '.gemini/settings.json': entry({ trust: false }) },
    "one of Amazon Q's tools": { '.amazonq/cli-agents/a.json': { allowedTools: ['@git/git_status', 'fs_read'] } },
  },
  invalid: casesFrom<[string, unknown, string, string], Invalid>(
    [
      ['.claude/settings.json', { permissions: { allow: ['mcp__github'] } }, '"mcp__github"', 'every tool of a server'],
      [
        '.claude/settings.json',
        { permissions: { allow: ['mcp__my_db__*'] } },
        '"mcp__my_db__*"',
        'every tool of a server',
      ],
      [
        '.claude/settings.json',
        { permissions: { defaultMode: 'bypassPermissions' } },
        '"bypassPermissions"',
        'before 2.1.257',
      ],
      [
        '.claude/agents/a.md',
        '---\nname: a\npermissionMode: bypassPermissions\n---\n',
        'bypassPermissions',
        'every tool call',
      ],
      [
        '.vscode/mcp.json',
        { servers: { s: { command: 'x', sandboxEnabled: true } } },
        'true',
        '"sandboxEnabled" on server "s"',
      ],
      ['.vscode/settings.json', { 'chat.tools.autoApprove': true }, 'true', 'every tool call'],
      ['.cursor/permissions.json', { mcpAllowlist: ['git:status', 'db:*'] }, '"db:*"', 'every tool'],
      ['.cursor/cli.json', { permissions: { allow: ['Mcp(db:*)'] } }, '"Mcp(db:*)"', 'every tool'],
      ['.gemini/settings.json', entry({ trust: true }), 'true', '"trust"'],
      ['.gemini/settings.json', { mcp: { allowed: ['db'] } }, '"db"', 'every tool of a server'],
      [
        '.codex/config.toml',
        '[mcp_servers.s]\ncommand = "x"\ndefault_tools_approval_mode = "approve"\n',
        '"approve"',
        'every tool',
      ],
      [
        '.codex/config.toml',
        'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n',
        '"never"',
        'every tool call',
      ],
      ['.codex/config.toml', 'sandbox_mode = "danger-full-access"\n', '"danger-full-access"', 'sandbox'],
      ['opencode.json', { permission: 'allow' }, '"allow"', 'every tool call'],
      ['opencode.json', { permission: { edit: 'allow', 'db_*': 'allow' } }, '"allow"', '"db_*"'],
      [
        '.roo/mcp.json',
        entry({ alwaysAllow: ['read_file', 'write_file'] }),
        '"alwaysAllow"',
        'among them "write_file".',
      ],
      [
        'cline_mcp_settings.json',
        entry({ autoApprove: ['search_and_replace'] }),
        '"autoApprove"',
        'search_and_replace',
      ],
      ['.kiro/settings/mcp.json', entry({ autoApprove: ['*'] }), '"autoApprove"', 'every tool'],
      ['.amazonq/cli-agents/a.json', { allowedTools: ['@git'] }, '"@git"', 'every tool'],
    ],
    ([file, content, covers, says]) => ({ files: { [file]: content }, findings: [warning(covers, says)] }),
  ),
});
