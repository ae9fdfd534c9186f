import { get, getText, isText, type Node } from '../model/document.js';
import { isCodeAt } from './code.js';
import { type Argument, CommandReader } from './commands.js';
import { isDescriptiveName, isNamed, roleOf } from './names.js';
import { isPlainVariable } from './ordinary.js';

/** What a value's position in the tree says about it. */
export interface Place extends Argument {
  /** In a map of variables or headers, whose values are never shown. */
  isPrivate?: boolean;
  /** The argument that holds an interpreter's inline code. */
  isCode?: boolean;
}

const SERVER_MAP = /servers$|^mcp$/i;
const PRIVATE_MAP = /(?:env|environment|headers?|env_?var(?:iable)?s)$|\.env\.\w+$/i;
/** Codex maps headers to the names of variables here. */
const NAME_MAP = 'env_http_headers';
const SECRET_MAP = /^(?:api_?)?(?:keys|tokens|secrets|passwords|credentials)$/i;
const VALUE_KEYS = new Set(['value', 'default', 'defaultValue']);

function isPrivateMap(node: Node): boolean {
  const { key = '', parent } = node;
  if (key === 'settings') return parent?.parent?.key === 'context_servers';
  return key !== NAME_MAP && PRIVATE_MAP.test(key) && !isServer(node);
}

/** A server may have any name, and that says nothing about its fields. */
function isServer(node: Node): boolean {
  return (
    SERVER_MAP.test(node.parent?.key ?? '') ||
    (!node.parent?.parent && ['command', 'args'].every((key) => node.members?.has(key)))
  );
}

/** A declaration such as VS Code's `{ id, password, default }` names its value in another member. */
function purposeOfDeclared(declaration: Node): Argument {
  const name = ['name', 'id', 'key'].map((key) => getText(declaration, key)?.value).find(Boolean) ?? declaration.key;
  const isFlagged = ['password', 'sensitive', 'secret', 'isSecret'].some(
    (key) => get(declaration, key)?.value === true,
  );
  const role = roleOf(name ?? '');
  return { name, role: isFlagged && role !== 'password' ? 'token' : role };
}

function purposeOfMember(key: string, parent: Node): Argument {
  if (VALUE_KEYS.has(key)) return purposeOfDeclared(parent);
  const role = parent.key === NAME_MAP ? 'hinted' : roleOf(key);
  if (role) return { name: key, role };

  const isEntry = SECRET_MAP.test(parent.key ?? '') && !isServer(parent) && !isDescriptiveName(key);
  return { name: key, role: isEntry ? 'possible' : undefined };
}

function addItems(array: Node, place: Place, places: Map<Node, Place>): void {
  const command = array.key === 'args' ? (getText(array.parent, 'command')?.value ?? '') : '';
  const items = array.children.map((item) => (isText(item) || item.type === 'number' ? String(item.value) : ''));
  const words = [command].concat(items);
  let next = 1;
  const reader = new CommandReader(() =>
    words
      .slice(next, next + 6)
      .map((word) => ` ${word.slice(0, 99)}`)
      .join(''),
  );
  reader.read(command);
  // A list holds several of what its name says, but less surely: it may as well list their names.
  const inherited: Place = { ...place, role: isNamed(place.role) ? 'possible' : undefined };
  for (const item of array.children) {
    const isCode = isCodeAt(words, next);
    const purpose = reader.read(words[next++] as string);
    const argument = isCode ? { isCode } : purpose;
    addPlaces(item, argument && !inherited.role ? { ...argument, isPrivate: place.isPrivate } : inherited, places);
  }
}

function addPlaces(node: Node, place: Place, places: Map<Node, Place>): void {
  if (node.type === 'array') addItems(node, place, places);
  else if (node.type === 'object') {
    const isPrivate = place.isPrivate || isPrivateMap(node);
    for (const member of node.children) {
      const isNameIrrelevant = member.type === 'object' || (isText(member) && isPlainVariable(member.value));
      const { name, role }: Argument = isNameIrrelevant ? {} : purposeOfMember(member.key ?? '', node);
      addPlaces(member, { name, role, isPrivate }, places);
    }
  } else if (node.type === 'string' || node.type === 'number') places.set(node, place);
}

/** Every string and number of a tree, overridden duplicates included. */
export function placesOf(root: Node): Map<Node, Place> {
  const places = new Map<Node, Place>();
  addPlaces(root, {}, places);
  return places;
}
