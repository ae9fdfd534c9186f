import { get, getText, isText, type Node } from '../../model/document.js';
import { merged } from '../../text/collections.js';
import { expectationOf, isDescriptiveName } from '../classify/names.js';
import { isPlainVariable } from '../classify/ordinary.js';
import { isFromName } from '../classify/purpose.js';
import { type ArgumentPurpose, CommandReader } from './command-reader.js';
import { isCodeAt } from './inline-code.js';

/** What a value's position in the tree says about it. */
export interface ValuePlacement extends ArgumentPurpose {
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
  if (SERVER_MAP.test(node.parent?.key ?? '')) return true;
  const isNearRoot = !node.parent?.parent;
  return isNearRoot && ['command', 'args'].every((key) => node.members?.has(key));
}

/** A declaration such as VS Code's `{ id, password, default }` names its value in another member. */
function purposeOfDeclared(declaration: Node): ArgumentPurpose {
  const name = ['name', 'id', 'key'].map((key) => getText(declaration, key)?.value).find(Boolean) ?? declaration.key;
  const isFlagged = ['password', 'sensitive', 'secret', 'isSecret'].some(
    (key) => get(declaration, key)?.value === true,
  );
  const expectation = expectationOf(name ?? '');
  return { name, expectation: isFlagged && expectation !== 'password' ? 'token' : expectation };
}

function purposeOfMember(key: string, parent: Node): ArgumentPurpose {
  if (VALUE_KEYS.has(key)) return purposeOfDeclared(parent);
  const expectation = parent.key === NAME_MAP ? 'hinted' : expectationOf(key);
  if (expectation) return { name: key, expectation };

  const isEntry = SECRET_MAP.test(parent.key ?? '') && !isServer(parent) && !isDescriptiveName(key);
  return { name: key, expectation: isEntry ? 'possible' : undefined };
}

/** The next few words as shell text, which is as far as the reader of a command looks ahead. */
function previewOf(words: string[], from: number): string {
  const upcoming = words.slice(from, from + 6);
  return upcoming.map((word) => ` ${word.slice(0, 99)}`).join('');
}

function addItems(array: Node, placement: ValuePlacement, placements: Map<Node, ValuePlacement>): void {
  const command = array.key === 'args' ? (getText(array.parent, 'command')?.value ?? '') : '';
  const items = array.children.map((item) => (isText(item) || item.type === 'number' ? String(item.value) : ''));
  const words = [command].concat(items);
  let next = 1;
  const reader = new CommandReader(() => previewOf(words, next));
  reader.read(command);
  // A list holds several of what its name says, but less surely: it may as well list their names.
  const inherited: ValuePlacement = merged(placement, {
    expectation: isFromName(placement.expectation) ? 'possible' : undefined,
  } as const);
  for (const item of array.children) {
    const isCode = isCodeAt(words, next);
    const word = words[next] as string;
    next++;
    const purpose = reader.read(word);
    const argument = isCode ? { isCode } : purpose;
    const itemPlacement =
      argument && !inherited.expectation ? { isPrivate: placement.isPrivate, ...argument } : inherited;
    addPlacements(item, itemPlacement, placements);
  }
}

function addMembers(object: Node, placement: ValuePlacement, placements: Map<Node, ValuePlacement>): void {
  const isPrivate = placement.isPrivate || isPrivateMap(object);
  for (const member of object.children) {
    const isNameIrrelevant = member.type === 'object' || (isText(member) && isPlainVariable(member.value));
    const { name, expectation }: ArgumentPurpose = isNameIrrelevant ? {} : purposeOfMember(member.key ?? '', object);
    addPlacements(member, { name, expectation, isPrivate }, placements);
  }
}

function addPlacements(node: Node, placement: ValuePlacement, placements: Map<Node, ValuePlacement>): void {
  if (node.type === 'array') addItems(node, placement, placements);
  else if (node.type === 'object') addMembers(node, placement, placements);
  else if (node.type === 'string' || node.type === 'number') placements.set(node, placement);
}

/** Every string and number of a tree, overridden duplicates included. */
export function placementsOf(root: Node): Map<Node, ValuePlacement> {
  const placements = new Map<Node, ValuePlacement>();
  addPlacements(root, {}, placements);
  return placements;
}
