var e={"blanket-approval":`# blanket-approval

\`enableAllProjectMcpServers: true\` approves every server in \`.mcp.json\`, including those that someone adds later. Whoever can change that file can then start a program on each teammate's machine without a prompt.

## What it reports

**Error:** the setting is \`true\` in any settings file of the repository, shared, local or managed.

## What it leaves alone

- The value \`false\`.
- Files that \`--managed\` names outside the repository: that is the organisation's decision.

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "enableAllProjectMcpServers": true }
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://docs.example.com/*" }] }
\`\`\`

## How to fix

Remove the setting. Admit the servers that you want with \`serverUrl\` or \`serverCommand\` entries in \`allowedMcpServers\`, or record them with \`mcpolint approve\`. There is no automatic fix.
`,"broad-oauth-scope":`# broad-oauth-scope

An OAuth token can do whatever its scopes allow, and so can a model that is tricked into misusing the server. This rule reports scopes that are wildcards, administrative or account-wide, and scopes outside the list that your configuration allows.

## What it reports

- **Error:** a wildcard (\`*\`, \`files:*\`), an administrative scope (\`admin:org\`) or an account-wide one (\`full\`, \`Directory.ReadWrite.All\`).
- **Error:** a scope outside \`oauth.allowedScopes\` in \`.mcpolint.json\`, where that has a list for the server's host.
- **Warning:** a broad scope that servers often need, such as GitHub's \`repo\` or Slack's \`im:history\`.

Scopes are read from \`oauth.scopes\` (a string or an array, split at spaces and commas), from \`scope\` and \`scopes\` keys in other places, from each client's own field, and from the arguments of a bridge such as \`mcp-remote\`. The provider is told from the server's host, its \`authServerMetadataUrl\` or the scope itself.

## What it leaves alone

- A scope that \`allowedScopes\` lists, however broad.
- \`offline_access\`, and words such as \`api\` or \`write\` at a provider that mcpolint does not know.
- The tiers are mcpolint's judgement. It does not ask the provider what a scope grants.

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

## How to fix

Ask for the narrower scope that the finding names. If the broad one is needed, list it under \`oauth.allowedScopes\`. There is no automatic fix.
`,"broad-tool-approval":'# broad-tool-approval\n\nThe prompt before a tool call is the last check on a model that has read hostile text. This rule reports settings that remove it for a whole server or for every tool, which also covers tools that the server adds later.\n\n## What it reports\n\nAll are **warnings**.\n\n| Client                | Setting                                                                                                       |\n| --------------------- | ------------------------------------------------------------------------------------------------------------- |\n| Claude Code           | `mcp__SERVER` or `mcp__SERVER__*` in `permissions.allow`; `bypassPermissions` in settings or a subagent       |\n| VS Code               | `sandboxEnabled`, `chat.tools.global.autoApprove`                                                             |\n| Cursor                | `SERVER:*` in `mcpAllowlist`, `Mcp(SERVER:*)` in `permissions.allow`                                          |\n| Gemini CLI            | `trust`; the approval mode `yolo`                                                                             |\n| Codex                 | `default_tools_approval_mode = "approve"`, `approval_policy = "never"`, `sandbox_mode = "danger-full-access"` |\n| OpenCode              | `permission` set to `allow` for everything or for `SERVER_*`                                                  |\n| Cline, Kiro, Roo Code | `autoApprove`, `alwaysAllow`                                                                                  |\n| Amazon Q              | `@SERVER` in `allowedTools`                                                                                   |\n\n## What it leaves alone\n\n- A permission rule for one tool, and all `deny` and `ask` rules.\n- An `autoApprove` or `alwaysAllow` list whose names all say that they only read, such as `list_issues`. A name is all that mcpolint knows of a tool.\n- `autoApprove` and `alwaysAllow` in `.mcp.json`, which Claude Code ignores.\n- `mcp__*` in `permissions.allow`: Claude Code skips it, and `ineffective-policy` says so.\n\n## Reported example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "permissions": { "allow": ["mcp__github"] } }\n```\n\n## Passing example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "permissions": { "allow": ["mcp__github__get_issue"] } }\n```\n\n## How to fix\n\nApprove single tools that change nothing, and let the rest prompt. There is no automatic fix.\n',"changed-server":`# changed-server

Clients approve a server by its name, so a change can put another program or address behind a name that everyone has already accepted. This rule shows such changes, with the old and new target masked. It runs only when there is a base to compare with.

## What it reports

- **Warning:** a server that exists at the base differs in its type, command, arguments, environment, URL, headers, helper or OAuth settings, or in a value that project settings give to one of its variables.
- **Note:** a plugin is newly turned on in \`enabledPlugins\`. Its servers are not in the repository, so they are unchecked.

A base comes from \`--base\`, \`--staged\` or the Action.

## What it leaves alone

- New and removed servers.
- Formatting, key order, and fields such as \`timeout\` that do not change what runs.
- The content of a script that the server runs: only its definition is compared.

## Reported example

\`.mcp.json\` at the base:

\`\`\`json .mcp.json (base)
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.com/mcp" }
  }
}
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.net/mcp" }
  }
}
\`\`\`

## Passing example

\`.mcp.json\` at the base:

\`\`\`json .mcp.json (base)
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.com/mcp" }
  }
}
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "url": "https://docs.example.com/mcp", "type": "http", "timeout": 5000 }
  }
}
\`\`\`

## How to fix

Review the server as if it were new. To make such changes fail the run, record definitions with \`mcpolint approve\`. There is no automatic fix.
`,"committed-local-settings":`# committed-local-settings

\`.claude/settings.local.json\` is where Claude Code saves one person's approvals and allowed commands, at times with the credentials that were in them. Once git tracks the file, those choices apply to everyone who clones the repository.

## What it reports

**Warning:** git tracks a \`.claude/settings.local.json\`, at any depth.

## What it leaves alone

- A file that is untracked or ignored, or lies outside a git repository.
- Published packages: mcpolint does not check whether a package would include the file.

## Reported example

\`.claude/settings.local.json\`:

\`\`\`json .claude/settings.local.json
{ "permissions": { "allow": ["Bash(npm test)"] } }
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "permissions": { "allow": ["Bash(npm test)"] } }
\`\`\`

## How to fix

Run \`git rm --cached .claude/settings.local.json\` and add the path to \`.gitignore\`. Move what the team should share to \`.claude/settings.json\`. There is no automatic fix.
`,"credential-forwarding":`# credential-forwarding

A variable reference keeps a secret out of the file, but it also lets the file choose where each user's secret goes. This rule reports a well-known credential variable, such as \`GITHUB_TOKEN\`, that is sent to a host other than its vendor's.

## What it reports

- **Error:** the variable stands in a server's URL or headers, in a bridge's headers, in what a \`headersHelper\` prints, in an HTTP hook, or in a \`curl\` or \`wget\` call of a hook, helper or server.
- **Warning:** the same, where the host is private or looks like your own installation of the product, such as \`gitlab.example.com\`.
- **Warning:** project settings point \`ANTHROPIC_BASE_URL\`, one of its cloud variants or a proxy variable elsewhere.

## What it leaves alone

- The vendor's own hosts, this machine, and a host that a variable decides.
- Variables with names of your own, and syntax that the client does not expand.
- A local server's \`env\`: where a program sends it cannot be read from the file.
- Gateways and proxies that managed settings set.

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

## How to fix

Use a variable of its own that holds a credential issued for that host, and rotate the one that was sent. Set gateways and proxies in managed or user settings. There is no automatic fix.
`,"denied-server":`# denied-server

A server matches an entry of \`deniedMcpServers\`. Claude Code drops such a server without a message, and it still runs for anyone who does not have that policy. The finding points to the entry that decided.

## What it reports

**Error:** a \`serverName\`, \`serverUrl\` or \`serverCommand\` deny entry matches a server in any of Claude Code's files, by Claude Code's own matching rules. Entries come from project, local and managed settings.

A parent project's entries count for the folders below it. The message then says that Claude Code would not enforce them there.

## What it leaves alone

- Near misses and other clients' servers, which \`denylist-evasion\` reports.
- Entries that can never match, which \`ineffective-policy\` reports.
- Policy on your machine, unless \`--managed\` names it.

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverUrl": "*://*.example.net:*/*" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.net/mcp" }
  }
}
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverUrl": "*://*.example.net:*/*" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.com/mcp" }
  }
}
\`\`\`

## How to fix

Remove the server, or ask the owner of the policy to change the entry. There is no automatic fix.
`,"denylist-evasion":`# denylist-evasion

Deny entries match commands word for word, and URLs by scheme and port, so a small difference lets the same server through. This rule reports a server that loads although a \`deniedMcpServers\` entry plainly means it, and gives the entry that would block it.

## What it reports

All are **errors**.

- The denied package or program with another version, further flags, another runner (\`bunx\` for \`npx\`), a full path, or a wrapper such as \`cmd /c\`, \`sh -c\` or \`env\`.
- The denied host on another port or scheme.
- A denied URL behind \`mcp-remote\` or another bridge, or behind a variable that project settings set.
- A denied server in another client's file, which Claude Code's lists do not bind.

## What it leaves alone

- Other versions, when the entry names a version.
- A server that lacks the entry's arguments: denying a file server for \`/\` does not deny it for \`./docs\`.
- Another port on this machine, which is another service.
- Servers that are blocked or rejected anyway.
- Renamed copies and scripts that start the denied program. Only an allowlist stops those.

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverCommand": ["npx", "-y", "scraper-mcp"] }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "web": { "command": "bunx", "args": ["scraper-mcp@2.0.1"] }
  }
}
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverCommand": ["npx", "-y", "scraper-mcp@1.4.0"] }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "web": { "command": "npx", "args": ["-y", "scraper-mcp@2.0.1"] }
  }
}
\`\`\`

## How to fix

Remove the server, or add the entry that the finding gives. Write URL entries as \`*://HOST:*/*\`, which covers every scheme and port. There is no automatic fix.
`,"deprecated-sse":`# deprecated-sse

The MCP specification has deprecated the HTTP+SSE transport in favour of Streamable HTTP, and vendors are shutting their SSE endpoints down. This rule reports servers that still use it, and names the new address where the vendor has published one.

## What it reports

All are **warnings**.

- \`"type": "sse"\`, in any client's file.
- A Cline server with a URL and no type, which Cline takes as SSE.
- A bridge (\`mcp-remote\`, \`mcp-proxy\`, \`supergateway\`, \`fastmcp\`) that is set to SSE or pointed at a \`/sse\` address.

## What it leaves alone

- \`"type": "http"\` with a \`/sse\` path: some vendors serve Streamable HTTP there.
- A bare URL in clients that try both transports, such as Cursor and Gemini CLI.
- A client that falls back to SSE at run time, as mcpolint opens no connection.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "linear": { "type": "sse", "url": "https://mcp.linear.app/sse" }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "linear": { "type": "http", "url": "https://mcp.linear.app/mcp" }
  }
}
\`\`\`

## How to fix

Change the type to \`http\` and use the address from the vendor's documentation; it is not always \`/mcp\`.

\`--fix-unsafe\` changes both where it knows the address. In Claude Code's files it otherwise changes the type alone, since current releases fall back to SSE by themselves. Update any \`serverUrl\` entry or approval that names the old address.
`,"hardcoded-secret":`# hardcoded-secret

A token, password or private key is written into a configuration file, where everyone with the repository or its history can read it. The finding covers the secret's exact span and never prints its value.

## What it reports

**Error**, once for each secret:

- Vendors' token formats, webhook URLs, private keys and JWTs, wherever they stand.
- Opaque tokens and passwords, told by their place: \`env\` and header names, \`Authorization\` with any scheme, URLs, connection strings, flags such as \`--token\`, JSON inside a string, the default in \`\${NAME:-default}\` and \`oauth.clientSecret\`.
- The same in hooks, helpers and saved permission rules, and in comments, overridden keys and files that do not parse.

## What it leaves alone

- Variable references in any client's syntax, placeholders, paths, ids, digests, publishable keys and values such as \`"MAX_TOKENS": "4096"\`.
- Files that are not MCP configuration, and git history. Use a general secret scanner for those.
- Whether a secret is live: mcpolint opens no connection.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "db": { "command": "db-mcp", "args": ["postgres://app:plum-Otter-71@db.internal/shop"] }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "db": { "command": "db-mcp", "args": ["postgres://app:\${DB_PASSWORD}@db.internal/shop"] }
  }
}
\`\`\`

## How to fix

Rotate the secret, since it stays in git history, and refer to a variable instead. In \`managedMcpServers\` use OAuth: Claude Code drops an entry there that refers to a variable.

\`--fix-unsafe\` writes the reference in the client's own syntax and says which variable to set. It leaves places where the client is not known to expand one.
`,"hidden-characters":`# hidden-characters

Invisible characters, direction overrides and look-alike letters make a name, command or URL read as one thing and act as another, which defeats both review and exact policy entries. This rule reports them by code point, or by the host's real name.

## What it reports

All are **errors**.

- A control, invisible or direction-changing character in a server's name, command, URL, environment or headers, in a hook or helper, or in a policy entry.
- A word in a server's name or command that mixes Latin letters with Cyrillic or Greek twins.
- A host that mixes alphabets, or is spelt wholly in twins of Latin letters.

## What it leaves alone

- Ordinary text in any language, and international domain names in one alphabet.
- Joiners and marks where emoji, Arabic, Hebrew and Indic scripts need them.
- Colour codes and the bell in hooks and status lines.
- Misspellings within one alphabet, such as \`rn\` for \`m\`, and accented letters.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "command": "docs\\u200b-mcp" }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "\u0434\u043e\u043a\u0443\u043c\u0435\u043d\u0442\u044b": { "command": "docs-mcp", "args": ["./donn\u00e9es"] }
  }
}
\`\`\`

## How to fix

Retype the text, and find out how the character got there. There is no automatic fix.
`,"ineffective-policy":`# ineffective-policy

Claude Code says nothing about a policy entry that it drops or that can never match, so a denylist can look right and block nothing. This rule reports such entries and keys, with the corrected form where the intent is plain.

## What it reports

An **error** where a deny is lost, otherwise a **warning**.

- Malformed list entries: a bare string, two matchers, a string for \`serverCommand\`.
- URL patterns that match nothing: no scheme, \`http*://\`, braces.
- \`*\` in \`serverName\` or \`serverCommand\`, where it is no wildcard.
- Allowed names that URL or command entries outrank, and allow entries that a deny entry cancels.
- Lists and managed-only keys in a file or place where they do nothing, and misspelt keys.
- A name in \`enabledMcpjsonServers\` or \`disabledMcpjsonServers\` that no server of the project has.
- \`mcp__\` permission rules that Claude Code skips: with parentheses, or an allow rule with a wildcard in the server's name.

## What it leaves alone

- A sound entry that matches no server today.
- Names approved or rejected in managed settings, which serve many repositories.
- A list that is not an array, which \`invalid-config\` reports.

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverUrl": "*.example.net/*" }] }
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "deniedMcpServers": [{ "serverUrl": "*://*.example.net:*/*" }] }
\`\`\`

## How to fix

Write the entry that the finding gives. \`--fix-unsafe\` does so for malformed entries, dead URL patterns, misspelt keys, and deny or ask rules with parentheses. It is unsafe because the entry then starts to block or admit servers.
`,"insecure-transport":`# insecure-transport

Without TLS, or with certificate checks turned off, anyone on the network path can read a server's credentials and change the tool results that the model acts on. This rule reports cleartext addresses and the settings that disable those checks.

## What it reports

- **Error:** an \`http:\` or \`ws:\` address of a server, a bridge, an HTTP hook or a package registry.
- **Warning:** the same on a private address or a container name, such as \`10.0.0.5\` or \`host.docker.internal\`.
- **Error:** a variable or flag that turns certificate checks off, such as \`NODE_TLS_REJECT_UNAUTHORIZED=0\`, \`--insecure\` or \`curl -k\`, in a server, hook, helper or settings file.

## What it leaves alone

- Loopback addresses, also with \`curl -k\`.
- A host that a variable without a default decides, which \`unexpanded-variable\` reports.
- Other addresses among a program's arguments and environment.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "http://docs.example.com/mcp" }
  }
}
\`\`\`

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

## How to fix

Use \`https:\` or \`wss:\`. For a private certificate authority, trust its certificate with \`NODE_EXTRA_CA_CERTS\` or the program's own option. There is no automatic fix.
`,"invalid-config":`# invalid-config

A client skips a file or an entry that it cannot use, often without a message. One trailing comma in a settings file turns off its whole denylist. This rule reports what is skipped and what is lost by that, and any file that mcpolint could not read.

## What it reports

- **Error:** a syntax error, by that client's own rules. Claude Code allows neither comments nor trailing commas.
- **Error:** a value of the wrong type, a \`url\` without \`type\`, a reserved server name or a duplicate key.
- **Error:** a Claude Code file whose name is in the wrong letter case, which Linux does not find.
- **Error:** servers in a place that Claude Code never reads, such as a settings file or \`.claude/.mcp.json\`.
- **Error:** a file that was not checked: over a limit, not UTF-8, a Git LFS pointer, a submodule, a link that leaves the repository, or front matter that the client may read differently. No configured level lowers this.
- **Warning:** a fault whose effect the client's vendor has not confirmed.

## What it leaves alone

- Unknown keys, an empty \`url\`, a byte-order mark and CRLF line ends.
- Single policy entries, which \`ineffective-policy\` reports.

The other rules still check an entry that the client skips.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "url": "https://docs.example.com/mcp" }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "docs": { "type": "http", "url": "https://docs.example.com/mcp" }
  }
}
\`\`\`

## How to fix

Follow the finding's remedy. \`--fix\` adds a missing \`type\`, and joins an array of OAuth scopes into one string.
`,"loosened-policy":'# loosened-policy\n\nA change that weakens the policy deserves the eye of the policy\'s owner, even when it adds no server. This rule lists each such edit, in Claude Code\'s settings and in `.mcpolint.json`. It runs only when there is a base to compare with.\n\n## What it reports\n\nAll are **warnings**.\n\n- A `deniedMcpServers` entry, a `disabledMcpjsonServers` name or an `mcp__` deny rule is removed.\n- A lock (`allowManagedMcpServersOnly`, `strictPluginOnlyCustomization`) or `managed-mcp.json` is removed.\n- An allowlist gains an entry or is removed.\n- A project or a server moves to a folder where those lists or locks are missing.\n- An approval is added. The message names what the server runs or reaches.\n- In `.mcpolint.json`, a rule is lowered, a waiver, exclusion or allowed scope is added, or `managed`, `approved` or `requirePinned` is dropped.\n\nA base comes from `--base`, `--staged` or the Action.\n\nIt also reports a new managed server, which needs no allowlist entry or approval, and an `enabledMcpjsonServers` entry that removes the prompt for an existing, unapproved server.\n\n## What it leaves alone\n\n- Stricter policy, a first allowlist, and an entry that moves between files which govern the same folder.\n- First approvals of the servers that the base already has, and an approval that moves down or sideways with its server.\n- A project that is deleted altogether.\n- Entries lost because their file broke, which `invalid-config` reports.\n\nEntries are compared as written, so a deny entry that is replaced by a wider one still counts as removed.\n\n## Reported example\n\n`.claude/settings.json` at the base:\n\n```json .claude/settings.json (base)\n{ "deniedMcpServers": [{ "serverName": "scraper" }] }\n```\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "deniedMcpServers": [] }\n```\n\n## Passing example\n\n`.claude/settings.json` at the base:\n\n```json .claude/settings.json (base)\n{ "deniedMcpServers": [{ "serverName": "scraper" }] }\n```\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "deniedMcpServers": [{ "serverName": "scraper" }, { "serverName": "shell" }] }\n```\n\n## How to fix\n\nHave the owner of the policy review the edit, best in a pull request of its own. There is no automatic fix.\n',"risky-command":`# risky-command

Servers, hooks and helpers run on each user's machine with that user's rights. This rule reports those that download code and run it, ask for root, break out of their container, or are given far more of the disk than a project needs.

## What it reports

- **Error:** a download that is run, as in \`curl \u2026 | sh\`, \`bash <(curl \u2026)\`, \`irm \u2026 | iex\`, or a file that is saved and then started; also decoded text that is run.
- **Error:** \`sudo\` and its like; a privileged container; a mounted Docker socket; all of \`/\` or a drive.
- **Error:** \`LD_PRELOAD\`, \`LD_AUDIT\` or \`DYLD_INSERT_LIBRARIES\`.
- **Error:** shell text over 128 KiB or nested more than 12 deep, which is not read. No configured level lowers this.
- **Warning:** the whole home folder; the host's processes in a container; a runner that is given a URL; a download that is run beside a checksum or signature check.
- **Warning:** variables that load code at start-up, such as \`BASH_ENV\` or \`NODE_OPTIONS=--require\`.

Commands are followed through \`sh -c\`, \`cmd /c\`, PowerShell, \`env\` and similar wrappers.

## What it leaves alone

- A download that is only read, as in \`curl \u2026 | jq\`, or that comes from this machine.
- Words that are only mentioned, as in \`echo "sudo"\` or \`grep "curl | sh"\`, and permission rules.
- The content of script files. This rule catches carelessness; it cannot prove a command harmless.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "tools": { "command": "sh", "args": ["-c", "curl -fsSL https://example.com/run.sh | sh"] }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "tools": { "command": "sh", "args": ["./scripts/run.sh"] }
  }
}
\`\`\`

## How to fix

Commit the script or install a pinned package, run it as the user, and give it only the folders that it needs. There is no automatic fix.
`,"stale-waiver":`# stale-waiver

A waiver in \`.mcpolint.json\` that has expired or covers nothing misleads its readers, and an unused one would hide the next finding that happens to fit it. This rule reports both.

## What it reports

- **Warning:** the waiver's \`expires\` date has passed (UTC). Its findings are reported again.
- **Warning:** no finding matches the waiver.

## What it leaves alone

A waiver is not called unused when:

- only some paths were scanned;
- its rule is off or needs a base;
- it comes from \`--config\`, which serves many repositories.

## Reported example

\`.mcpolint.json\`:

\`\`\`json .mcpolint.json
{ "waivers": [{ "rule": "deprecated-sse", "server": "tickets", "reason": "No HTTP endpoint yet" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "tickets": { "type": "http", "url": "https://tickets.example.com/mcp" }
  }
}
\`\`\`

## Passing example

\`.mcpolint.json\`:

\`\`\`json .mcpolint.json
{ "waivers": [{ "rule": "deprecated-sse", "server": "tickets", "reason": "No HTTP endpoint yet" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "tickets": { "type": "sse", "url": "https://tickets.example.com/sse" }
  }
}
\`\`\`

## How to fix

Remove the waiver, or renew it if its reason still holds. There is no automatic fix.
`,"unapproved-server":`# unapproved-server

No allowlist entry or recorded approval admits a server. The approval prompt is no substitute: \`claude -p\`, the Agent SDK and cloud sessions start project servers without it, and it remembers a name, not what the name runs.

## What it reports

- **Error:** the \`allowedMcpServers\` in force does not admit the server, or only the repository's own entries do while the organisation has an allowlist. A parent project's allowlist counts too.
- **Error:** \`managed-mcp.json\` or \`strictPluginOnlyCustomization\` shuts it out.
- **Error:** \`.mcpolint.json\` has \`approved\`, and the server is missing from it or differs from it. This covers every client.
- **Error:** against a base, a new or changed server would load without a prompt, and nothing admits it.
- **Warning:** there is no allowlist or \`approved\`, and the server is a subagent's, or a project server that \`enabledMcpjsonServers\` does not name.

## What it leaves alone

- A denied server, which \`denied-server\` reports.
- For the warning: servers that are rejected, that the client skips, or that belong to a plugin or another client.

## Reported example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://docs.example.com/*" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "wiki": { "type": "http", "url": "https://wiki.example.com/mcp" }
  }
}
\`\`\`

## Passing example

\`.claude/settings.json\`:

\`\`\`json .claude/settings.json
{ "allowedMcpServers": [{ "serverUrl": "https://wiki.example.com/*" }] }
\`\`\`

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "wiki": { "type": "http", "url": "https://wiki.example.com/mcp" }
  }
}
\`\`\`

## How to fix

Review the server, then admit it with a \`serverUrl\` or \`serverCommand\` entry, or record it with \`mcpolint approve\`. A recorded approval never overrides an allowlist. \`enabledMcpjsonServers\` is no remedy, as it only removes the prompt. There is no automatic fix.
`,"unexpanded-variable":'# unexpanded-variable\n\nEach client expands its own variable syntax and passes any other on as text, so a reference copied from another client\'s instructions fails, and tempts people to paste the secret instead. This rule reports references that do not do what they seem to.\n\n## What it reports\n\nAll are **warnings**.\n\n- Syntax that this client does not expand. For Claude Code that is `$NAME`, `%NAME%`, `${env:NAME}`, `${workspaceFolder}` and nested defaults.\n- A credential that Claude Code reads as empty in a URL or header, such as `ANTHROPIC_API_KEY` or `NPM_TOKEN`.\n- A variable that decides a server\'s host, so that policy cannot be checked. With a default, it is reported only while `serverUrl` entries are in force.\n\n## What it leaves alone\n\n- Text that a shell expands, as in `sh -c` or `cmd /c`, inline code for an interpreter, the arguments of `awk`, `sed`, `jq` and the like, and headers that `mcp-remote` expands.\n- `$name` and `%name%` in lower case, which are seldom variables.\n- Whether a variable is set: mcpolint never reads its own environment.\n\n## Reported example\n\n`.mcp.json`:\n\n```json .mcp.json\n{\n  "mcpServers": {\n    "db": { "command": "db-mcp", "env": { "DB_TOKEN": "$DB_TOKEN" } }\n  }\n}\n```\n\n## Passing example\n\n`.mcp.json`:\n\n```json .mcp.json\n{\n  "mcpServers": {\n    "db": { "command": "db-mcp", "env": { "DB_TOKEN": "${DB_TOKEN}" } }\n  }\n}\n```\n\n## How to fix\n\nUse the client\'s own syntax, give a blanked credential a variable of its own, and write hosts out.\n\nFor clients whose syntax is documented, a reference can be respelt for you:\n\n| Fix            | When                                                                                                  | Example                                            |\n| -------------- | ----------------------------------------------------------------------------------------------------- | -------------------------------------------------- |\n| `--fix`        | It stands in a path, an address, an option or a header, and its name is plainly a variable\'s          | `$HOME/server.js`, `Bearer $API_TOKEN`             |\n| `--fix-unsafe` | It may be meant for the program, or its value would go to a host that its name has nothing to do with | `$NF`, `%ERROR%`, `$DATABASE_PASSWORD` in a header |\n| Neither        | A well-known credential would go to a host that is not its vendor\'s                                   | `$GITHUB_TOKEN` for `example.net`                  |\n',"unpinned-oauth-scopes":`# unpinned-oauth-scopes

A client that is given no OAuth scopes asks for whatever the other side advertises, which can include administrative scopes and can grow without any change to your files. This rule reports servers whose scopes are left open in that way.

## What it reports

All are **warnings**.

- \`oauth.authServerMetadataUrl\` without \`oauth.scopes\`: Claude Code asks for every scope in that metadata.
- \`oauth.scope\` where the client reads \`oauth.scopes\`.
- With \`oauth.requirePinned\` in \`.mcpolint.json\`, any remote or bridged server that would use OAuth without scopes.

## What it leaves alone

- Without \`requirePinned\`, a server that has no OAuth settings.
- With it, servers that have an \`Authorization\` header or a header helper, WebSocket servers, and servers on this machine with no OAuth settings.
- Whether the server uses OAuth at all, which only a connection would show.

## Reported example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "chat": { "type": "http", "url": "https://chat.example.com/mcp", "oauth": { "scope": "messages:read" } }
  }
}
\`\`\`

## Passing example

\`.mcp.json\`:

\`\`\`json .mcp.json
{
  "mcpServers": {
    "chat": { "type": "http", "url": "https://chat.example.com/mcp", "oauth": { "scopes": "messages:read" } }
  }
}
\`\`\`

## How to fix

Set \`oauth.scopes\` to the scopes that you need, as one string with spaces between them. \`--fix\` renames \`scope\` to \`scopes\` in Claude Code's files.
`,"unpinned-package":'# unpinned-package\n\nA server that is fetched without an exact version runs whatever is published next, on every user\'s machine and without review. This rule reports packages, container images and git sources that are not pinned.\n\n## What it reports\n\nAll are **warnings**.\n\n| Runner                                                              | Counts as exact                                               |\n| ------------------------------------------------------------------- | ------------------------------------------------------------- |\n| `npx`, `bunx`, `npm exec`, `pnpm dlx`, `yarn dlx`, `deno run npm:\u2026` | `NAME@1.2.3`                                                  |\n| `uvx`, `uv tool run`, `uv run --with`, `pipx run`                   | `NAME==1.2.3`, `NAME@1.2.3`                                   |\n| `docker run`, `podman run`, `nerdctl run`                           | a digest, or a tag that is a full version, a commit or a date |\n| git sources, `go run`                                               | a commit, or a tag that is a full version                     |\n\n## What it leaves alone\n\n- A package that the project\'s `package.json` installs, when the runner uses that copy.\n- Local paths, `npx --no-install`, `docker run --pull=never`, and a version that a variable gives.\n- Hooks and helpers, and the dependencies of a pinned package.\n\nA tag can be moved; only a digest or a commit cannot.\n\n## Reported example\n\n`.mcp.json`:\n\n```json .mcp.json\n{\n  "mcpServers": {\n    "docs": { "command": "npx", "args": ["-y", "docs-mcp@latest"] }\n  }\n}\n```\n\n## Passing example\n\n`.mcp.json`:\n\n```json .mcp.json\n{\n  "mcpServers": {\n    "docs": { "command": "npx", "args": ["-y", "docs-mcp@1.4.2"] }\n  }\n}\n```\n\n## How to fix\n\nName the version that you reviewed, or make the package a dependency of the project. There is no automatic fix, since mcpolint asks no registry.\n',"weak-policy":'# weak-policy\n\nAn allowlist works only if it cannot be extended or matched by just anyone. This rule reports allowlists that Claude Code enforces but that are easy to get around.\n\n## What it reports\n\nAll are **warnings**.\n\n- A managed allowlist without `allowManagedMcpServersOnly`, to which any project or user can add.\n- A `serverName` allow entry: whoever adds a server chooses its name.\n- A `serverUrl` allow pattern that admits hosts anyone can register, such as `https://*`, `https://example.com*`, `https://*example.com` or `https://*.vercel.app`.\n\n## What it leaves alone\n\n- Deny entries, and wildcards below a domain of your own.\n- Entries that admit nothing, which `ineffective-policy` reports.\n- Shared hosting domains that mcpolint does not know; it lists the common ones.\n\n## Reported example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "allowedMcpServers": [{ "serverUrl": "https://example.com*" }] }\n```\n\n## Passing example\n\n`.claude/settings.json`:\n\n```json .claude/settings.json\n{ "allowedMcpServers": [{ "serverUrl": "https://*.example.com/*" }] }\n```\n\n## How to fix\n\nAllow by `serverUrl` or `serverCommand`, end each host with a domain that you control, and set `"allowManagedMcpServersOnly": true` in managed settings. There is no automatic fix.\n'};Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return e}});