// Finds the values for which Claude Code discards a whole project or local settings file.
import { describePath, MAX_VIOLATIONS } from '../../document/schema.js';
import { type Mismatch, mismatchesOf, type Shape } from '../../document/shape.js';
import { get, getText, itemsOf, type Node } from '../../model/document.js';
import { misplacedHooksIn } from './misplaced-hooks.js';
import schema from './settings.schema.json' with { type: 'json' };

export interface VoidingValue {
  node: Node;
  /** Such as `"model" must be a string`. It quotes no value. */
  text: string;
}

/** The client reads each of these aliases only where the key that it stands for has no value. */
const KEY_OF_ALIAS = {
  additionalMarketplaces: 'extraKnownMarketplaces',
  allowedMarketplaces: 'strictKnownMarketplaces',
};

const AWS_PAIR_KEYS = ['accessKeyIdVar', 'secretAccessKeyVar', 'sessionTokenVar'];

/** The schema without the aliases that this file overrides. */
function schemaFor(root: Node): Shape {
  const whole = schema as Shape;
  const properties = { ...whole.properties };
  for (const [alias, key] of Object.entries(KEY_OF_ALIAS)) {
    const overriding = get(root, key);
    if (overriding && overriding.type !== 'null') properties[alias] = {};
  }
  return { ...whole, properties };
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
  const shape = schemaFor(root);
  yield* misplacedHooksIn(root);
  yield* mismatchesOf(root, shape, shape);
  yield* repeatedAwsVariablesIn(root);
}

/** The first few, each value once. */
export function voidingValuesIn(root: Node): VoidingValue[] {
  const found = new Map<Node, VoidingValue>();
  for (const { node, demand } of mismatchesIn(root)) {
    const subject = node === root ? 'the file' : describePath(node, root);
    if (!found.has(node)) found.set(node, { node, text: `${subject} ${demand}` });
    if (found.size === MAX_VIOLATIONS) break;
  }
  return [...found.values()];
}
