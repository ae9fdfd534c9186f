import { isDeepStrictEqual } from 'node:util';
import { spendOnText } from '../limits/effort.js';
import { cached } from '../text/collections.js';
import type { Approvable } from './approvals.js';
import { canonical } from './document.js';
import type { Assignment } from './launch.js';
import type { Server } from './server.js';

/** What a server runs or reaches, in the form that `approved` stores. */
export type Definition = Record<string, unknown>;

function recordOf(assignments: readonly Assignment[]): Record<string, string> {
  return Object.fromEntries(assignments.map(({ name, value }) => [name, value.text]));
}

function isBlank(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
}

/** Drops what makes no difference, so that a definition written by hand equals a recorded one. */
export function normalise(definition: Definition): Definition {
  const writtenType = definition.type ?? ('url' in definition ? 'http' : 'stdio');
  const type = writtenType === 'streamable-http' ? 'http' : writtenType;
  return Object.fromEntries(Object.entries({ ...definition, type }).filter(([, value]) => !isBlank(value)));
}

const definitions = new WeakMap<Server, Definition>();

export function definitionOf(server: Server): Definition {
  // One long value can stand behind a variable of every server, and whoever asks goes on to compare it.
  for (const { value } of server.settingsVariables) spendOnText(value.text);
  return cached(definitions, server, () => define(server));
}

function define(server: Server): Definition {
  const [command, ...args] = server.command.map((word) => word.value);
  return normalise({
    type: server.transport,
    command,
    args,
    env: recordOf(server.env),
    url: server.url?.value,
    headers: recordOf(server.headers),
    headersHelper: server.helper?.value,
    oauth: server.oauth.node?.value,
    ...Object.fromEntries(server.context.map((node) => [node.key ?? '', node.value])),
    variables: recordOf(server.settingsVariables),
  });
}

export function approvableOf(server: Server): Approvable {
  return { file: server.file.path, name: server.name, definition: definitionOf(server) };
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !Array.isArray(value);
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
