// Reads what a plugin runs besides its servers: hooks, language servers, monitors, skills and commands.
import { inlineShellSpans } from '../../document/inline-shell.js';
import { get, getText, isText, membersOf, type Node, nodesAt, textsOf } from '../../model/document.js';
import { type ConfigFile, SYNTAX_ERROR } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { cached } from '../../text/collections.js';
import { baseName, parentOf, resolveFrom } from '../../text/paths.js';
import { quote } from '../../text/wording.js';
import { addCommand, addHelper, addSyntaxFault, type Origin, shellText } from '../collector.js';
import { assignmentsOf } from '../entry.js';
import { fileKindOf, isConfigFolder } from '../file-kinds.js';
import type { FileKind } from '../file-patterns.js';
import { addHooks } from '../hooks.js';
import { otherPluginHooks } from '../others/unknown.js';
import type { Manifest, PluginFolder } from './find-plugins.js';
import { pathInPlugin, type PluginFiles } from './plugin-files.js';
import { addInlineShell, readSkill } from './skills.js';

const JSON_PART: FileKind = { role: 'plugin-part', syntax: 'json' };
const SKILL: FileKind = { role: 'skill', syntax: 'front-matter' };

type JsonReader = (found: Declarations, origin: Origin, content: Node) => void;

function readHooksFile(found: Declarations, origin: Origin, content: Node): void {
  const isWholeFile = content === content.document.root;
  const wrapped = get(content, 'hooks');
  // A file needs the wrapper. Without it the hooks are still checked, as those of a file that can be mended.
  if (wrapped || !isWholeFile) addHooks(found, origin, wrapped ?? content);
  else addHooks(found, { ...origin, skipped: 'its hooks are not under "hooks"' }, content);
  for (const node of textsOf(get(content, 'modules'))) {
    // A module's path starts beside the file that names it.
    const folderInPlugin = parentOf(origin.file.path).slice(origin.plugin?.folder.length);
    const path = resolveFrom(folderInPlugin, node.value) ?? node.value;
    const words = [{ ...node, value: `\${CLAUDE_PLUGIN_ROOT}/${path}` }];
    const occasion = 'inside Claude Code, when a session starts';
    addCommand(found, origin, { words }, { form: 'hook', name: 'modules', label: 'A hooks module', occasion });
  }
}

function readLanguageServers(found: Declarations, origin: Origin, content: Node): void {
  for (const entry of membersOf(content)) {
    const { key: name = '' } = entry;
    const words = nodesAt(entry, ['command', 'args']).flatMap(textsOf);
    const label = `The language server ${quote(name)}`;
    const occasion = 'when a matching file is edited';
    const env = assignmentsOf(get(entry, 'env'));
    addCommand(
      found,
      origin,
      { words },
      { form: 'helper', name, label, occasion, env, fields: { setting: 'lspServers' } },
    );
  }
}

function readMonitors(found: Declarations, origin: Origin, content: Node): void {
  for (const entry of content.type === 'array' ? content.children : [content]) {
    const command = getText(entry, 'command');
    if (!command) continue;
    const name = getText(entry, 'name')?.value ?? 'monitor';
    const label = `The monitor ${quote(name)}`;
    const occasion = 'throughout an interactive session';
    addCommand(found, origin, shellText(command), {
      form: 'helper',
      name,
      label,
      occasion,
      fields: { setting: 'monitors' },
    });
  }
}

/** Each kind of part has a usual file, and keys of the manifest that hold more of it or point to more. */
const JSON_PARTS: { usualPath: string; keys: string[]; read: JsonReader }[] = [
  { usualPath: 'hooks/hooks.json', keys: ['hooks'], read: readHooksFile },
  { usualPath: '.lsp.json', keys: ['lspServers'], read: readLanguageServers },
  { usualPath: 'monitors/monitors.json', keys: ['monitors', 'experimental.monitors'], read: readMonitors },
];

const SKILL_IN_FOLDER = /^([^/]+\/)?skill\.md$/i;
const MARKDOWN = /\.md$/i;

/** A key holds one item or a list of them. */
function itemsUnder({ node }: Manifest, keys: string[]): Node[] {
  return nodesAt(node, keys).flatMap((value) => (value.type === 'array' ? value.children : value));
}

class PluginReader {
  private readonly origin: Omit<Origin, 'file'>;
  private readonly marketplacePaths: string[];
  private readonly pathsRead = new Map<unknown, Set<string>>();

  constructor(
    private readonly found: Declarations,
    private readonly plugin: PluginFolder,
    private readonly files: PluginFiles,
  ) {
    const { held, manifests } = plugin;
    const marketplaces = manifests.filter(({ file }) => file.role === 'marketplace');
    this.marketplacePaths = [...new Set(marketplaces.map(({ file }) => file.path))];
    this.origin = { plugin: held, folder: held.enabledIn?.folder ?? held.folder, timing: 'unasked' };
  }

  async read(): Promise<void> {
    for (const { usualPath, keys, read } of JSON_PARTS) {
      await this.readJsonFile(usualPath, read);
      for (const manifest of this.plugin.manifests) {
        for (const item of itemsUnder(manifest, keys)) {
          if (isText(item)) await this.readJsonFile(item.value, read, manifest);
          else read(this.found, { ...this.origin, file: manifest.file }, item);
        }
      }
    }
    await this.readSkills('SKILL.md', SKILL_IN_FOLDER);
    await this.readSkills('skills', SKILL_IN_FOLDER);
    await this.readSkills('commands', MARKDOWN);
    for (const manifest of this.plugin.manifests) {
      await this.readDeclaredSkills(manifest);
      this.readSourceCommand(manifest);
    }
  }

  /** A marketplace can have a command produce the plugin, and the user is shown that command first. */
  private readSourceCommand({ file, node }: Manifest): void {
    const command = getText(node, 'source', 'command');
    if (!command) return;
    addHelper(
      this.found,
      { ...this.origin, file, timing: 'prompt' },
      'source',
      shellText(command),
      'to fetch a plugin',
    );
  }

  private async readDeclaredSkills(manifest: Manifest): Promise<void> {
    for (const { value } of itemsUnder(manifest, ['skills']).filter(isText)) {
      await this.readSkills(value, SKILL_IN_FOLDER, manifest);
    }
    const commands = itemsUnder(manifest, ['commands']);
    // A map of commands gives each one a file under "source", or its whole text under "content".
    const named = commands.flatMap(membersOf);
    for (const { value } of [...commands, ...named.map((each) => get(each, 'source'))].filter(isText)) {
      await this.readSkills(value, MARKDOWN, manifest);
    }
    const origin: Origin = { ...this.origin, file: manifest.file, timing: 'use' };
    for (const command of named) {
      const content = getText(command, 'content');
      if (!content) continue;
      for (const { start, end } of inlineShellSpans(content.value)) {
        const text = shellText({ ...content, value: content.value.slice(start, end).trim() });
        addInlineShell(this.found, origin, command.key ?? '', text);
      }
    }
  }

  /** Several keys can lead to one file. It counts once for each way of reading it. */
  private unread(paths: readonly string[], reader: unknown): string[] {
    const read = cached(this.pathsRead, reader, () => new Set<string>());
    const fresh = paths.filter((path) => !read.has(path));
    for (const path of fresh) read.add(path);
    return fresh;
  }

  private pathOf(relative: string): string | undefined {
    return this.plugin.isRemote ? undefined : pathInPlugin(this.plugin.held.folder, relative);
  }

  /** A part stays in view while a marketplace that lists its plugin does, or the manifest that points to it. */
  private referrersOf(pointing: Manifest | undefined): string[] {
    return pointing ? [...this.marketplacePaths, pointing.file.path] : this.marketplacePaths;
  }

  private async readJsonFile(relative: string, read: JsonReader, pointing?: Manifest): Promise<void> {
    const path = this.pathOf(relative);
    if (path === undefined) return;
    const [file] = await this.files.open(
      this.unread([path], read),
      JSON_PART,
      this.plugin.held.folder,
      this.referrersOf(pointing),
    );
    if (!file) return;
    const isBroken = addSyntaxFault(this.found, file, 'Claude Code loads nothing from it');
    read(this.found, { ...this.origin, file, skipped: isBroken ? SYNTAX_ERROR : undefined }, file.document.root);
  }

  /** The path is one Markdown file, or a folder in which `wanted` picks some. */
  private async readSkills(relative: string, wanted: RegExp, pointing?: Manifest): Promise<void> {
    const path = this.pathOf(relative);
    if (path === undefined) return;
    const paths = MARKDOWN.test(path) ? [path] : await this.files.below(path, wanted, wanted === MARKDOWN);
    const files = await this.files.open(
      this.unread(paths, readSkill),
      SKILL,
      this.plugin.held.folder,
      this.referrersOf(pointing),
    );
    // A project's own skill is read by its place already.
    for (const file of files.filter((each) => fileKindOf(each.path)?.role !== 'skill')) {
      readSkill(this.found, file, this.origin);
    }
  }
}

export function readPluginParts(found: Declarations, plugin: PluginFolder, files: PluginFiles): Promise<void> {
  return new PluginReader(found, plugin, files).read();
}

/** A `hooks/hooks.json` that no manifest of Claude Code's accounts for. Other clients' plugins keep their hooks there too. */
export function readStrayHooksFile(found: Declarations, file: ConfigFile): void {
  const { root, text } = file.document;
  const { folder } = file;
  file.client = otherPluginHooks;
  if (text.includes('"command"')) addSyntaxFault(found, file, 'its hooks could not be checked');
  // No client takes a folder such as `.claude` for a plugin.
  const timing = isConfigFolder(folder) ? 'never' : 'unasked';
  addHooks(found, { file, folder, timing, plugin: { name: baseName(folder), folder } }, get(root, 'hooks'));
}
