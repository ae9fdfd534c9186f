import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listServers, scan } from '../../src/index.js';
import { type Files, folder } from '../support/repository.js';

interface RecordedServer {
  name: string;
  enabled: boolean;
  /** Gemini CLI lists an entry that it can't start without these two. */
  transport?: string;
  target?: string;
}

/** `scripts/record-other-clients.js` describes the members. */
interface Scenario {
  id: string;
  files: Files;
  listedAnyway?: string[];
  answers: Record<string, { servers?: RecordedServer[]; ranInSession?: string[] }>;
}

const scenariosOf = (client: string): Scenario[] =>
  JSON.parse(readFileSync(new URL(`../../fixtures/other-clients/${client}.json`, import.meta.url), 'utf8')).scenarios;

const describeServer = ({ name, transport, target }: Omit<RecordedServer, 'enabled'>) =>
  // Codex calls every address http, and we go by its scheme.
  `${name}: ${transport === 'ws' ? 'http' : transport} ${target}`;

/** A file can't say which release will read it, so a server counts if any of them accepts it. */
const acceptedIn = ({ answers }: Scenario) =>
  Object.values(answers)
    .flatMap(({ servers = [] }) => servers)
    .filter(({ target }) => target !== undefined);

async function validServers({ files }: Scenario) {
  const { servers } = await listServers({ cwd: folder(files) });
  return servers.filter(({ status }) => status !== 'invalid');
}

const VARIABLES_IN_STRUCTURE = ['variable-in-a-key', 'variable-outside-a-string'];

describe.each(['codex', 'gemini', 'opencode'])('%s', (client) => {
  describe.each(scenariosOf(client))('$id', (scenario) => {
    const accepted = acceptedIn(scenario);
    // A server's marker notes the server's name. Gemini CLI's sessions start servers that its list hides or calls blocked.
    const started = Object.values(scenario.answers).flatMap(({ ranInSession = [] }) => ranInSession);

    if (VARIABLES_IN_STRUCTURE.includes(scenario.id)) {
      test('fails the file, whose servers depend on the environment', async () => {
        const { findings } = await scan({ cwd: folder(scenario.files) });
        expect(findings).toContainEqual(expect.objectContaining({ rule: 'invalid-config', level: 'error' }));
      });
    } else if (accepted.length > 0) {
      test('lists what the program lists, and does not take a server that is on for one that is off', async () => {
        const ours = await validServers(scenario);
        expect(ours.map(describeServer)).toEqual(expect.arrayContaining(accepted.map(describeServer)));

        const enabled = accepted
          .filter((server) => server.enabled || started.includes(server.name))
          .map(describeServer);
        const live = ours.filter(({ status }) => status !== 'rejected' && status !== 'blocked');
        expect(live.map(describeServer)).toEqual(expect.arrayContaining(enabled));
      });
    }

    test('takes nothing that the program refuses for a valid server', async () => {
      const known = [...accepted.map(({ name }) => name), ...started, ...(scenario.listedAnyway ?? [])];
      const surplus = (await validServers(scenario)).filter(({ name }) => !known.includes(name));
      expect(surplus.map(describeServer)).toEqual([]);
    });
  });
});
