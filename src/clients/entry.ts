import { unwrapCommand } from '../launch/unwrap.js';
import type { HeldPlugin } from '../model/capability.js';
import { get, getText, isText, itemsOf, membersOf, type Node, nodesAt, type Text, textsOf } from '../model/document.js';
import type { ConfigFile } from '../model/file.js';
import type { Transport, When } from '../model/finding.js';
import { type Assignment, type Word, wordOf } from '../model/launch.js';
import type { DeclaredServer, OAuth, Scope } from '../model/server.js';
import { expand } from '../text/references.js';
import { quote } from '../text/wording.js';

/** Where a client keeps each part of a server's entry. A dotted name is a path of keys; the first one found counts. */
export interface EntryFields {
  type: string[];
  url: string[];
  command: string[];
  args: string[];
  env: string[];
  headers: string[];
  /** Fields whose values name variables that are sent as headers. */
  headerVariables: string[];
  helper: string[];
  context: string[];
  oauth: string[];
  /** The scopes that the client requests. */
  scopes: string[];
  /** The transport of a URL that states none. */
  untypedUrl: Transport;
  /** Which counts in an entry that has both, whatever its type says. By default the type decides, and else the command. */
  winner?: 'command' | 'url';
  /** A member that, where it is there, is the whole definition. */
  wrapper?: string;
}

export const COMMON_FIELDS: EntryFields = {
  type: ['type'],
  url: ['url'],
  command: ['command'],
  args: ['args'],
  env: ['env'],
  headers: ['headers'],
  headerVariables: [],
  helper: [],
  context: ['cwd', 'envFile'],
  oauth: ['oauth'],
  scopes: ['oauth.scopes'],
  untypedUrl: 'http',
};

/** Scopes that a client ignores still say what their author asks for. */
const STRAY_SCOPES = ['oauth.scopes', 'oauth.scope', 'scopes', 'scope', 'oauthScopes'];

/** Numbers, booleans and lists count as the text that a process would be given. */
function assignedText(node: Node): string {
  if (isText(node)) return node.value;
  if (node.type === 'array') return node.children.map(assignedText).join(',');
  return node.children.length === 0 ? JSON.stringify(node.value) : '';
}

export function assignmentsOf(map: Node | undefined): Assignment[] {
  return membersOf(map).map((node) => ({
    name: node.key ?? '',
    value: { text: assignedText(node), node: node as Text },
  }));
}

/** A client that takes a number as an argument passes it on as text. */
function argumentsIn(list: Node | undefined): Text[] {
  if (isText(list)) return [list];
  const items = itemsOf(list).filter(({ type }) => type === 'string' || type === 'number');
  return items.map((item) => (isText(item) ? item : { ...item, type: 'string', value: assignedText(item) }));
}

function transportOf(
  type: string | undefined,
  url: Text | undefined,
  hasCommand: boolean,
  { untypedUrl, winner }: EntryFields,
): Transport {
  if (winner === 'command' && hasCommand && type !== 'http') return 'stdio';
  if (winner === 'url' && !url) return 'stdio';
  if (url?.key === 'httpUrl' || url?.key === 'http_url') return 'http';
  if (type === 'sse') return 'sse';
  if (type === 'ws' || type === 'websocket') return 'ws';
  if (type !== undefined && /http|remote/.test(type)) return 'http';
  if (!url || (hasCommand && winner !== 'url')) return 'stdio';
  return /^wss?:/i.test(url.value) ? 'ws' : untypedUrl;
}

function splitScopes({ text, node }: Word): Word[] {
  return text.split(/[\s,]+/).flatMap((scope) => (scope ? { text: scope, node } : []));
}

function oauthOf(entry: Node, fields: EntryFields, bridgeScopes: Word[]): OAuth {
  const [node] = nodesAt(entry, fields.oauth);
  const written = nodesAt(entry, [...new Set([...fields.scopes, ...STRAY_SCOPES])]).flatMap(textsOf);
  const pinned = nodesAt(entry, fields.scopes).flatMap(textsOf).length + bridgeScopes.length > 0;
  return {
    node,
    scopes: [...written.map(wordOf), ...bridgeScopes].flatMap(splitScopes),
    pinned,
    misnamed: !pinned && fields.scopes.includes('oauth.scopes') ? get(entry, 'oauth', 'scope') : undefined,
    metadataUrl: getText(node, 'authServerMetadataUrl'),
    disabled: node?.value === false || get(node, 'enabled')?.value === false,
  };
}

export interface Placement {
  file: ConfigFile;
  scope: Scope;
  /** Put before the entry's key to make its name. */
  prefix?: string;
  folder?: string;
  plugin?: HeldPlugin;
  /** By default the scope's. */
  timing?: When;
}

/** A setting can spare a project's server its prompt, and a plugin's server starts once its plugin is enabled. */
const TIMINGS: Record<Scope, When> = {
  project: 'prompt',
  'project-plugin': 'prompt',
  'other-client': 'prompt',
  plugin: 'unasked',
  agent: 'unasked',
  user: 'installed',
  managed: 'installed',
  provided: 'installed',
};

/** Reads whatever the entry holds, valid or not: one that a client skips is still checked. */
export function readEntry(
  node: Node,
  { file, scope, prefix = '', folder, plugin, timing = TIMINGS[scope] }: Placement,
  fields: EntryFields,
): DeclaredServer {
  const wrapped = fields.wrapper === undefined ? undefined : get(node, fields.wrapper);
  const definition = wrapped?.type === 'object' ? wrapped : node;
  const fieldsAt = (paths: string[]): Node[] => nodesAt(definition, paths);
  const type = fieldsAt(fields.type).find(isText);
  const urls = fieldsAt(fields.url).filter(isText);
  const commandFields = fieldsAt(fields.command).map(textsOf);
  const program = commandFields.find((words) => words.length > 0) ?? [];
  // An address that comes out empty doesn't win, and lets the command run.
  const mayFallBack = fields.winner === 'url' && (program.length > 0 || urls.length > 1);
  const url = urls.find(({ value }) => !mayFallBack || expand(value) !== '');
  const transport = transportOf(type?.value.toLowerCase(), url, program.length > 0, fields);
  const command = transport === 'stdio' || !url ? [...program, ...argumentsIn(fieldsAt(fields.args)[0])] : [];
  const launch = unwrapCommand(command);
  const name = prefix + (node.key ?? '');
  // An empty address is how people leave a server to be filled in later.
  const isPlaceholder = transport !== 'stdio' && url?.value.trim() === '';
  return {
    kind: 'server',
    form: 'server',
    name,
    label: `Server ${quote(name)}`,
    timing: isPlaceholder ? 'never' : timing,
    occasion: scope === 'agent' ? 'when the model starts its subagent' : 'when a session starts',
    plugin,
    cwd: fields.context.includes('cwd') ? getText(definition, 'cwd') : undefined,
    scope,
    file,
    folder: folder ?? file.folder,
    node,
    transport,
    type,
    url: transport === 'stdio' ? undefined : url,
    command,
    env: assignmentsOf(fieldsAt(fields.env)[0]),
    headers: assignmentsOf(fieldsAt(fields.headers)[0]),
    headerVariables: fieldsAt(fields.headerVariables).flatMap((field) => [field, ...membersOf(field)].filter(isText)),
    helper: fieldsAt(fields.helper).find(isText),
    context: fieldsAt([...fields.context, ...fields.headerVariables]),
    oauth: oauthOf(definition, fields, launch.bridge?.scopes ?? []),
    launch,
  };
}

export function looksLikeEntry(node: Node): boolean {
  return ['command', 'url', 'httpUrl', 'serverUrl', 'http_url', 'cmd', 'uri'].some((key) => get(node, key));
}
