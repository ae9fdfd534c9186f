import { isDeepStrictEqual } from 'node:util';
import { spendOnText } from '../limits/effort.js';
import { cached } from '../text/collections.js';
import { isOrdinaryVariable } from '../text/variables.js';
import { type Capability, type DeclaredCapability, type Definition, isServer } from './capability.js';
import { canonical } from './document.js';
import type { Assignment } from './launch.js';
import type { DeclaredServer } from './server.js';

export function recordOf(assignments: readonly Assignment[]): Record<string, string> {
  return Object.fromEntries(assignments.map(({ name, value }) => [name, value.text]));
}

function isBlank(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !Array.isArray(value);
}

function withoutOrdinaryVariables(env: unknown): unknown {
  if (!env || !isMap(env)) return env;
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isOrdinaryVariable(name, String(value))));
}

/** Only a server's definition has no `kind`, and its type may go without saying. */
function typeOf(definition: Definition): unknown {
  if ('kind' in definition) return definition.type;
  const written = definition.type ?? ('url' in definition ? 'http' : 'stdio');
  return written === 'streamable-http' ? 'http' : written;
}

/** Drops what makes no difference, so that a definition written by hand equals a recorded one. */
export function normalise(definition: Definition): Definition {
  const complete = { ...definition, type: typeOf(definition), env: withoutOrdinaryVariables(definition.env) };
  return Object.fromEntries(Object.entries(complete).filter(([, value]) => !isBlank(value)));
}

function serverFields(server: DeclaredServer): Definition {
  const [command, ...args] = server.command.map((word) => word.value);
  return {
    type: server.transport,
    command,
    args,
    env: recordOf(server.env),
    url: server.url?.value,
    headers: recordOf(server.headers),
    headersHelper: server.helper?.value,
    oauth: server.oauth.node?.value,
    ...Object.fromEntries(server.context.map((node) => [node.key ?? '', node.value])),
  };
}

/** The definition as the capability's own file has it, without what settings give to its variables. */
export function declaredDefinitionOf(capability: DeclaredCapability): Definition {
  return normalise(isServer(capability) ? serverFields(capability) : { kind: capability.form, ...capability.fields });
}

function define(capability: Capability): Definition {
  const declared = declaredDefinitionOf(capability);
  const { settingsVariables } = capability;
  return settingsVariables.length > 0 ? { ...declared, variables: recordOf(settingsVariables) } : declared;
}

const definitions = new WeakMap<Capability, Definition>();

export function definitionOf(capability: Capability): Definition {
  // One long value can stand behind a variable of every server, and whoever asks goes on to compare it.
  for (const { value } of capability.settingsVariables) spendOnText(value.text);
  return cached(definitions, capability, () => define(capability));
}

const contents = new WeakMap<Definition, string>();

/** Equal for capabilities with equal definitions. It can hold a secret, so it stays in memory. */
export function contentOf(capability: Capability): string {
  const definition = definitionOf(capability);
  return cached(contents, definition, () => canonical(definition));
}

function changedKeys(before: Definition, after: Definition): string[] {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => canonical(before[key]) !== canonical(after[key]));
}

/** The fields in which two definitions differ; for a map, its keys, as in `env.LOG_LEVEL`. */
export function changedFields(before: Definition, after: Definition): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const old = normalise(before);
  const current = normalise(after);
  return changedKeys(old, current).flatMap((field) => {
    const oldValue = old[field] ?? {};
    const value = current[field] ?? {};
    if (!isMap(oldValue) || !isMap(value)) return [field];
    return changedKeys(oldValue, value).map((key) => `${field}.${key}`);
  });
}
