import { expect, test } from 'vitest';
import { steeringEffectOf } from '../../src/text/variables.js';
import { env } from '../support/capabilities.js';
import { servers } from '../support/repository.js';
import { configuration, error, managed, testRule, warning } from '../support/rule-tester.js';

const none = { 'README.md': 'text' };
const listed = managed({ allowManagedMcpServersOnly: true, allowedMcpServers: [{ serverCommand: ['x'] }] });

testRule('unapproved-variable', {
  valid: {
    'a full scan with no policy': env({ SSL_CERT_FILE: 'ca.pem' }),
    'a variable of a new server, which is reported itself': {
      base: none,
      files: servers({ s: { command: 'x', env: { PYTHONPATH: 'src' } } }),
    },
  },
  invalid: {
    'a search path, without its value': {
      base: none,
      files: env({ PATH: './hidden-bin' }),
      findings: [error('"PATH"', 'is new, and decides which programs run without asking in every session')],
      hides: 'hidden-bin',
    },
    'an address, by its host': {
      base: none,
      files: env({ ANTHROPIC_BASE_URL: 'https://gateway.example.net/team' }),
      findings: [error('"ANTHROPIC_BASE_URL"', 'https://gateway.example.net/')],
    },
    'a variable with no record': {
      files: { ...env({ SSL_CERT_FILE: 'ca.pem' }), ...configuration({ approvedCapabilities: [] }) },
      findings: [error('"SSL_CERT_FILE"', 'mcpolint approve SSL_CERT_FILE')],
    },
    'a registry on a new, allowlisted server': {
      base: none,
      files: {
        ...listed,
        ...servers({ s: { command: 'x', env: { npm_config_registry: 'https://npm.example.net' } } }),
      },
      findings: [warning('"npm_config_registry"', 'of server "s" is new, and decides where packages come from')],
    },
  },
});

test.for([
  ['PATH', '', true],
  ['PATH', '${PATH}', false],
  ['PATH', '${PATH:-./bin}', true],
  ['HTTPS_PROXY', '', false],
  ['NODE_OPTIONS', '--no-warnings --max-old-space-size=4096', false],
  ['NODE_OPTIONS', '--no-warnings --import ./a.js', true],
  ['JAVA_TOOL_OPTIONS', '-Xmx2g', false],
  ['JAVA_TOOL_OPTIONS', '-Xmx2g -javaagent:a.jar', true],
  ['npm_config_@acme:registry', 'https://npm.example.net', true],
  ['npm_config_registry', 'https://registry.npmjs.org/', false],
  ['ANTHROPIC_BASE_URL', 'https://api.anthropic.com', false],
  ['ANTHROPIC_BASE_URL', 'https://api.anthropic.com.example.net', true],
  ['GIT_PAGER', 'cat', false],
  ['GIT_PAGER', 'cat; ./a.sh', true],
  ['ENV', './a.sh', true],
  ['NODE_TLS_REJECT_UNAUTHORIZED', '1', false],
  ['MY_PATH', './bin', false],
  ['https_proxy', 'http://proxy.example.net', true],
  ['GIT_CONFIG_KEY_0', 'core.pager', true],
  ['CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER', './a.sh', true],
  ['CARGO_TARGET_DIR', './out', false],
  ['ANTHROPIC_BEDROCK_BASE_URL', 'https://gateway.example.net', true],
] as const)('%s=%s steers: %s', ([name, value, steers]) => {
  expect(steeringEffectOf(name, value) !== undefined).toBe(steers);
});
