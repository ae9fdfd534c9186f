import { spend } from '../limits/effort.js';
import type { ConfigFile } from '../model/file.js';
import { variablesFrom } from '../model/launch.js';
import type { Declarations } from '../model/repository.js';
import type { FileRole } from '../model/roles.js';
import type { FolderPolicy, ListKind, ManagedSet, PolicyList, Settings } from '../model/settings.js';
import { allDefined, cached } from '../text/collections.js';
import { lineage, parentOf } from '../text/paths.js';
import { NO_VARIABLES, type Variables } from '../text/references.js';
import { managedSets, type PlacedSet } from './managed-sets.js';

/** The lists of one kind, from those of the settings that the client doesn't discard. */
export function listsOf(settings: readonly Settings[], kind: ListKind): PolicyList[] {
  return allDefined(settings.map((each) => (each.voided ? undefined : each[kind])));
}

/** With a lock, only the managed set that holds it, and stronger ones, may allow anything. */
function allowlists(managed: ManagedSet[], settings: Settings[]): PolicyList[] {
  const lockPosition = managed.findIndex((set) => set.lock?.on);
  if (lockPosition < 0) return listsOf(settings, 'allow');
  const setsWithSay = managed.slice(0, lockPosition + 1);
  return listsOf(
    setsWithSay.flatMap((set) => set.settings),
    'allow',
  );
}

/** Works out which settings and managed files apply in each folder. */
export class FolderPolicies {
  private knownLenders?: PlacedSet[];
  private readonly sets: Map<string, PlacedSet[]>;
  private readonly settings: Map<string, Settings[]>;
  private readonly policies = new Map<string, FolderPolicy>();
  private readonly variables = new Map<ManagedSet | undefined, Variables>();

  constructor(
    private readonly declarations: Declarations,
    private readonly isExcluded: (file: ConfigFile) => boolean,
  ) {
    this.sets = Map.groupBy(managedSets(declarations), ({ folder }) => folder);
    this.settings = Map.groupBy(
      declarations.settings.filter(({ managed }) => !managed),
      ({ file }) => file.folder,
    );
  }

  /** Managed sets that govern no project, whose deny entries the root project borrows. */
  get lenders(): PlacedSet[] {
    return (this.knownLenders ??= this.findLenders());
  }

  private findLenders(): PlacedSet[] {
    const governed = new Set([...this.declarations.projects, ''].flatMap(lineage));
    return [...this.sets.values()]
      .flat()
      .filter(({ found, folder }) => found && !governed.has(folder))
      .map((set) => ({ ...set, settings: set.settings.filter(({ file }) => !this.isExcluded(file)) }))
      .filter((set) => set.settings.length > 0);
  }

  /** What applies to a client that is started in this folder. */
  at(folder: string): FolderPolicy {
    return cached(this.policies, folder, () => this.resolve(folder));
  }

  hasProject(folder: string): boolean {
    return this.declarations.projects.has(folder);
  }

  /** The project in which a plugin that lies in this folder would be used. */
  projectAround(folder: string): string {
    return lineage(folder).find((above) => this.declarations.projects.has(above) || this.sets.has(above)) ?? '';
  }

  /** A folder's own settings, local ones first. The root's local settings apply everywhere. */
  projectSettings(folder: string): Settings[] {
    const inRole = (at: string, role: FileRole): Settings[] =>
      (this.settings.get(at) ?? []).filter(({ file, voided }) => file.role === role && !voided);
    return [
      ...(folder === '' ? [] : inRole('', 'local-settings')),
      ...inRole(folder, 'local-settings'),
      ...inRole(folder, 'settings'),
    ];
  }

  private resolve(folder: string): FolderPolicy {
    const managed = lineage(folder)
      .flatMap((above) => this.sets.get(above) ?? [])
      .sort((a, b) => b.rank - a.rank);
    const settings = [
      ...managed.flatMap((set) => set.settings.filter(({ voided }) => !voided)),
      ...this.projectSettings(folder),
    ];
    spend(settings.length);
    const lent = folder === '' ? this.lenders.flatMap((set) => set.settings) : [];
    return {
      managed,
      settings,
      deny: listsOf([...settings, ...lent], 'deny'),
      allow: allowlists(managed, settings),
      variables: this.variablesOf(managed[0]),
      parent: this.policyAbove(folder),
    };
  }

  /** The policy of the nearest folder above that has settings, or else the root's. The root has none above it. */
  private policyAbove(folder: string): FolderPolicy | undefined {
    if (folder === '') return undefined;
    return this.at(lineage(parentOf(folder)).find((above) => this.settings.has(above)) ?? '');
  }

  /** Only the strongest set's `env` counts, or a weaker one could steer the stronger one's entries. */
  private variablesOf(set: ManagedSet | undefined): Variables {
    return cached(this.variables, set, () => {
      const assignments = (set?.settings ?? []).toReversed().flatMap(({ env }) => env);
      return assignments.length > 0 ? variablesFrom(assignments) : NO_VARIABLES;
    });
  }
}
