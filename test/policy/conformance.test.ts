import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listServers } from '../../src/index.js';
import { type Files, folder, http, servers, splitManaged } from '../support/repository.js';

const recording = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/conformance/${name}.json`, import.meta.url), 'utf8'));

async function verdicts(files: Files) {
  const { own, managed } = splitManaged(files);
  const listed = (await listServers({ cwd: folder(own), managed })).servers;
  // The list shows a server with an empty URL as pending, though it never connects.
  const asListed = listed.map((server) =>
    server.reason.includes('"url" is empty') ? { ...server, status: 'asks' } : server,
  );
  const named = (wanted: string) => asListed.flatMap(({ name, status }) => (status === wanted ? name : [])).sort();
  return { loads: named('loads'), asks: named('asks') };
}

/** The list leaves out the check that a running client makes with the project's `env`. The run counts: see runs.test.ts. */
const OUTRANKED = ['env/project-feeds-server', 'env/local-feeds-server'];
const isInForce = ({ id }: { id: string }) => !OUTRANKED.includes(id);

describe.each(['scenarios', 'scenarios-edges'])('%s', (name) => {
  test.for<{ id: string; files: Files; loads: string[]; asks: string[] }>(recording(name).scenarios.filter(isInForce))(
    '$id',
    async ({ files, loads, asks }) => {
      expect(await verdicts(files)).toEqual({ loads, asks });
    },
  );
});

describe.each(['urls', 'urls-edges'])('%s', (name) => {
  const { urls, patterns }: { urls: string[]; patterns: { pattern: string; denies: number[]; allows: number[] }[] } =
    recording(name);
  const declared = servers(Object.fromEntries(urls.map((url, at) => [`s${at}`, http(url)])));

  async function passing(key: string, serverUrl: string) {
    const { asks } = await verdicts({ ...declared, 'managed/managed-settings.json': { [key]: [{ serverUrl }] } });
    return urls.filter((_, at) => asks.includes(`s${at}`));
  }

  test.for(patterns)('$pattern', async ({ pattern, denies, allows }) => {
    expect(await passing('deniedMcpServers', pattern)).toEqual(urls.filter((_, at) => !denies.includes(at)));
    expect(await passing('allowedMcpServers', pattern)).toEqual(urls.filter((_, at) => allows.includes(at)));
  });
});
