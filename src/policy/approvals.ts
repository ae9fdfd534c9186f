// Which recorded approvals cover a capability. An approval follows its content, and not a name or a file.
import { onlyReads } from '../launch/read-only.js';
import { dependsOnFolder } from '../launch/scripts.js';
import { spend } from '../limits/effort.js';
import {
  type Approvable,
  APPROVAL_GROUPS,
  approvalGroupOf,
  type ApprovalRecord,
  type Approvals,
  type Place,
} from '../model/approvals.js';
import { type Capability, isServer, READINESS } from '../model/capability.js';
import { approvalsIn, type Configuration } from '../model/configuration.js';
import { definitionOf } from '../model/definition.js';
import type { ConfigFile } from '../model/file.js';
import type { When } from '../model/finding.js';
import type { Declarations, Repository } from '../model/repository.js';
import { cached } from '../text/collections.js';
import { baseName, isWithin, lineage, parentOf } from '../text/paths.js';

/** The folder whose files it runs. */
function homeOf(capability: Capability): string {
  const { command, file, plugin, folder } = capability;
  if (isServer(capability)) return file.folder;
  const usesSkillFolder = command.some(({ value }) => value.includes('CLAUDE_SKILL_DIR'));
  return usesSkillFolder ? parentOf(file.path) : (plugin?.folder ?? folder);
}

const ROOT_FOLDER = '.';

/** What `approve` records. For a helper or a variable that rides on a server, that is the server. */
export function approvableOf(capability: Capability): Approvable {
  const subject = capability.server ?? capability;
  const definition = definitionOf(subject);
  const { file, name, when } = subject;
  if (isServer(subject)) return { definition, place: { file: file.path, name } };
  const folder = dependsOnFolder(subject) ? homeOf(subject) || ROOT_FOLDER : undefined;
  return { definition, place: { folder, when: when === 'unasked' ? undefined : when } };
}

/** What a repository's files say about the places that records name. */
class Layout {
  private readonly foldersByFile: Map<string, string>;
  private readonly foldersInUse: Set<string>;

  constructor({ files, projects, leftOut }: Pick<Declarations, 'files' | 'projects' | 'leftOut'>) {
    this.foldersByFile = new Map(files.map(({ path, folder }) => [path, folder]));
    this.foldersInUse = new Set(
      [...projects, ...(leftOut?.folders ?? []), ...files.map(({ path }) => parentOf(path))].flatMap(lineage),
    );
  }

  /** A file that is gone is taken to have configured the folder above its last hidden one. */
  folderOf({ file, folder }: Place): string | undefined {
    if (file === undefined) return folder === ROOT_FOLDER ? '' : folder;
    if (file.includes(':')) return file;
    const hidden = lineage(parentOf(file)).find((above) => baseName(above).startsWith('.'));
    return this.foldersByFile.get(file) ?? parentOf(hidden ?? file);
  }

  isInUse(folder: string | undefined): boolean {
    return folder !== undefined && this.foldersInUse.has(folder);
  }

  /** A folder that is gone was renamed, unless its content moved up to where more people run it. */
  wasRenamed(former: string, folder: string): boolean {
    const isDigest = former.includes(':');
    return !isDigest && !this.isInUse(former) && !isWithin(former, folder);
  }
}

/**
 * Whether a change fills a folder that some record names and that the base lacks. Until then the folder counted as
 * renamed, so the record may have approved the same definition in any other project.
 */
export function reclaimsApproval(configuration: Configuration, base: Declarations, head: Declarations): boolean {
  const records = APPROVAL_GROUPS.flatMap((group) => approvalsIn(configuration, group)).flatMap((each) => each.records);
  if (records.length === 0) return false;
  const [before, now] = [new Layout(base), new Layout(head)];
  return records.some(({ place }) => !before.isInUse(before.folderOf(place)) && now.isInUse(now.folderOf(place)));
}

const layouts = new WeakMap<readonly ConfigFile[], Layout>();

/** Whether a definition that was reviewed in that place runs the same, and no more readily, as the capability. */
export function placeCovers(
  place: Place,
  capability: Capability,
  repository: Repository,
  spells: Approvals['spells'] = (recorded, text) => recorded === text,
): boolean {
  const subject = capability.server ?? capability;
  const reviewedReadiness = READINESS[(place.when ?? 'unasked') as When] as number | undefined;
  if ((reviewedReadiness ?? 0) < READINESS[subject.when]) return false;
  if (!dependsOnFolder(subject) || (place.file !== undefined && spells(place.file, subject.file.path))) return true;
  const layout = cached(layouts, repository.files, () => new Layout(repository));
  const former = layout.folderOf(place);
  // A record that was written by hand may name no folder, and then holds in the root alone.
  return spells(former ?? '', homeOf(subject)) || (former !== undefined && layout.wasRenamed(former, homeOf(subject)));
}

export function recordsApproving(
  capability: Capability,
  approvals: Approvals,
  repository: Repository,
): ApprovalRecord[] {
  const records = approvals.recordsOf(definitionOf(capability.server ?? capability));
  spend(records.length);
  const spells = approvals.spells.bind(approvals);
  return records.filter(({ place }) => placeCovers(place, capability, repository, spells));
}

export function isRecorded(capability: Capability, repository: Repository): boolean {
  const inForce = approvalsIn(repository.configuration, approvalGroupOf(capability));
  return inForce.some((approvals) => recordsApproving(capability, approvals, repository).length > 0);
}

/** Whether there is anything in it to approve. Inline shell such as `git status` only looks. */
export function isWorthReview({ when, form, launch, file }: Capability): boolean {
  return when !== 'never' && !file.external && !(form === 'shell' && onlyReads(launch));
}
