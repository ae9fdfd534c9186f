import { type DeclaredCapability, isServer } from '../model/capability.js';
import type { Assignment } from '../model/launch.js';
import { expandableTexts } from '../model/server.js';
import type { Settings } from '../model/settings.js';
import { allDefined, cached, firstOf } from '../text/collections.js';
import { referencesIn } from '../text/references.js';
import { isOrdinaryVariable, steeringEffectOf } from '../text/variables.js';

const envByName = new WeakMap<Settings, Map<string, Assignment>>();

function assignmentIn(settings: Settings, name: string): Assignment | undefined {
  const byName = cached(envByName, settings, () => new Map(settings.env.map((each) => [each.name, each])));
  return byName.get(name);
}

function namesReferredBy(capability: DeclaredCapability): string[] {
  if (isServer(capability)) {
    const texts = allDefined([...expandableTexts(capability), capability.helper]);
    return texts.flatMap(({ value }) => referencesIn(value).map(({ name }) => name));
  }
  // A shell expands names in any letter case.
  const texts = capability.kind === 'command' ? expandableTexts(capability) : [];
  return texts.flatMap(({ value }) => value.match(/(?<=\$\{?)[A-Za-z_]\w*/g) ?? []);
}

/** The values that the project's settings, strongest first, give to the variables that the capability refers to. */
export function settingsVariablesOf(
  capability: DeclaredCapability,
  projectSettings: readonly Settings[],
): Assignment[] {
  if (capability.file.client.id !== 'claude-code' || projectSettings.every(({ env }) => env.length === 0)) return [];
  const names = [...new Set(namesReferredBy(capability))];
  const given = allDefined(names.map((name) => firstOf(projectSettings, (settings) => assignmentIn(settings, name))));
  if (isServer(capability)) return given;
  // A steering variable is a capability of its own.
  return given.filter(
    ({ name, value }) => !steeringEffectOf(name, value.text) && !isOrdinaryVariable(name, value.text),
  );
}
