import { fakeOpaque } from '../secrets/fakes.js';
import { http, servers, stdio } from '../support/repository.js';
import { server, settings, testRule, warning } from '../support/rule-tester.js';

const docs = http('https://a.example.com/mcp');
const secret = fakeOpaque();
const plugins = (enabledPlugins: object) => settings({ enabledPlugins });

testRule('changed-server', {
  valid: {
    'a scan without a base': server(docs),
    'a new server': { base: server(docs), files: servers({ s: docs, t: stdio('x') }) },
    'another layout and timeout': {
      base: server(docs),
      files: server({ timeout: 5000, url: docs.url, type: 'streamable-http' }),
    },
    'a plugin that was enabled before, or is turned off': {
      base: plugins({ 'a@m': true }),
      files: plugins({ 'a@m': true, 'b@m': false }),
    },
  },
  invalid: {
    'another URL': {
      base: server(docs),
      files: server(http('https://b.example.com/mcp')),
      findings: [warning('"s"', 'it was "https://a.example.com/mcp" and is now "https://b.example.com/mcp"')],
    },
    'another argument': {
      base: server(stdio('x', 'a')),
      files: server(stdio('x', 'b')),
      findings: [warning('"s"', 'changed in "args": it was "x a" and is now "x b"')],
    },
    'a variable, by its name alone': {
      base: server(stdio('x')),
      files: server({ command: 'x', env: { MODE: 'reckless' } }),
      findings: [warning('"s"', 'changed in "env.MODE".')],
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
    'a newly enabled plugin': {
      base: plugins({ 'a@m': false }),
      files: plugins({ 'a@m': true }),
      findings: [['note', '"a@m"', 'unchecked']],
    },
  },
});
