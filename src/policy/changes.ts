// Says what a change does to a capability, as the table in docs/gate.md has it.
import { scriptsOf } from '../launch/scripts.js';
import { targetsOf } from '../launch/targets/index.js';
import { spendOnText } from '../limits/effort.js';
import { type Capability, projectOf, READINESS } from '../model/capability.js';
import { isExcludedBy } from '../model/configuration.js';
import { changedFields, contentOf, definitionOf } from '../model/definition.js';
import { type Script, scriptKey } from '../model/launch.js';
import type { Repository } from '../model/repository.js';
import type { Base } from '../model/rule.js';
import { isWithin } from '../text/paths.js';
import { wildcard } from '../text/wildcard.js';

/**
 * `woken`: it runs more readily, or for more people. `retargeted`: it runs or reaches something else. `mended`: a fault
 * no longer keeps it from running. `adjusted`: it differs, but keeps its programs, packages, scripts and hosts.
 */
export type ChangeKind = 'added' | 'woken' | 'retargeted' | 'mended' | 'adjusted';

export interface CapabilityChange {
  kind: ChangeKind;
  before?: Capability;
  /** The fields of the definition that differ. */
  fields: string[];
}

function isWoken(now: Capability, before: Capability, base: Base): boolean {
  if (READINESS[now.when] > READINESS[before.when]) return true;
  const [folder, formerFolder] = [projectOf(now), projectOf(before)];
  const movesUp = folder !== formerFolder && isWithin(formerFolder, folder) && now.when !== 'installed';
  const leavesExclusion = isExcludedBy(base.configuration, before.file) && !isExcludedBy(base.configuration, now.file);
  return movesUp || leavesExclusion;
}

const REFERENCE = /\$\{\w+\}/;

/** A reference in the place of a secret leaves an address or some code what it was. A program's name holds no secret. */
function standsFor(target: string, formerTargets: readonly string[]): boolean {
  if (!REFERENCE.test(target) || target.startsWith('program ')) return false;
  return formerTargets.some(wildcard(target.split(REFERENCE).join('\0'), '\0'));
}

function hasNewTarget(now: Capability, before: Capability): boolean {
  const formerTargets = targetsOf(before);
  const known = new Set(formerTargets);
  return targetsOf(now).some((target) => !known.has(target) && !standsFor(target, formerTargets));
}

/** For each script that a capability names, the one that it named at the base in its place, if any. */
function formerScripts(now: Capability, before: Capability, head: Repository, base: Base): Map<Script, Script> {
  const contentAtBase = (script: Script): string | undefined => base.scripts.get(scriptKey(script));
  const former = scriptsOf(before);
  const byKey = new Map(former.map((script) => [scriptKey(script), script]));
  const byContent = new Map(former.filter(contentAtBase).map((script) => [contentAtBase(script), script]));
  const gone = former.filter((script) => !head.scripts.has(scriptKey(script)));
  const goneByName = new Map(gone.map((script) => [`${script.written}\0${script.task}`, script]));
  const pairs = scriptsOf(now).map((script) => {
    const key = scriptKey(script);
    const movedAlong = goneByName.get(`${script.written}\0${script.task}`);
    return [script, byKey.get(key) ?? byContent.get(head.scripts.get(key)) ?? movedAlong] as const;
  });
  return new Map(pairs.filter((pair): pair is [Script, Script] => pair[1] !== undefined));
}

/** Whether the definitions are equal once each renamed script has its old name back. */
function differsOnlyInScriptNames(now: Capability, before: Capability, scripts: Map<Script, Script>): boolean {
  const pathIn = ({ written }: Script): string => written.replace(/^\$[^/]*\//, '');
  const renamed = [...scripts].filter(([script, former]) => script.path !== former.path);
  let content = contentOf(now);
  for (const [script, former] of renamed) {
    spendOnText(content);
    content = content.replaceAll(pathIn(script), () => pathIn(former));
  }
  return content === contentOf(before);
}

function kindOfChange(now: Capability, before: Capability, head: Repository, base: Base): ChangeKind | undefined {
  if (isWoken(now, before, base)) return 'woken';
  const scripts = formerScripts(now, before, head, base);
  const hasNewScript = scriptsOf(now).some((script) => !script.isRegistryFile && !scripts.has(script));
  const isEdited = !differsOnlyInScriptNames(now, before, scripts);
  if (hasNewScript || (isEdited && hasNewTarget(now, before))) return 'retargeted';
  if (before.skipped !== undefined && now.skipped === undefined) return 'mended';
  return isEdited ? 'adjusted' : undefined;
}

/** Nothing, when the capability was at most renamed, moved, reordered or given a timeout. */
export function changeOf(capability: Capability, head: Repository, base: Base): CapabilityChange | undefined {
  const before = base.counterpartOf(capability);
  if (!before) return { kind: 'added', fields: [] };
  const kind = kindOfChange(capability, before, head, base);
  return kind && { kind, before, fields: changedFields(definitionOf(before), definitionOf(capability)) };
}

/** The scripts and registry files of a capability whose content a change adds or edits. */
export function editedScriptsOf(capability: Capability, head: Repository, base: Base): Script[] {
  const differs = (script: Script, former = script): boolean => {
    const content = head.scripts.get(scriptKey(script));
    return content !== undefined && content !== base.scripts.get(scriptKey(former));
  };
  const suspects = scriptsOf(capability).filter((script) => differs(script));
  const before = suspects.length > 0 ? base.counterpartOf(capability) : undefined;
  const former = before && formerScripts(capability, before, head, base);
  return suspects.filter((script) => differs(script, former?.get(script)));
}
