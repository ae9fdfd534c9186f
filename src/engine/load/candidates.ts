// Opens the files of a tree that are configuration: those with a known name, and named ones with known content.
import { isOnlyInstructions } from '../../clients/claude-code/skills.js';
import { fileKindOf } from '../../clients/file-kinds.js';
import { concernsAgents } from '../../clients/read-other.js';
import { likelySyntax, recogniseByContent } from '../../clients/recognise.js';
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

/** Files are parsed one by one, so that a repository's limits stop the reading, and always at the same file. */
export async function addCandidates(list: FileList, candidates: readonly Candidate[]): Promise<void> {
  const unopened = candidates.filter(({ path }) => !list.has(path));
  const read = async ({ path, entry }: Candidate): Promise<Entry> => entry ?? list.tree.read(path);
  for await (const [{ path, kind }, entry] of readAhead(unopened, read)) {
    const file = await list.open(path, kind, entry);
    if (file && concernsAgents(file) && !isOnlyInstructions(file)) list.add(file);
  }
}

/** Adds the named files that neither their name nor a manifest accounts for, going by their content, and returns them. */
export async function addByContent(list: FileList, namedFiles: readonly string[]): Promise<ConfigFile[]> {
  const linkTargets = new Set(list.files.map(({ document }) => document.path));
  const isUnaccounted = (path: string): boolean => !list.has(path) && !linkTargets.has(path) && !fileKindOf(path);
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
