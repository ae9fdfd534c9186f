import { isAbsolute, posix } from 'node:path';
import { claudeCode } from '../clients/claude-code/client.js';
import { emptyDeclarations } from '../clients/collector.js';
import { readDependencies } from '../clients/dependencies.js';
import { configuredFolder, type FileKind, kindOf } from '../clients/file-kinds.js';
import { readDeclarations } from '../clients/read.js';
import { concernsMcp, sectionsOf } from '../clients/read-other.js';
import { likelySyntax, recognise } from '../clients/recognise.js';
import { cached, present } from '../model/collections.js';
import { type Configuration, isExcludedBy, type Layer } from '../model/configuration.js';
import type { Document } from '../model/document.js';
import { ScanError } from '../model/error.js';
import type { Authority, ConfigFile } from '../model/file.js';
import { inFolder, lineage, parentOf, scopeOf } from '../model/paths.js';
import type { Declarations } from '../model/repository.js';
import { FolderPolicies } from '../policy/folders.js';
import type { Target } from '../source/targets.js';
import { type Entry, leavesRepository, type Tree } from '../source/tree.js';
import { ConfigurationError, configurationError } from './configuration-error.js';
import { type Candidate, discover } from './discovery.js';
import type { Documents } from './documents.js';
import { readManagedFiles } from './managed-files.js';
import { inTree, type NamedPath } from './named-paths.js';

/** One revision of a repository, read. */
export interface Snapshot {
  declarations: Declarations;
  configuration: Configuration;
  policies: FolderPolicies;
  notices: string[];
}

export interface SnapshotRequest {
  target: Target;
  tree: Tree;
  documents: Documents;
  ruleIds: readonly string[];
  /** Absolute paths from `--managed` and `--config`. */
  managed: readonly string[];
  config?: string;
  resolve(absolute: string): NamedPath;
  /** Read only what was named, and the files that bear on it. */
  narrow: boolean;
  /** A base's broken or missing policy is passed over, or it would block its own repair. */
  isBase: boolean;
}

class SnapshotReader {
  private readonly found = emptyDeclarations();
  private readonly notices: string[] = [];
  private readonly paths = new Set<string>();

  constructor(private readonly request: SnapshotRequest) {}

  async read(): Promise<Snapshot> {
    const { tree, documents } = this.request;
    const { found, notices } = this;
    const { candidates, configurationPath, claudeFolders } = await discover(tree);
    const configuration = await this.readConfiguration(configurationPath);
    await this.readManaged(configuration);
    const wanted = this.bearingOnTarget(candidates).filter(({ path }) => !this.paths.has(path));
    const files = await Promise.all(wanted.map(({ path, kind, entry }) => this.open(path, kind, entry)));
    for (const file of present(files).filter(concernsMcp)) this.add(file);
    const pointed = new Map<string, Promise<ConfigFile | undefined>>();
    await readDeclarations(found, claudeFolders, (path, manifest) =>
      cached(pointed, path, () => this.openPointed(path, manifest)),
    );
    await this.readNamedByContent(claudeFolders);
    await readDependencies(found, async (path) => documents.open(await tree.read(path), 'jsonc'));

    const plugins = new Set(found.files.filter(({ role }) => role === 'plugin-servers').map(({ path }) => path));
    const serverFolders = candidates.filter(({ kind, path }) => kind.role === 'project-servers' && !plugins.has(path));
    found.projects = new Set([...claudeFolders, ...serverFolders.map(({ folder }) => folder)]);
    found.hasIgnoredServers = tree.hasIgnoredServers ?? false;
    const policies = new FolderPolicies(found, (file) => isExcludedBy(configuration, file));
    return { declarations: found, configuration, policies, notices };
  }

  private bearingOnTarget(candidates: Candidate[]): Candidate[] {
    const { target, narrow } = this.request;
    const named = [...target.folders, ...target.files];
    const inScope = scopeOf(narrow ? named : ['']);
    const above = new Set(named.flatMap(lineage));
    return candidates.filter(
      ({ path, folder, kind }) =>
        inScope(path) ||
        kind.role === 'managed-settings' ||
        (above.has(folder) && !kind.description && kind.role !== 'agent' && kind.role !== 'user-state'),
    );
  }

  private fileOf(
    path: string,
    { role, description }: FileKind,
    document: Document,
    authority: Authority = 'found',
  ): ConfigFile {
    return {
      path,
      origins: [path],
      folder: authority === 'found' ? configuredFolder(path, role) : '',
      role,
      client: description ?? claudeCode,
      authority,
      tracked: this.request.tree.isTracked(path) || this.request.tree.isTracked(document.path),
      external: isAbsolute(path),
      document,
      sections: description && sectionsOf(document.root, description),
    };
  }

  private add(file: ConfigFile): ConfigFile {
    this.found.files.push(file);
    this.paths.add(file.path);
    return file;
  }

  private async open(path: string, kind: FileKind, entry?: Entry): Promise<ConfigFile | undefined> {
    const document = await this.request.documents.open(entry ?? (await this.request.tree.read(path)), kind.syntax);
    return document && this.fileOf(path, kind, document);
  }

  private async openPointed(path: string, manifest: ConfigFile): Promise<ConfigFile | undefined> {
    const file = await this.open(path, { role: 'plugin-servers', syntax: 'json' });
    return file && this.add({ ...file, origins: [path, ...manifest.origins], folder: manifest.folder });
  }

  /** Runs after the manifests are read, since a named file may be one that they point to. */
  private async readNamedByContent(claudeFolders: ReadonlySet<string>): Promise<void> {
    const { target, tree, documents } = this.request;
    const files: ConfigFile[] = [];
    const real = new Set(this.found.files.map(({ document }) => document.path));
    for (const path of new Set(
      target.files.filter((named) => !this.paths.has(named) && !real.has(named) && !kindOf(named)),
    )) {
      const document = await documents.open(await tree.read(path), likelySyntax(path));
      const kind = document && recognise(document);
      if (kind) files.push(...present([await this.open(path, kind)]));
      else if (document)
        this.notices.push(`${path} was not checked: it is not MCP configuration or Claude Code settings.`);
    }
    await readDeclarations({ ...this.found, files }, claudeFolders, () => Promise.resolve(undefined));
    for (const file of files) this.add(file);
  }

  private async readLayerAt(named: NamedPath, organisation: boolean): Promise<Layer | undefined> {
    const { documents, ruleIds, isBase } = this.request;
    const document = await documents.open(await named.read(named.path), 'json');
    if (!document && organisation && !isBase) throw new ScanError(`cannot read ${named.path}: it is not a file`);
    if (!document) return undefined;
    this.add(
      this.fileOf(
        named.path,
        { role: 'configuration', syntax: 'json' },
        document,
        organisation ? 'organisation' : 'found',
      ),
    );
    try {
      const { readLayer } = await import('./configuration.js');
      return await readLayer(document, organisation, ruleIds);
    } catch (error) {
      if (!(error instanceof ConfigurationError) || !isBase) throw error;
      this.notices.push(`The base's ${named.path} is broken, so the base was read without it.`);
      return undefined;
    }
  }

  private async readConfiguration(path: string | undefined): Promise<Configuration> {
    const { config, tree } = this.request;
    const organisation = config === undefined ? undefined : await this.readLayerAt(this.request.resolve(config), true);
    const own =
      path === undefined || this.paths.has(path) ? undefined : await this.readLayerAt(inTree(path, tree), false);
    return present([organisation, own]);
  }

  private async addManaged(
    named: NamedPath,
    authority: Authority,
    failure: (problem: string) => ScanError,
  ): Promise<void> {
    const files = await readManagedFiles(named, this.request.documents);
    if (files.length === 0 && !this.request.isBase) {
      throw failure(`found no managed-settings.json, managed-settings.d or managed-mcp.json at ${named.path || '.'}`);
    }
    for (const { path, role, document } of files) {
      if (!this.paths.has(path)) this.add(this.fileOf(path, { role, syntax: 'json' }, document, authority));
    }
  }

  private async readManaged(configuration: Configuration): Promise<void> {
    const { managed, config = '', tree, isBase } = this.request;
    for (const path of managed)
      await this.addManaged(this.request.resolve(path), 'organisation', (problem) => new ScanError(problem));
    for (const { managed: nodes, organisation } of configuration) {
      for (const node of nodes) {
        const failure = (problem: string): ScanError => configurationError(node, `"managed": ${problem}`);
        const path = posix.normalize(node.value.replaceAll('\\', '/')).replace(/^\.\/?$|(?<=.)\/$/, '');
        if (organisation) {
          const absolute = isAbsolute(path) ? path : posix.normalize(inFolder(parentOf(config), path));
          await this.addManaged(this.request.resolve(absolute), 'organisation', failure);
        } else if (!leavesRepository(path)) await this.addManaged(inTree(path, tree), 'configured', failure);
        else if (!isBase) throw failure('the path leaves the repository; name it with --managed instead');
      }
    }
  }
}

export function readSnapshot(request: SnapshotRequest): Promise<Snapshot> {
  return new SnapshotReader(request).read();
}
