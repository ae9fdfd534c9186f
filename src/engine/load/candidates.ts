// Opens the files of a tree that are configuration: those with a known name, and named ones with known content.
import { fileKindOf } from '../../clients/file-kinds.js';
import { concernsMcp } from '../../clients/read-other.js';
import { likelySyntax, recogniseByContent } from '../../clients/recognise.js';
import type { ConfigFile } from '../../model/file.js';
import { ROLES } from '../../model/roles.js';
import type { Target } from '../../source/targets.js';
import { lineage, scopeOf } from '../../text/paths.js';
import type { Candidate } from './discovery.js';
import type { FileList } from './file-list.js';

/** Git answers many requests at once sooner than one by one, but only so many files may wait in memory. */
const FILES_READ_AHEAD = 64;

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
  for (let start = 0; start < unopened.length; start += FILES_READ_AHEAD) {
    const batch = unopened.slice(start, start + FILES_READ_AHEAD);
    const entries = await Promise.all(batch.map(async ({ path, entry }) => entry ?? list.tree.read(path)));
    for (const [at, { path, kind }] of batch.entries()) {
      const file = await list.open(path, kind, entries[at]);
      if (file && concernsMcp(file)) list.add(file);
    }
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
