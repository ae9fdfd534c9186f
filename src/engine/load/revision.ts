import type { LoadPointed } from '../../clients/claude-code/plugins.js';
import { emptyDeclarations } from '../../clients/collector.js';
import { readDependencies } from '../../clients/dependencies.js';
import { fileKindOf } from '../../clients/file-kinds.js';
import { readDeclarations } from '../../clients/read.js';
import { concernsMcp } from '../../clients/read-other.js';
import { likelySyntax, recognise } from '../../clients/recognise.js';
import { type Configuration, isExcludedBy } from '../../model/configuration.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { FolderPolicies } from '../../policy/folders.js';
import { refusedSubmodule } from '../../source/refusals.js';
import type { Target } from '../../source/targets.js';
import { type Entry, MISSING, type Tree } from '../../source/tree.js';
import { allDefined, cached } from '../../text/collections.js';
import { lineage, scopeOf } from '../../text/paths.js';
import { type Candidate, discover, UNREAD_FOLDER } from './discovery.js';
import type { Documents } from './documents.js';
import { FileList } from './file-list.js';
import { type PolicyRequest, readNamedPolicy } from './named-policy.js';

/** One revision of a repository, read. */
export interface Snapshot {
  declarations: Declarations;
  configuration: Configuration;
  policies: FolderPolicies;
  notices: string[];
  /** The paths inside the repository from which policy or configuration was to be read. */
  policyPaths: string[];
}

export interface SnapshotRequest extends PolicyRequest {
  target: Target;
  tree: Tree;
  documents: Documents;
  /** Read only what was named, and the files that bear on it. */
  narrow: boolean;
  /** Submodules that hold the base's policy and that the change moves. */
  movedPolicy: readonly Entry[];
}

function bearingOn({ folders, files }: Target, candidates: Candidate[]): Candidate[] {
  const named = [...folders, ...files];
  const isNamed = scopeOf(named);
  const above = new Set(named.flatMap(lineage));
  const reachesDown = ({ kind }: Candidate): boolean => !['other-client', 'agent', 'user-state'].includes(kind.role);
  return candidates.filter(
    (candidate) =>
      isNamed(candidate.path) ||
      candidate.kind.role === 'managed-settings' ||
      (above.has(candidate.folder) && reachesDown(candidate)),
  );
}

/** A file that git doesn't list is no part of the repository, even if it lies on this disk. */
async function committedEntry(tree: Tree, path: string): Promise<Entry> {
  const entry = await tree.read(path);
  if (entry.kind !== 'file' || !tree.isIgnored?.(entry.path)) return entry;
  const submodule = await tree.submoduleAround(path);
  return submodule ? refusedSubmodule(submodule.path, submodule) : MISSING;
}

function pointedFileLoader(list: FileList): LoadPointed {
  const loaded = new Map<string, Promise<ConfigFile | undefined>>();
  return (path, manifest) =>
    cached(loaded, path, async () => {
      const file = await list.open(
        path,
        { role: 'plugin-servers', syntax: 'json' },
        await committedEntry(list.tree, path),
      );
      return file && list.add({ ...file, origins: [path, ...manifest.origins], folder: manifest.folder });
    });
}

/** The named files that neither their name nor a manifest accounts for. */
async function openByContent(list: FileList, named: readonly string[]): Promise<ConfigFile[]> {
  const files: (ConfigFile | undefined)[] = [];
  const real = new Set(list.files.map(({ document }) => document.path));
  for (const path of new Set(named.filter((file) => !list.has(file) && !real.has(file) && !fileKindOf(file)))) {
    const entry = await list.tree.read(path);
    const document = await list.parse(entry, likelySyntax(path));
    const kind = document && recognise(document, entry.kind === 'refused');
    if (kind) files.push(await list.open(path, kind, entry));
    else if (document)
      list.notices.push(`${path} was not checked: it is not MCP configuration or Claude Code settings.`);
  }
  return allDefined(files);
}

/** Git answers many requests at once sooner than one by one, but only so many files may wait in memory. */
const FILES_READ_AHEAD = 64;

/** Files are parsed one by one, so that a repository's limits stop the reading, and always at the same file. */
async function addCandidates(list: FileList, candidates: readonly Candidate[]): Promise<void> {
  for (let start = 0; start < candidates.length; start += FILES_READ_AHEAD) {
    const batch = candidates.slice(start, start + FILES_READ_AHEAD);
    const entries = await Promise.all(batch.map(async ({ path, entry }) => entry ?? list.tree.read(path)));
    for (const [at, { path, kind }] of batch.entries()) {
      const file = await list.open(path, kind, entries[at]);
      if (file && concernsMcp(file)) list.add(file);
    }
  }
}

export async function readSnapshot(request: SnapshotRequest): Promise<Snapshot> {
  const { tree, documents, target, narrow } = request;
  const list = new FileList(tree, documents);
  const { candidates, configurationPath, claudeFolders } = await discover(tree);
  const configuration = await readNamedPolicy(list, configurationPath, request);
  const wanted = (narrow ? bearingOn(target, candidates) : candidates).filter(({ path }) => !list.has(path));
  await addCandidates(list, wanted);
  for (const entry of request.movedPolicy) {
    const file = entry.kind === 'refused' && (await list.open(entry.path, UNREAD_FOLDER, entry));
    if (file) list.add({ ...file, authority: 'organisation' });
  }

  const found = { ...emptyDeclarations(), files: list.files, hasIgnoredServers: tree.hasIgnoredServers ?? false };
  const loadPointed = pointedFileLoader(list);
  await readDeclarations(found, [...list.files], claudeFolders, loadPointed);
  const recognised = await openByContent(list, target.files);
  await readDeclarations(
    found,
    recognised.map((file) => list.add(file)),
    claudeFolders,
    loadPointed,
  );
  await readDependencies(found, async (path) => list.parse(await tree.read(path), 'jsonc'));

  const ofPlugins = new Set(list.files.filter(({ role }) => role === 'plugin-servers').map(({ path }) => path));
  const serverFiles = candidates.filter(({ kind, path }) => kind.role === 'project-servers' && !ofPlugins.has(path));
  found.projects = new Set([...claudeFolders, ...serverFiles.map(({ folder }) => folder)]);
  const policies = new FolderPolicies(found, (file) => isExcludedBy(configuration, file));
  return { declarations: found, configuration, policies, notices: list.notices, policyPaths: list.policyPaths };
}
