import type { Assignment, Launch } from '../../src/model/launch.js';
import type { Repository } from '../../src/model/repository.js';
import type { DeclaredServer } from '../../src/model/server.js';
import { quote } from '../../src/text/wording.js';

/** Something that runs, or that sets variables for what runs. */
export interface Command {
  /** The subject of a sentence. */
  label: string;
  server?: DeclaredServer;
  launch: Launch;
  /** The text that an environment is given, on the command line or beside it. */
  env: Assignment[];
}

/** Every server, hook and helper, and the `env` of each settings file. */
export function commandsOf({ servers, helpers, settings }: Repository): Command[] {
  const noLaunch: Launch = { steps: [], packages: [], assignments: [] };
  return [
    ...servers.map((server) => ({
      label: `Server ${quote(server.name)}`,
      server,
      launch: server.launch,
      env: [...server.env, ...server.launch.assignments],
    })),
    ...helpers.map(({ label, server, launch }) => ({ label, server, launch, env: launch.assignments })),
    ...settings.map(({ env }) => ({ label: 'This settings file', launch: noLaunch, env })),
  ];
}
