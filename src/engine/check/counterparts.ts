// Finds what each capability of the head was at the base.
import { scriptsOf } from '../../launch/scripts.js';
import { placeOf } from '../../launch/targets/addresses.js';
import { commandLineTargets } from '../../launch/targets/command-line.js';
import type { DeclaredCapability } from '../../model/capability.js';
import { declaredDefinitionOf } from '../../model/definition.js';
import { canonical, keyPathOf } from '../../model/document.js';
import type { CapabilityForm } from '../../model/finding.js';
import { type Launch, scriptKey } from '../../model/launch.js';
import type { Declarations, Repository } from '../../model/repository.js';
import type { Base } from '../../model/rule.js';
import type { Server } from '../../model/server.js';
import { cached } from '../../text/collections.js';
import { formerFolders } from './moved-projects.js';
import { pairOff } from './pairing.js';

type Key = (capability: DeclaredCapability) => string | undefined;

/** A file can have many of these under one name, so a name alone says little about which is which. */
const SHARE_NAMES: readonly CapabilityForm[] = ['hook', 'shell'];

const contents = new WeakMap<Launch, string>();

function contentKey(capability: DeclaredCapability): string {
  return cached(contents, capability.launch, () => canonical(declaredDefinitionOf(capability)));
}

function projectKey({ form, file, folder }: DeclaredCapability): string {
  return `${form}\0${file.client.id}\0${folder}`;
}

function nameInFile({ form, file, name }: DeclaredCapability): string {
  return `${form}\0${file.path}\0${name}`;
}

/** What stays the same when only arguments or versions change. */
function programsKey(capability: DeclaredCapability): string {
  const scripts = scriptsOf(capability);
  const address = capability.url && placeOf(capability.url.value);
  return JSON.stringify([commandLineTargets(capability.launch, scripts), scripts.map(scriptKey), address]);
}

function ifSharingNames(key: Key): Key {
  return (capability) => (SHARE_NAMES.includes(capability.form) ? key(capability) : undefined);
}

function ifUniquelyNamed(key: Key): Key {
  return (capability) => (SHARE_NAMES.includes(capability.form) ? undefined : key(capability));
}

/** From the surest to the loosest. Clients know a server by its name, so the same name outranks the same content. */
const KEYS: Key[] = [
  (each) => `${nameInFile(each)}\0${contentKey(each)}`,
  ifUniquelyNamed((each) => `${nameInFile(each)}\0${keyPathOf(each.node).join('\0')}`),
  (each) => `${projectKey(each)}\0${contentKey(each)}`,
  (each) => `${each.name}\0${contentKey(each)}`,
  contentKey,
  ifSharingNames((each) => `${nameInFile(each)}\0${programsKey(each)}`),
  ifSharingNames((each) => `${projectKey(each)}\0${programsKey(each)}`),
  nameInFile,
  (each) => `${projectKey(each)}\0${each.name}`,
  ifUniquelyNamed(({ form, file, name }) => `${form}\0${file.client.id}\0${name}`),
];

/** One hook that is split by its matcher, or repeated in a second file, is still that hook. */
function repetitionKey(capability: DeclaredCapability): string {
  const { name, command, url } = capability;
  return JSON.stringify([projectKey(capability), name, command.map(({ value }) => value), url?.value]);
}

function standsAlone({ server }: DeclaredCapability): boolean {
  return server === undefined;
}

/** By launch, which each evaluation's copy of a capability shares with its declaration. */
function pairWithBase(head: Declarations, base: Repository): Map<Launch, DeclaredCapability> {
  const own = [...head.servers, ...head.others.filter(standsAlone)];
  const pairs = pairOff<DeclaredCapability>(own, base.capabilities.filter(standsAlone), KEYS);
  const counterparts = new Map([...pairs].map(([{ launch }, before]) => [launch, before]));

  const unpairedHooks = own.filter((each) => each.form === 'hook' && !pairs.has(each));
  const hooks = Map.groupBy(
    unpairedHooks.length > 0 ? base.capabilities.filter(({ form }) => form === 'hook') : [],
    repetitionKey,
  );
  // A helper or a variable that rides on a server is the same one only on the same server.
  const riders = Map.groupBy(base.capabilities, ({ server }) => server?.launch);
  for (const capability of [...unpairedHooks, ...head.others.filter(({ server }) => server)]) {
    const { launch, server, name } = capability;
    const formerServer = server && counterparts.get(server.launch);
    const candidates = server ? formerServer && riders.get(formerServer.launch) : hooks.get(repetitionKey(capability));
    const before = candidates?.find((each) => each.name === name);
    if (before) counterparts.set(launch, before);
  }
  return counterparts;
}

/** The base as the head sees it: with what each of the head's capabilities was there, and the folders that moved. */
export function baseFor(head: Declarations, base: Repository): Base {
  const counterparts = pairWithBase(head, base);
  return {
    ...base,
    formerFolders: formerFolders(head, base),
    // Only a server is ever paired with a server.
    counterpartOf: ({ launch }: DeclaredCapability) => counterparts.get(launch) as Server | undefined,
  };
}
