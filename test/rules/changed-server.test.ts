import { fakeOpaque } from '../secrets/fakes.js';
import { http, servers, stdio } from '../support/repository.js';
import { server, settings, testRule, warning } from '../support/rule-tester.js';

const docs = http('https://a.example.com/mcp');
const secret = fakeOpaque();

testRule('changed-server', {
  valid: {
    'a scan without a base': server(docs),
    'a new server': { base: server(docs), files: servers({ s: docs, t: stdio('x') }) },
    'another layout and timeout': {
      base: server(docs),
      files: server({ timeout: 5000, url: docs.url, type: 'streamable-http' }),
    },
    'an ordinary variable': { base: server(stdio('x')), files: server({ command: 'x', env: { LOG_LEVEL: 'debug' } }) },
    'a server that is renamed': { base: server(docs), files: servers({ t: docs }) },
    'an address that is emptied': { base: server(docs), files: server(http('')) },
    'a helper that is removed': { base: server({ ...docs, headersHelper: 'x' }), files: server(docs) },
  },
  invalid: {
    'another URL': {
      base: server(docs),
      files: server(http('https://b.example.com/mcp')),
      findings: [warning('"s"', '(it was "https://a.example.com/mcp"), and connects to "https://b.example.com/mcp"')],
    },
    'another argument': {
      base: server(stdio('x', 'a')),
      files: server(stdio('x', 'b')),
      findings: [warning('"s"', 'changed in "args" (it was "x a"), and runs "x b"')],
    },
    'a variable, by its name alone': {
      base: server(stdio('x')),
      files: server({ command: 'x', env: { MODE: 'reckless' } }),
      findings: [warning('"s"', 'changed in "env.MODE", and')],
      hides: 'reckless',
    },
    'a masked former secret': {
      base: server(stdio('x', '--token', secret)),
      files: server(stdio('x')),
      findings: [warning('"s"', '--token ****')],
      hides: secret,
    },
    'a value that settings give': {
      base: { ...server(stdio('x', '${MODE}')), ...settings({ env: { MODE: 'a' } }) },
      files: settings({ env: { MODE: 'b' } }),
      findings: [warning('"s"', 'variables.MODE')],
    },
    "another client's server": {
      base: { '.cursor/mcp.json': { mcpServers: { s: stdio('x') } } },
      files: { '.cursor/mcp.json': { mcpServers: { s: stdio('y') } } },
      findings: [warning('"s"', '"command"')],
    },
  },
});
