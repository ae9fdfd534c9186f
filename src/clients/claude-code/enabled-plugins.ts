// Reads the plugins that settings enable and the marketplaces that they declare.
import type { HeldPlugin } from '../../model/capability.js';
import { get, getText, isText, membersOf, type Node, nodesAt, type Text } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations, ListedPlugin } from '../../model/repository.js';
import { ROLES } from '../../model/roles.js';
import { isLocalSource, MARKETPLACE_KEYS, SKILLS_MARKETPLACE, VOIDED } from '../../model/settings.js';
import { allDefined } from '../../text/collections.js';
import { resolveFrom } from '../../text/paths.js';
import { quote } from '../../text/wording.js';
import { addCapability, type Origin } from '../collector.js';
import type { ClientDescription } from '../description.js';

interface Marketplace {
  /** Its member of `extraKnownMarketplaces`. */
  node: Node;
  source: Node;
  /** The `marketplace.json` of this repository that it points to. */
  file?: ConfigFile;
}

/** The words that say where a marketplace or a plugin comes from. */
function wordsOf(source: Node | undefined): Text[] {
  return isText(source) ? [source] : nodesAt(source, ['repo', 'url', 'package', 'path', 'ref']).filter(isText);
}

function splitId(id: string): { plugin: string; marketplace: string } {
  const at = id.lastIndexOf('@');
  return at < 0 ? { plugin: id, marketplace: '' } : { plugin: id.slice(0, at), marketplace: id.slice(at + 1) };
}

function nameOf(marketplace: ConfigFile | undefined): string | undefined {
  return getText(marketplace?.document.root, 'name')?.value;
}

function idOf({ name, marketplace }: ListedPlugin): string {
  return `${name}@${nameOf(marketplace)}`;
}

/** What the repository's own marketplaces and plugins are looked up by. */
class Holdings {
  private readonly marketplacesByPath: Map<string, ConfigFile>;
  private readonly listedById: Map<string, ListedPlugin[]>;

  constructor({ files, listedPlugins }: Declarations) {
    const marketplaces = files.filter(({ role }) => role === 'marketplace');
    this.marketplacesByPath = new Map(
      marketplaces.flatMap((file) => [file.path, file.folder].map((path) => [path, file])),
    );
    this.listedById = Map.groupBy(listedPlugins, idOf);
  }

  marketplacesIn({ document, folder }: ConfigFile): Marketplace[] {
    return nodesAt(document.root, MARKETPLACE_KEYS)
      .flatMap(membersOf)
      .flatMap((node) => {
        const source = get(node, 'source');
        if (!source) return [];
        const written = isLocalSource(source) ? getText(source, 'path')?.value : undefined;
        const path = written === undefined ? undefined : resolveFrom(folder, written);
        return { node, source, file: path === undefined ? undefined : this.marketplacesByPath.get(path) };
      });
  }

  /** A fetched marketplace with the name of one in this repository is most likely this repository itself. */
  listed(plugin: string, name: string, declared: Marketplace | undefined): ListedPlugin[] {
    const all = this.listedById.get(`${plugin}@${nameOf(declared?.file) ?? name}`) ?? [];
    return declared?.file ? all.filter(({ marketplace }) => marketplace === declared.file) : all;
  }
}

function addMarketplace(found: Declarations, origin: Origin, { node, source }: Marketplace): void {
  const { key: name = '' } = node;
  addCapability(found, origin, {
    kind: 'plugin',
    form: 'marketplace',
    name,
    label: `The marketplace ${quote(name)}`,
    node,
    command: wordsOf(source),
    url: getText(source, 'url'),
    occasion: 'when a session starts',
    fields: { source: source.value },
  });
}

function addPlugin(
  found: Declarations,
  origin: Origin,
  node: Node,
  declared?: Marketplace,
  listed?: ListedPlugin,
): void {
  const { key: id = '' } = node;
  const { plugin, marketplace } = splitId(id);
  const entrySource = get(listed?.entry, 'source');
  addCapability(found, origin, {
    kind: 'plugin',
    form: 'plugin',
    name: id,
    label: `The plugin ${quote(id)}`,
    node,
    command: wordsOf(declared?.source),
    occasion: 'when a session starts',
    marketplace: declared?.node,
    sources: allDefined([declared?.source, entrySource]),
    fields: {
      plugin,
      // A marketplace's name matters only where nothing says what stands behind it.
      marketplace: declared ? undefined : marketplace,
      source: declared?.source.value,
      entry: entrySource?.value,
    },
  });
}

function markEnabled(held: HeldPlugin, { folder }: ConfigFile, setting: Node, marketplace?: Marketplace): void {
  held.enabledIn ??= { folder, setting, marketplaceSource: marketplace?.source };
  if (held.enabledIn.folder !== folder) held.hasSeveralProjects = true;
}

/** `files` are one client's settings for one folder, the strongest first. */
function readFolder(
  found: Declarations,
  files: ConfigFile[],
  originOf: (file: ConfigFile) => Origin,
  holdings: Holdings,
): void {
  const marketplaces = new Map<string | undefined, Marketplace>();
  for (const file of files.toReversed()) {
    for (const marketplace of holdings.marketplacesIn(file)) {
      addMarketplace(found, originOf(file), marketplace);
      // The client knows a marketplace by the name in its own file.
      for (const name of [marketplace.node.key, nameOf(marketplace.file)]) marketplaces.set(name, marketplace);
    }
  }
  const decided = new Set<string>();
  for (const file of files) {
    const origin = originOf(file);
    for (const node of membersOf(get(file.document.root, 'enabledPlugins'))) {
      const { key: id = '' } = node;
      const { plugin, marketplace } = splitId(id);
      const isOverruled = decided.has(id);
      if (!origin.skipped) decided.add(id);
      if (isOverruled || node.value === false || marketplace === SKILLS_MARKETPLACE) continue;
      const declared = marketplaces.get(marketplace);
      const listed = holdings.listed(plugin, marketplace, declared);
      addPlugin(found, origin, node, declared, listed[0]);
      if (origin.timing !== 'unasked') continue;
      for (const { held } of listed) markEnabled(held, file, node, declared);
    }
  }
}

/** Must run once all settings and marketplaces are read, and marks the repository's own plugins that they enable. */
export function readEnabledPlugins(found: Declarations): void {
  const voided = new Set(found.settings.filter((settings) => settings.voided).map(({ file }) => file));
  const originOf = (file: ConfigFile): Origin => ({
    file,
    timing: ROLES[file.role].isManaged ? 'installed' : 'unasked',
    skipped: voided.has(file) ? VOIDED : undefined,
  });
  const files = found.files.filter(
    ({ role, client }) => ROLES[role].isSettings || (client as ClientDescription).enablesPlugins,
  );
  const isLocal = ({ path }: ConfigFile): number => Number(/\.local\.json$/i.test(path));
  for (const listed of found.listedPlugins) (listed.held.ids ??= []).push(idOf(listed));
  const holdings = new Holdings(found);
  const groups = Map.groupBy(files, ({ client, folder, role }) => `${client.id} ${ROLES[role].isManaged} ${folder}`);
  for (const group of groups.values()) {
    readFolder(
      found,
      group.toSorted((a, b) => isLocal(b) - isLocal(a)),
      originOf,
      holdings,
    );
  }
  keepEnabledInView(found);
}

/** A file of an enabled plugin is excluded only together with the settings that enable it. */
function keepEnabledInView({ servers, others }: Declarations): void {
  for (const { plugin, file } of [...servers, ...others]) {
    const path = plugin?.enabledIn?.setting?.document.path;
    if (path !== undefined && !file.origins.includes(path)) file.origins.push(path);
  }
}
