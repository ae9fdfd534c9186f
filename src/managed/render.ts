// The settings in the forms that Claude Code reads, and the account of them for a person.
import { REGISTRY_HEADING, REGISTRY_KEY, REGISTRY_VALUE } from '../model/device-management.js';
import { inlineJson } from '../model/document.js';
import { count } from '../text/wording.js';
import type { ExplainedGroup, ManagedEntry, ManagedPolicy, ManagedSettings, PolicySource } from './types.js';

const LONGEST_TARGET = 100;

/** One entry a line, so that a diff shows which servers come and go. */
function asJson(settings: ManagedSettings): string {
  const list = (entries: ManagedEntry[]): string =>
    entries.length === 0 ? '[]' : `[\n${entries.map((entry) => `    ${inlineJson(entry)}`).join(',\n')}\n  ]`;
  const members = Object.entries(settings).map(
    ([key, value]) => `  "${key}": ${Array.isArray(value) ? list(value as ManagedEntry[]) : JSON.stringify(value)}`,
  );
  return `{\n${members.join(',\n')}\n}\n`;
}

/** It is all ASCII, so it means the same in whichever code page or encoding a shell saves it. */
function asRegistryFile(settings: ManagedSettings): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(settings).replace(/[^ -~]/g, escaped);
  const value = `"${REGISTRY_VALUE}"="${json.replace(/["\\]/g, '\\$&')}"`;
  return [REGISTRY_HEADING, '', `[HKEY_LOCAL_MACHINE\\${REGISTRY_KEY}]`, value, '', ''].join('\r\n');
}

export async function renderSettings(settings: ManagedSettings, format: 'json' | 'plist' | 'reg'): Promise<string> {
  switch (format) {
    case 'json':
      return asJson(settings);
    case 'plist':
      return `${(await import('plist')).build({ ...settings })}\n`;
    case 'reg':
      return asRegistryFile(settings);
  }
}

function sourceLine(alike: PolicySource[]): string {
  const [{ target, file, line }] = alike as [PolicySource];
  const shown = target.length > LONGEST_TARGET ? `${target.slice(0, LONGEST_TARGET)}…` : target;
  return `    ${shown}  (${file}:${line}${alike.length > 1 ? ` and ${alike.length - 1} more` : ''})`;
}

function groupLines(label: string, { reason, remedy, sources }: ExplainedGroup): string[] {
  const byTarget = Map.groupBy(sources, ({ target }) => target);
  return [`${label} (${sources.length}): ${reason}`, `  ${remedy}`, ...[...byTarget.values()].map(sourceLine), ''];
}

export function accountOf({ settings, servers, leftOut, caveats, notices }: ManagedPolicy): string[] {
  const allowed = count(settings.allowedMcpServers.length, 'allow entry', 'allow entries');
  const denied = count(settings.deniedMcpServers.length, 'deny entry', 'deny entries');
  return [
    ...leftOut.flatMap((group) => groupLines('Left out', group)),
    ...caveats.flatMap((group) => groupLines('Note', group)),
    ...notices,
    `Wrote ${allowed} and ${denied}, which admit ${servers.admitted} of ${count(servers.inUse, 'Claude Code server')} in use.`,
  ];
}
