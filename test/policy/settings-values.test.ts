import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingsProbes } from '../../scripts/settings-probes.js';
import schema from '../../src/clients/claude-code/settings.schema.json' with { type: 'json' };
import { listServers } from '../../src/index.js';
import { folder } from '../support/repository.js';

const { values }: { values: { settings: object; voids: boolean }[] } = JSON.parse(
  readFileSync(new URL('../../fixtures/conformance/settings-values.json', import.meta.url), 'utf8'),
);

/** The same files as the recorder gives the client. */
async function isVoid(settings: object) {
  const cwd = folder({
    '.mcp.json': { mcpServers: { probe: { command: 'true' } } },
    '.claude/settings.json': {
      deniedMcpServers: [{ serverName: 'probe' }],
      disabledMcpjsonServers: ['probe'],
      ...settings,
    },
  });
  const { servers } = await listServers({ cwd });
  return servers.some(({ name, status }) => name === 'probe' && (status === 'asks' || status === 'loads'));
}

function keyOf(settings: object) {
  const [key = ''] = Object.keys(settings);
  return key;
}

test.for([...new Set(values.map(({ settings }) => keyOf(settings)))])(
  'values of %s void a file when they do in the client',
  { timeout: 60_000 },
  async (key) => {
    const disagreements = [];
    for (const value of values.filter(({ settings }) => keyOf(settings) === key)) {
      if ((await isVoid(value.settings)) !== value.voids) disagreements.push(JSON.stringify(value));
    }
    expect(disagreements).toEqual([]);
  },
);

test('every constraint of the schema has been tried on the client', () => {
  const recorded = new Set(values.map(({ settings }) => JSON.stringify(settings)));
  const untried = settingsProbes(schema).filter((settings: object) => !recorded.has(JSON.stringify(settings)));
  expect(untried).toEqual([]);
});
