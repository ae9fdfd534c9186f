import { unwrapCommand, unwrapScript } from '../launch/unwrap.js';
import { checkTotal } from '../limits/repository.js';
import {
  descendantsOf,
  get,
  isOverridden,
  isText,
  keyPathOf,
  type Node,
  type Text,
  textsOf,
} from '../model/document.js';
import type { ConfigFile } from '../model/file.js';
import type { Declarations } from '../model/repository.js';
import type { DeclaredServer } from '../model/server.js';
import { brief } from '../text/wording.js';

export function emptyDeclarations(): Declarations {
  return {
    files: [],
    servers: [],
    settings: [],
    faults: [],
    helpers: [],
    hookUrls: [],
    toolGrants: [],
    projects: new Set(),
    dependencies: new Map(),
    hasIgnoredServers: false,
  };
}

function checkRoomForLaunch({ servers, helpers }: Declarations, { document }: Node): void {
  checkTotal('launches', servers.length + helpers.length + 1, document.path);
}

export function addHelper(found: Declarations, label: string, node: Text, server?: DeclaredServer): void {
  checkRoomForLaunch(found, node);
  found.helpers.push({ label, node, server, launch: unwrapScript(node) });
}

export function addServer(found: Declarations, server: DeclaredServer): void {
  checkRoomForLaunch(found, server.node);
  found.servers.push(server);
  if (server.helper) addHelper(found, `The ${server.helper.key} of "${brief(server.name)}"`, server.helper, server);
}

/** Takes the commands and addresses under a `hooks` key, however the client nests them. */
export function addHooks(found: Declarations, hooks: Node | undefined): void {
  if (!hooks) return;
  for (const node of descendantsOf(hooks).filter(isText)) {
    if (node.key === 'url') found.hookUrls.push(node);
    if (node.key !== 'command') continue;
    const [event = ''] = keyPathOf(node, hooks);
    const isEventName = /^\w{1,40}$/.test(event) && event !== 'command';
    const label = isEventName ? `A ${event} hook` : 'A hook';
    // With "args" the command is a program that gets those arguments, and no shell reads it.
    const args = isOverridden(node) ? [] : textsOf(get(node.parent, 'args'));
    checkRoomForLaunch(found, node);
    found.helpers.push({ label, node, launch: args.length > 0 ? unwrapCommand([node, ...args]) : unwrapScript(node) });
  }
}

const SYNTAX_NAMES = {
  json: 'strict JSON',
  'commented-json': 'JSON',
  jsonc: 'JSON',
  toml: 'TOML',
  'front-matter': 'YAML',
};

/** Reports a syntax error with what it costs, and says whether there was one. */
export function addSyntaxFault(found: Declarations, { document }: ConfigFile, loss: string): boolean {
  const { syntaxFault, syntax, root } = document;
  if (syntaxFault) {
    const message = `This file is not valid ${SYNTAX_NAMES[syntax]} because of ${syntaxFault.cause}, so ${loss}.`;
    found.faults.push({ at: root, span: syntaxFault, message, remedy: 'Correct the syntax here.' });
  }
  return syntaxFault !== undefined;
}
