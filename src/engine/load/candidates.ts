// Opens the files of a tree that are configuration: those with a known name, and named ones with known content.
import { isOnlyInstructions } from '../../clients/claude-code/skills.js';
import { fileKindOf, isRuledOut } from '../../clients/file-kinds.js';
import type { FileKind } from '../../clients/file-patterns.js';
import { likelySyntax } from '../../clients/guessed-kinds.js';
import type { FolderMarks } from '../../clients/other-files.js';
import { concernsAgents } from '../../clients/read-other.js';
import { recogniseByContent } from '../../clients/recognise.js';
import type { ConfigFile } from '../../model/file.js';
import { ROLES } from '../../model/roles.js';
import { readAhead } from '../../source/read-ahead.js';
import type { Target } from '../../source/targets.js';
import type { Entry } from '../../source/tree.js';
import { lineage, scopeOf } from '../../text/paths.js';
import type { Candidate } from './discovery.js';
import type { FileList } from './file-list.js';

/** The candidates that were named, and those that can change what is said about them. */
export function bearingOn({ folders, files }: Target, candidates: readonly Candidate[]): Candidate[] {
  const namedPaths = [...folders, ...files];
  const isNamed = scopeOf(namedPaths);
  const foldersAboveNamed = new Set(namedPaths.flatMap(lineage));
  return candidates.filter(({ path, folder, kind }) => {
    const { bearsOn } = ROLES[kind.role];
    return bearsOn === 'everything' || isNamed(path) || (bearsOn === 'folders below' && foldersAboveNamed.has(folder));
  });
}

/** A file that only its name suggests is passed over unless it has the right text, and is parsed only then. */
async function openGuessed(list: FileList, { path, kind }: Candidate, entry: Entry): Promise<ConfigFile | undefined> {
  if (entry.kind === 'file' && isRuledOut(kind, entry.bytes)) return undefined;
  const file = await list.open(path, kind, entry);
  const refusal = file?.document.refusal;
  if (!refusal) return file;
  // It may be any data at all, so it is neither an error nor clean.
  list.notices.push(`${path} may be configuration, but was not checked, because ${refusal.cause}.`);
  return undefined;
}

/**
 * Returns the files that were added. They are parsed one by one, so that a repository's limits stop the reading, and
 * always at the same file.
 */
export async function addCandidates(
  list: FileList,
  candidates: readonly Candidate[],
  marks: FolderMarks,
): Promise<ConfigFile[]> {
  const linkTargets = new Set(list.files.map(({ document }) => document.path));
  const unopened = candidates.filter(({ path, kind }) => !list.has(path) && !(kind.mustHold && linkTargets.has(path)));
  const read = async ({ path, entry }: Candidate): Promise<Entry> => entry ?? list.tree.read(path);
  const added: ConfigFile[] = [];
  for await (const [candidate, entry] of readAhead(unopened, read)) {
    const { path, kind } = candidate;
    const file = await (kind.mustHold ? openGuessed(list, candidate, entry) : list.open(path, kind, entry));
    if (file?.role === 'other-manifest') marks.otherPluginFolders.add(file.folder);
    if (file && concernsAgents(file) && !isOnlyInstructions(file)) added.push(list.add(file));
  }
  return added;
}

/** A manifest or a workflow may point to such a file, and then says what it is, so these are opened after those. */
export function isLastResort({ kind }: Candidate): boolean {
  return kind.mustHold !== undefined && (kind.role === 'sample' || !kind.description?.pointersIn);
}

/** Adds the named files that neither their name nor a manifest accounts for, going by their content, and returns them. */
export async function addByContent(list: FileList, namedFiles: readonly string[]): Promise<ConfigFile[]> {
  const linkTargets = new Set(list.files.map(({ document }) => document.path));
  const hasKnownName = (kind: FileKind | undefined): boolean =>
    kind !== undefined && (!kind.mustHold || kind.role !== 'other-client');
  const isUnaccounted = (path: string): boolean =>
    !list.has(path) && !linkTargets.has(path) && !hasKnownName(fileKindOf(path));
  const added: ConfigFile[] = [];
  for (const path of new Set(namedFiles.filter(isUnaccounted))) {
    const entry = await list.tree.read(path);
    const document = await list.parse(entry, likelySyntax(path));
    if (!document) continue;
    const kind = recogniseByContent(document, entry.kind === 'refused');
    const file = kind && (await list.open(path, kind, entry));
    if (file) added.push(list.add(file));
    else list.notices.push(`${path} was not checked: it is not MCP configuration or Claude Code settings.`);
  }
  return added;
}
