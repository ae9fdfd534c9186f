import { isAbsolute, posix } from 'node:path';
import { ConfigurationError, configurationError } from '../../config/error.js';
import type { Configuration, Layer } from '../../model/configuration.js';
import { ScanError } from '../../model/error.js';
import type { Authority } from '../../model/file.js';
import { leavesRepository, type Tree } from '../../source/tree.js';
import { allDefined } from '../../text/collections.js';
import { inFolder, parentOf } from '../../text/paths.js';
import type { FileList } from './file-list.js';
import { readManagedFiles } from './managed-files.js';
import { inTree, type NamedPath } from './named-paths.js';

export interface PolicyRequest {
  /** Absolute paths from `--managed` and `--config`. */
  managed: readonly string[];
  config?: string;
  resolve: (absolute: string) => NamedPath;
  ruleIds: readonly string[];
  /** A base's broken or missing policy is passed over, or it would block its own repair. */
  isBase: boolean;
  head: Tree;
  /** False leaves out the repository's own configuration. */
  repositoryConfig?: boolean;
}

async function addLayer(
  list: FileList,
  named: NamedPath,
  organisation: boolean,
  { ruleIds, isBase }: PolicyRequest,
): Promise<Layer | undefined> {
  if (organisation && !isAbsolute(named.path)) list.policyPaths.push(named.path);
  const document = await list.parse(await named.read(named.path), 'json');
  if (!document && organisation && !isBase) throw new ScanError(`cannot read ${named.path}: it is not a file`);
  if (!document) return undefined;
  list.add(
    list.describe(
      named.path,
      { role: 'configuration', syntax: 'json' },
      document,
      organisation ? 'organisation' : 'found',
    ),
  );
  const { readLayer } = await import('../../config/layer.js');
  try {
    return await readLayer(document, organisation, ruleIds);
  } catch (error) {
    if (!(error instanceof ConfigurationError) || !isBase) throw error;
    list.notices.push(`The base's ${named.path} is broken, so the base was read without it.`);
    return undefined;
  }
}

async function addManaged(
  list: FileList,
  configuration: Configuration,
  { managed, config = '', resolve, isBase, head }: PolicyRequest,
): Promise<void> {
  // A commit doesn't hold a submodule's files, so the base borrows them from the head.
  const treeWith = async (path: string): Promise<Tree> =>
    isBase && (await list.tree.submoduleAround(path)) ? head : list.tree;
  const alreadyRead = new Set<string>();
  async function add(named: NamedPath, authority: Authority, failure: (problem: string) => ScanError): Promise<void> {
    if (alreadyRead.has(named.path)) return;
    alreadyRead.add(named.path);
    if (!isAbsolute(named.path)) list.policyPaths.push(named.path);
    const files = await readManagedFiles(named, list);
    if (files.length === 0 && !isBase)
      throw failure('found no managed-settings.json, managed-settings.d or managed-mcp.json');
    for (const { path, role, document } of files) {
      if (!list.has(path)) list.add(list.describe(path, { role, syntax: 'json' }, document, authority));
    }
  }
  for (const path of managed)
    await add(resolve(path), 'organisation', (problem) => new ScanError(`${problem} at ${path}`));
  for (const { managed: nodes, organisation } of configuration) {
    for (const node of nodes) {
      const failure = (problem: string): ScanError => configurationError(node, `"managed": ${problem}`);
      const path = posix.normalize(node.value.replaceAll('\\', '/')).replace(/^\.\/?$|(?<=.)\/$/, '');
      if (organisation)
        await add(
          resolve(isAbsolute(path) ? path : posix.normalize(inFolder(parentOf(config), path))),
          'organisation',
          failure,
        );
      else if (!leavesRepository(path)) await add(inTree(path, await treeWith(path)), 'configured', failure);
      else if (!isBase) throw failure('the path leaves the repository; name it with --managed instead');
    }
  }
}

/** Reads both configurations, and adds them and the managed files that they or the options name to the list. */
export async function readNamedPolicy(
  list: FileList,
  ownPath: string | undefined,
  request: PolicyRequest,
): Promise<Configuration> {
  const { config, resolve } = request;
  const organisation = config === undefined ? undefined : await addLayer(list, resolve(config), true, request);
  const own =
    ownPath === undefined || request.repositoryConfig === false || list.has(ownPath)
      ? undefined
      : await addLayer(list, inTree(ownPath, list.tree), false, request);
  const configuration = allDefined([organisation, own]);
  await addManaged(list, configuration, request);
  return configuration;
}
