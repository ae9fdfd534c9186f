// Asks Claude Code which values void a project's settings file.
import { readFileSync } from 'node:fs';
import { askClient } from './isolated-client.js';
import { settingsProbes } from './settings-probes.js';

const SCHEMA = new URL('../src/clients/claude-code/settings.schema.json', import.meta.url);

/** Either key hides the server while the file is in force, so a value can be tried in the other. */
const HIDING_PROBE = { deniedMcpServers: [{ serverName: 'probe' }], disabledMcpjsonServers: ['probe'] };

/** The client reads only one spelling of these keys in a file, so a value could hide behind its neighbour. */
const HAS_ALIAS = /Marketplaces$/;

export function isVoid(client, settings) {
  const { loads, asks } = askClient(client, {
    files: {
      '.mcp.json': { mcpServers: { probe: { command: 'true' } } },
      '.claude/settings.json': { ...HIDING_PROBE, ...settings },
    },
  });
  return [...loads, ...asks].includes('probe');
}

/** Packs settings into groups that can share a file, because no two of a group have the same key. */
function groupsOf(allSettings) {
  const groups = [];
  for (const settings of allSettings) {
    const keys = Object.keys(settings).map((key) => (HAS_ALIAS.test(key) ? 'marketplaces' : key));
    let group = groups.find(({ taken }) => !keys.some((key) => taken.has(key)));
    if (!group) groups.push((group = { taken: new Set(), members: [] }));
    for (const key of keys) group.taken.add(key);
    group.members.push(settings);
  }
  return groups.map(({ members }) => members);
}

/** One run clears a whole group. A group that voids its file is halved until the causes stand alone. */
function voidingAmong(client, group) {
  if (!isVoid(client, Object.assign({}, ...group))) return [];
  if (group.length === 1) return group;
  const middle = Math.floor(group.length / 2);
  return [group.slice(0, middle), group.slice(middle)].flatMap((half) => voidingAmong(client, half));
}

/** Asks again about each value, and about whatever the schema's constraints add to them. */
export function recordSettingsValues(client, values) {
  const recorded = new Set(values.map(({ settings }) => JSON.stringify(settings)));
  const derived = new Set(settingsProbes(JSON.parse(readFileSync(SCHEMA, 'utf8'))).map((one) => JSON.stringify(one)));
  const added = [...derived].filter((text) => !recorded.has(text)).map((text) => ({ settings: JSON.parse(text) }));
  const questions = [...values, ...added];

  const harmlessSoFar = questions.filter(({ voids }) => voids === false).map(({ settings }) => settings);
  const askedAlone = questions.filter(({ voids }) => voids !== false).map(({ settings }) => [settings]);
  const voiding = new Set([...groupsOf(harmlessSoFar), ...askedAlone].flatMap((group) => voidingAmong(client, group)));
  return { values: questions.map(({ settings }) => ({ settings, voids: voiding.has(settings) })) };
}
