import { APPROVAL_KEYS } from '../../src/model/approvals.js';
import type { Layer } from '../../src/model/configuration.js';
import { canonical, get, itemsOf, membersOf, type Node, textsOf } from '../../src/model/document.js';
import { type Level, SEVERITY } from '../../src/model/finding.js';
import { quote } from '../../src/text/wording.js';
import { type Loosening, missingFrom } from './loosening.js';

type Root = Node | undefined;

const canonicalValueOf = ({ value }: Node): string => canonical(value);

/** A new reason alone changes nothing. */
const coverageOf = ({ value }: Node): string => canonical({ ...(value as object), reason: '' });

function* loweredRules(before: Root, after: Root, defaults: ReadonlyMap<string, Level>): Iterable<Loosening> {
  const levelIn = (root: Root, rule: string): Level => (get(root, 'rules', rule)?.value ?? defaults.get(rule)) as Level;
  const levelNodes = [...membersOf(get(before, 'rules')), ...membersOf(get(after, 'rules'))];
  const nodesByRule = new Map(levelNodes.map((node) => [node.key ?? '', node]));
  for (const [rule, node] of nodesByRule) {
    const oldLevel = levelIn(before, rule);
    const newLevel = levelIn(after, rule);
    if (SEVERITY[newLevel] < SEVERITY[oldLevel]) yield { node, what: `lowers ${rule} from ${oldLevel} to ${newLevel}` };
  }
}

function* widenedScopes(before: Root, after: Root): Iterable<Loosening> {
  const oldLists = get(before, 'oauth', 'allowedScopes');
  const newLists = get(after, 'oauth', 'allowedScopes');
  for (const node of membersOf(oldLists)) {
    const kept = get(newLists, node.key ?? '');
    if (!kept) yield { node, what: `removes the allowed scopes of ${quote(node.key ?? '')}` };
  }
  for (const list of membersOf(newLists)) {
    const oldScopes = textsOf(get(oldLists, list.key ?? ''));
    for (const node of missingFrom(textsOf(list), oldScopes, canonicalValueOf)) {
      yield { node, what: `allows the scope ${quote(node.value)}` };
    }
  }
  const required = get(before, 'oauth', 'requirePinned');
  if (required?.value === true && get(after, 'oauth', 'requirePinned')?.value !== true) {
    yield { node: required, what: 'turns requirePinned off' };
  }
}

function* addedWaivers(before: Root, after: Root): Iterable<Loosening> {
  for (const waiver of missingFrom(itemsOf(get(after, 'waivers')), itemsOf(get(before, 'waivers')), coverageOf)) {
    const rule = get(waiver, 'rule');
    yield { node: rule ?? waiver, what: `adds or alters a waiver of ${String(rule?.value)}` };
  }
}

/** More is excluded when a glob is added, and when a glob that starts with `!` is removed. */
function* widenedExclusions(before: Root, after: Root): Iterable<Loosening> {
  const oldGlobs = textsOf(get(before, 'exclude'));
  const newGlobs = textsOf(get(after, 'exclude'));
  for (const node of missingFrom(newGlobs, oldGlobs, canonicalValueOf)) {
    if (!node.value.startsWith('!')) yield { node, what: `excludes ${quote(node.value)}` };
  }
  for (const node of missingFrom(oldGlobs, newGlobs, canonicalValueOf)) {
    if (node.value.startsWith('!')) yield { node, what: `excludes ${quote(node.value.slice(1))}` };
  }
}

export function* loosenedLayer(
  baseLayer: Layer | undefined,
  headLayer: Layer | undefined,
  defaults: ReadonlyMap<string, Level>,
): Iterable<Loosening> {
  const before = baseLayer?.root;
  const after = headLayer?.root;
  yield* loweredRules(before, after, defaults);
  yield* widenedScopes(before, after);
  yield* addedWaivers(before, after);
  yield* widenedExclusions(before, after);
  const droppedManaged = (baseLayer?.managed ?? []).slice(headLayer?.managed.length);
  for (const node of droppedManaged) yield { node, what: 'stops naming managed policy' };
  for (const key of Object.values(APPROVAL_KEYS)) {
    const node = get(before, key);
    const subjects = key === APPROVAL_KEYS.servers ? 'servers' : 'commands, variables and plugins';
    if (node && !get(after, key)) {
      yield { node, what: `removes "${key}", so ${subjects} no longer need a recorded approval` };
    }
  }
}
