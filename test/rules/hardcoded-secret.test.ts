import { fakeOpaque, fakeToken } from '../secrets/fakes.js';
import { type Files, http, servers, stdio } from '../support/repository.js';
import { error, type Invalid, server, settings, testRule } from '../support/rule-tester.js';

const token = fakeToken();
const opaque = fakeOpaque();
const other = fakeOpaque(2);
const URL = 'https://a.example.com/mcp';
const withEnv = (env: object) => ({ command: 'x', env });

function replaced(files: Files, reference: string, file = Object.keys(files)[0]): Invalid {
  return {
    files,
    findings: [error(opaque, `such as ${reference}.`)],
    hides: opaque,
    fixedUnsafe: [file, [opaque, reference]],
    followUp: 'rotate',
  };
}

const unfixed = (files: Files, says: string, also?: string[]): Invalid => ({
  files,
  findings: [error(token, says)],
  hides: token,
  also,
});

testRule('hardcoded-secret', {
  valid: {
    'references and plain settings': server(withEnv({ API_KEY: '${API_KEY}', MAX_TOKENS: '4096' })),
    'the rest of a file that is about other things': {
      '.vscode/settings.json': { 'other.token': token, mcp: { servers: {} } },
    },
  },
  invalid: {
    'a variable, under its own name': replaced(server(withEnv({ WIKI_KEY: opaque })), '${WIKI_KEY}'),
    'a header': replaced(server(http(URL, { headers: { 'X-Wiki-Key': opaque } })), '${WIKI_KEY}'),
    'a bearer token': replaced(
      servers({ 'my-wiki': http(URL, { headers: { Authorization: `Bearer ${opaque}` } }) }),
      '${MY_WIKI_TOKEN}',
    ),
    'a flag': replaced(server(stdio('x', `--api-key=${opaque}`)), '${S_API_KEY}'),
    'a connection string': replaced(server(stdio('x', `postgres://app:${opaque}@db/shop`)), '${S_PASSWORD}'),
    'a header, under no well-known name': replaced(
      servers({ github: http(URL, { headers: { Authorization: `Bearer ${opaque}` } }) }),
      '${MCP_GITHUB_TOKEN}',
    ),
    "VS Code's file": replaced(
      { '.vscode/mcp.json': { servers: { s: withEnv({ WIKI_KEY: opaque }) } } },
      '${env:WIKI_KEY}',
    ),
    "OpenCode's file": replaced(
      { 'opencode.json': { mcp: { s: { type: 'local', command: ['x'], environment: { WIKI_KEY: opaque } } } } },
      '{env:WIKI_KEY}',
    ),
    'a default': {
      ...replaced(server(withEnv({ WIKI_KEY: `\${WIKI_KEY:-${opaque}}` })), '${WIKI_KEY}'),
      fixedUnsafe: ['.mcp.json', [`:-${opaque}`, '']],
    },
    'two secrets, with a variable each': {
      files: servers({ a: withEnv({ API_KEY: opaque }), b: withEnv({ API_KEY: other }) }),
      findings: [error(opaque, '"API_KEY" of server "a"'), error(other, '${API_KEY_2}')],
      fixedUnsafe: ['.mcp.json', [opaque, '${API_KEY}'], [other, '${API_KEY_2}']],
      followUp: 'Set API_KEY_2',
    },
    'a server that is named after its secret': {
      ...replaced(servers({ [opaque]: stdio('x', '--token', opaque) }), '${MCP_TOKEN}'),
      fixedUnsafe: ['.mcp.json', [`  "${opaque}"\n`, '  "${MCP_TOKEN}"\n']],
    },
    'managedMcpServers, without advising a variable': unfixed(
      { 'managed-settings.json': { managedMcpServers: { s: http(URL, { headers: { A: token } }) } } },
      'use OAuth',
    ),
    'a client secret': unfixed(server(http(URL, { oauth: { clientSecret: token } })), 'remove it from the file'),
    'a saved rule': unfixed(
      settings({ permissions: { allow: [`Bash(TOKEN=${token} make)`] } }),
      'delete this saved rule',
    ),
    "settings' env": unfixed(settings({ env: { T: token } }), "each user's own environment"),
    'a client that expands nothing': unfixed(
      { '.codex/config.toml': `[mcp_servers.s]\ncommand = "x"\nenv = { T = "${token}" }\n` },
      'Hardcoded GitHub',
    ),
    'a client whose syntax is unverified': unfixed(
      { '.roo/mcp.json': { mcpServers: { s: withEnv({ T: token }) } } },
      '${env:T}',
    ),
    'a comment': unfixed({ '.vscode/mcp.json': `{\n  // ${token}\n  "servers": {}\n}` }, 'Rotate it'),
  },
});
