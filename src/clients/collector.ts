import type { Dialect } from '../launch/outline.js';
import { unwrapCommand, unwrapScript } from '../launch/unwrap.js';
import { checkTotal } from '../limits/repository.js';
import type { DeclaredCapability } from '../model/capability.js';
import { recordOf } from '../model/definition.js';
import { isText, type Node, type Text } from '../model/document.js';
import type { ConfigFile } from '../model/file.js';
import { type Assignment, emptyLaunch } from '../model/launch.js';
import type { Declarations } from '../model/repository.js';
import type { DeclaredServer } from '../model/server.js';
import { allDefined } from '../text/collections.js';
import { steeringEffectOf } from '../text/variables.js';
import { quote } from '../text/wording.js';

export function emptyDeclarations(): Declarations {
  return {
    files: [],
    servers: [],
    settings: [],
    faults: [],
    others: [],
    sizeOfOthers: { length: 0, words: 0 },
    listedPlugins: [],
    toolGrants: [],
    projects: new Set(),
    dependencies: new Map(),
    hasIgnoredServers: false,
  };
}

function checkRoomForLaunch({ servers, others }: Declarations, { document }: Node): void {
  checkTotal('launches', servers.length + others.length + 1, document.path);
}

/** What all capabilities from one part of a file have in common. */
export interface Origin extends Pick<DeclaredCapability, 'file' | 'timing' | 'skipped' | 'plugin' | 'server'> {
  /** By default the file's. */
  folder?: string;
}

type NeededKey = 'kind' | 'form' | 'name' | 'label' | 'node' | 'occasion' | 'fields';

export type Particulars = Pick<DeclaredCapability, NeededKey> & Partial<DeclaredCapability>;

/** Many commands can share one long matcher, source or default, and each of them gets a copy. */
function countSize({ sizeOfOthers: size }: Declarations, capability: DeclaredCapability): void {
  const { node, command, env, sources = [], cwd, launch } = capability;
  const nodes = allDefined([...command, ...sources, cwd, ...env.map(({ value }) => value.node)]);
  for (const { start, end, keySpan } of nodes) size.length += end - (keySpan?.start ?? start);
  size.words += env.length + launch.steps.reduce((sum, { args }) => sum + 1 + args.length, 0);
  checkTotal('commandText', size.length, node.document.path);
  checkTotal('commandWords', size.words, node.document.path);
}

export function addCapability(found: Declarations, origin: Origin, particulars: Particulars): void {
  checkRoomForLaunch(found, particulars.node);
  const blanks = { command: [], env: [], headers: [], launch: emptyLaunch() };
  const capability = Object.assign(blanks, origin, { folder: origin.folder ?? origin.file.folder }, particulars);
  countSize(found, capability);
  found.others.push(capability);
}

/** A program with its arguments, or else text that a shell reads. */
export interface CommandText {
  words: Text[];
  dialect?: Dialect;
}

export function shellText(node: Text, dialect: Dialect = 'posix'): CommandText {
  return { words: [node], dialect };
}

type CommandParticulars = Omit<Particulars, 'kind' | 'node' | 'fields'> & Partial<Particulars>;

export function addCommand(
  found: Declarations,
  origin: Origin,
  { words, dialect }: CommandText,
  particulars: CommandParticulars,
): void {
  const [node] = words;
  if (!node || words.every(({ value }) => value.trim() === '')) return;
  const { env = [], cwd } = particulars;
  const [command, ...args] = words.map(({ value }) => value);
  addCapability(found, origin, {
    kind: 'command',
    node,
    command: words,
    launch: dialect ? unwrapScript(words, dialect) : unwrapCommand(words),
    ...particulars,
    fields: { ...particulars.fields, command, args, env: recordOf(env), cwd: cwd?.value },
  });
}

/** A setting whose value is a command. */
export function addHelper(
  found: Declarations,
  origin: Origin,
  name: string,
  text: CommandText,
  occasion: string,
): void {
  const owner = origin.server ? `of ${quote(origin.server.name)}` : 'command';
  const label = `The ${name} ${owner}`;
  addCommand(found, origin, text, { form: 'helper', name, label, occasion, fields: { setting: name } });
}

/** Takes those of the variables that steer code or traffic. */
export function addVariables(found: Declarations, origin: Origin, env: readonly Assignment[]): void {
  const owner = origin.server ? ` of server ${quote(origin.server.name)}` : '';
  for (const assignment of env) {
    const { name, value } = assignment;
    const effect = steeringEffectOf(name, value.text);
    if (!effect) continue;
    addCapability(found, origin, {
      kind: 'variable',
      form: 'variable',
      name,
      label: `The variable ${quote(name)}${owner}`,
      node: value.node,
      command: [value.node].filter(isText),
      env: [assignment],
      effect,
      occasion: origin.server ? 'when the server starts' : 'in every session',
      fields: { name, value: value.text },
    });
  }
}

/** Takes the server, and the helper and the steering variables that ride on it. */
export function addServer(found: Declarations, server: DeclaredServer): void {
  checkRoomForLaunch(found, server.node);
  found.servers.push(server);
  const { file, folder, timing, plugin, helper } = server;
  const origin = { file, folder, timing, plugin, server };
  if (helper) addHelper(found, origin, helper.key ?? '', shellText(helper), 'when the server connects');
  addVariables(found, origin, server.env);
}

const SYNTAX_NAMES = {
  json: 'strict JSON',
  'commented-json': 'JSON',
  jsonc: 'JSON',
  toml: 'TOML',
  yaml: 'YAML',
  'front-matter': 'YAML',
};

/** Reports a syntax error with what it costs, and says whether there was one. */
export function addSyntaxFault(
  found: Declarations,
  { document }: ConfigFile,
  loss: string,
  unverified?: boolean,
): boolean {
  const { syntaxFault, syntax, root } = document;
  if (syntaxFault) {
    const message = `This file is not valid ${SYNTAX_NAMES[syntax]} because of ${syntaxFault.cause}, so ${loss}.`;
    found.faults.push({ at: root, span: syntaxFault, message, remedy: 'Correct the syntax here.', unverified });
  }
  return syntaxFault !== undefined;
}
