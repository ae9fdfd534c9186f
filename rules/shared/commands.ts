import { type Capability, serverOf } from '../../src/model/capability.js';
import { type Assignment, emptyLaunch, type Launch } from '../../src/model/launch.js';
import type { Repository } from '../../src/model/repository.js';
import { ROLES } from '../../src/model/roles.js';
import type { DeclaredServer } from '../../src/model/server.js';
import { cached } from '../../src/text/collections.js';

/** Something that runs, or that sets variables for what runs. */
export interface Command {
  /** The subject of a sentence. */
  label: string;
  server?: DeclaredServer;
  launch: Launch;
  /** The variables that it is given in its entry or its file. */
  declaredEnv: Assignment[];
  /** Those, and the ones that its command line sets. */
  env: Assignment[];
}

/** The hooks, helpers, inline commands and tasks, with hooks that post to an address. */
export function ownCommandsOf({ capabilities }: Repository): Capability[] {
  return capabilities.filter(({ kind }) => kind === 'command');
}

function findCommands({ capabilities, settings }: Repository): Command[] {
  const isInSettings = ({ file, server }: Capability): boolean => ROLES[file.role].isSettings || server !== undefined;
  const running = capabilities.filter(
    (each) => each.kind !== 'plugin' && !(each.kind === 'variable' && isInSettings(each)),
  );
  return [
    ...running.map((capability) => {
      const { kind, launch, env } = capability;
      const label = kind === 'variable' ? 'This file' : capability.label;
      return { label, server: serverOf(capability), launch, declaredEnv: env, env: [...env, ...launch.assignments] };
    }),
    ...settings.map(({ env }) => ({ label: 'This settings file', launch: emptyLaunch(), declaredEnv: env, env })),
  ];
}

const found = new WeakMap<readonly Capability[], Command[]>();

/** Every server and command, the `env` of each settings file, and the steering variables of other clients. */
export function commandsOf(repository: Repository): readonly Command[] {
  return cached(found, repository.capabilities, () => findCommands(repository));
}
