// The places where a value can stand. A carrier takes the value and gives the files of a case.
import { asJson } from '../shared/scratch.js';

export const ENDPOINT = 'https://mcp.acme-corp.io/mcp';
const PACKAGE_ARGS = ['-y', '@acme/tools-mcp@1.2.3'];

export const local = (fields) => ({ command: 'npx', args: PACKAGE_ARGS, ...fields });
export const remote = (fields) => ({ type: 'http', url: ENDPOINT, ...fields });
const wrapped = (server) => ({ mcpServers: { acme: server } });
export const project = (server) => ({ '.mcp.json': wrapped(server) });
export const settings = (content) => ({ '.claude/settings.json': content });

/** In a template, `@@` stands for the value. */
const put = (template, value) => template.split('@@').join(value);

/** Any files, with the value wherever a JSON string or a file's text has `@@`. */
export const anywhere = (files) => (value) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      put(typeof content === 'string' ? content : asJson(content), JSON.stringify(value).slice(1, -1)),
    ]),
  );

export const server = (fields) => anywhere(project(fields));
export const env = (name, template = '@@') => server(local({ env: { [name]: template } }));
export const header = (name, template = '@@') => server(remote({ headers: { [name]: template } }));
export const bearer = header('Authorization', 'Bearer @@');
export const url = (template) => server(remote({ url: template }));
export const args = (...words) => server(local({ args: [...PACKAGE_ARGS, ...words] }));
export const command = (program, ...words) => server({ command: program, args: words });
export const docker = (...words) => command('docker', 'run', '-i', '--rm', ...words, 'acme/tools-mcp:1.2.3');
export const bridge = (...words) => command('npx', '-y', 'mcp-remote@0.1.29', ...words);
export const oauth = (fields) => server(remote({ oauth: fields }));
export const helper = (script) => server(remote({ headersHelper: script }));
export const setting = (content) => anywhere(settings(content));
export const hook = (script) => setting({ hooks: { Stop: [{ hooks: [{ type: 'command', command: script }] }] } });
export const permission = (rule) => anywhere({ '.claude/settings.local.json': { permissions: { allow: [rule] } } });
export const codex = (...lines) => anywhere({ '.codex/config.toml': `[mcp_servers.acme]\n${lines.join('\n')}\n` });

/** A `.mcp.json` whose text is changed after it is written out. */
export const edited = (carrier, edit) => (value) => ({ '.mcp.json': edit(carrier(value)['.mcp.json'], value) });

export const comment = (value) => ({
  '.vscode/mcp.json': `// was ${JSON.stringify(value)}\n${asJson({ servers: { acme: local() } })}`,
});

const standardFile = (path) => (name) => anywhere({ [path]: wrapped(local({ env: { [name]: '@@' } })) });
const vscodeServers = (name) => ({ servers: { acme: local({ type: 'stdio', env: { [name]: '@@' } }) } });

/** For each client's file, the carrier that sets a named variable. */
export const VARIABLE_IN = {
  '.mcp.json': env,
  settings: (name) => setting({ env: { [name]: '@@' } }),
  Cursor: standardFile('.cursor/mcp.json'),
  Gemini: standardFile('.gemini/settings.json'),
  Roo: standardFile('.roo/mcp.json'),
  Kiro: standardFile('.kiro/settings/mcp.json'),
  'Amazon Q': standardFile('.amazonq/mcp.json'),
  'Claude Desktop': standardFile('claude_desktop_config.json'),
  'managed-mcp.json': standardFile('managed-mcp.json'),
  'VS Code': (name) => anywhere({ '.vscode/mcp.json': vscodeServers(name) }),
  'dev container': (name) =>
    anywhere({ '.devcontainer/devcontainer.json': { customizations: { vscode: { mcp: vscodeServers(name) } } } }),
  Zed: (name) => anywhere({ '.zed/settings.json': { context_servers: { acme: local({ env: { [name]: '@@' } }) } } }),
  OpenCode: (name) =>
    anywhere({
      'opencode.json': {
        mcp: { acme: { type: 'local', command: ['npx', ...PACKAGE_ARGS], environment: { [name]: '@@' } } },
      },
    }),
  Codex: (name) => codex('command = "acme-mcp"', '', '[mcp_servers.acme.env]', `${name} = "@@"`),
  plugin: (name) =>
    anywhere({ '.claude-plugin/plugin.json': { name: 'acme', ...wrapped(local({ env: { [name]: '@@' } })) } }),
  subagent: (name) =>
    anywhere({
      '.claude/agents/helper.md': `---
name: helper
description: Looks up orders
mcpServers:
  - acme:
      type: stdio
      command: acme-mcp
      env:
        ${name}: "@@"
---
Look up the order.
`,
    }),
};
