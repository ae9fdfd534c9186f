// Finds the values for which Claude Code discards a whole project or local settings file.
import { describeMismatch, MAX_VIOLATIONS, type Mismatch, mismatchesOf } from '../../document/schema.js';
import { get, getText, itemsOf, membersOf, type Node } from '../../model/document.js';
import { misplacedHooksIn } from './misplaced-hooks.js';
import validators from './settings.schema.json?member-validators';

export interface VoidingValue {
  node: Node;
  /** Such as `"model" must be a string`. It quotes no value. */
  text: string;
}

/** The client reads each of these aliases only where the key that it stands for has no value. */
const KEY_OF_ALIAS = new Map([
  ['additionalMarketplaces', 'extraKnownMarketplaces'],
  ['allowedMarketplaces', 'strictKnownMarketplaces'],
]);

const AWS_PAIR_KEYS = ['accessKeyIdVar', 'secretAccessKeyVar', 'sessionTokenVar'];

function isOverriddenAlias({ key = '', parent }: Node): boolean {
  const properKey = KEY_OF_ALIAS.get(key);
  const overriding = properKey === undefined ? undefined : get(parent, properKey);
  return overriding !== undefined && overriding.type !== 'null';
}

function* repeatedAwsVariablesIn(root: Node): Generator<Mismatch> {
  const seen = new Set<string>();
  for (const pair of itemsOf(get(root, 'sandbox', 'credentials', 'awsPairs'))) {
    for (const node of AWS_PAIR_KEYS.flatMap((key) => getText(pair, key) ?? [])) {
      if (seen.has(node.value)) yield { node, demand: 'must name a variable that the pairs use nowhere else' };
      seen.add(node.value);
    }
  }
}

function* mismatchesIn(root: Node): Generator<Mismatch> {
  if (root.type !== 'object') yield { node: root, demand: 'must be an object' };
  yield* misplacedHooksIn(root);
  for (const member of membersOf(root)) {
    const validate = validators.get(member.key ?? '');
    if (validate && !isOverriddenAlias(member)) yield* mismatchesOf(validate, member);
  }
  yield* repeatedAwsVariablesIn(root);
}

/** The first few, each value once. */
export function voidingValuesIn(root: Node): VoidingValue[] {
  const found = new Map<Node, VoidingValue>();
  for (const mismatch of mismatchesIn(root)) {
    const { node } = mismatch;
    if (!found.has(node)) found.set(node, { node, text: describeMismatch(mismatch, root, 'the file') });
    if (found.size === MAX_VIOLATIONS) break;
  }
  return [...found.values()];
}
