// Checks a value against a JSON Schema by walking both. Code that ajv compiles grows with the schema and must be parsed
// on every start, so a large schema is read here instead, and costs only as much as the file uses of it.
import { get, isText, itemsOf, membersOf, type Node } from '../model/document.js';
import { describeTypes, describeValues } from './schema.js';

/** The keywords that are understood. Each has its usual meaning, but a least length can only be 1. */
export interface Shape {
  $ref?: string;
  definitions?: Record<string, Shape>;
  type?: string | string[];
  enum?: unknown[];
  /** What a value that fails `pattern` or `not` is told, such as "must name a file". */
  description?: string;
  not?: Shape;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: 1;
  maxLength?: number;
  pattern?: string;
  format?: 'uri' | 'capturing-regex';
  minItems?: 1;
  items?: Shape;
  required?: string[];
  properties?: Record<string, Shape | undefined>;
  additionalProperties?: Shape;
  /** Names the member whose value chooses among `oneOf`. */
  discriminator?: { propertyName: string };
  oneOf?: Shape[];
  if?: Shape;
  then?: Shape;
  else?: Shape;
}

export interface Mismatch {
  node: Node;
  /** Such as "must be a string". It quotes no value. */
  demand: string;
}

function hasType({ type, value }: Node, wanted: string): boolean {
  return wanted === 'integer' ? Number.isSafeInteger(value) : type === wanted;
}

function hasCaptureGroup(source: string): boolean {
  try {
    // The empty alternative matches first, so the scanned expression itself never runs.
    return (new RegExp(`|${source}`).exec('')?.length ?? 0) > 1;
  } catch {
    return false;
  }
}

function demandOnNumber(value: number, { minimum, exclusiveMinimum, maximum }: Shape): string | undefined {
  if (minimum !== undefined && value < minimum) return `must be at least ${minimum}`;
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum) return `must be above ${exclusiveMinimum}`;
  if (maximum !== undefined && value > maximum) return `must be at most ${maximum}`;
  return undefined;
}

function demandOnText(value: string, shape: Shape): string | undefined {
  const { minLength, maxLength, pattern, format, description } = shape;
  if (minLength && value === '') return 'must not be empty';
  if (maxLength && value.length > maxLength) return `must have at most ${maxLength} characters`;
  if (pattern && !new RegExp(pattern).test(value)) return description ?? 'has the wrong form';
  if (format === 'uri' && !URL.canParse(value.trim())) return 'must be a URL';
  if (format === 'capturing-regex' && !hasCaptureGroup(value)) return 'must be a regular expression with a group';
  return undefined;
}

/** What the value itself lacks, whatever is wrong below it. */
function demandOn(node: Node, shape: Shape): string | undefined {
  const types = [shape.type ?? []].flat();
  if (types.length > 0 && !types.some((type) => hasType(node, type))) return `must be ${describeTypes(types)}`;
  if (shape.enum && !shape.enum.includes(node.value)) return `must be ${describeValues(shape.enum)}`;
  if (typeof node.value === 'number') return demandOnNumber(node.value, shape);
  if (isText(node)) return demandOnText(node.value, shape);
  if (shape.minItems && node.type === 'array' && node.children.length === 0) return 'must not be empty';
  return undefined;
}

function shapeOfMember({ properties, additionalProperties }: Shape, key = ''): Shape | undefined {
  return properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
}

/** The variant that an object's tag chooses. Without one, a shape that demands a known tag. */
function variantOf(node: Node, tagKey: string, variants: Shape[]): Shape {
  const tagsOf = ({ properties }: Shape): unknown[] => properties?.[tagKey]?.enum ?? [];
  const chosen = variants.find((variant) => tagsOf(variant).includes(get(node, tagKey)?.value));
  return chosen ?? { required: [tagKey], properties: { [tagKey]: { enum: variants.flatMap(tagsOf) } } };
}

function* mismatchesInObject(node: Node, shape: Shape, schema: Shape): Generator<Mismatch> {
  for (const key of shape.required ?? []) {
    if (!get(node, key)) yield { node, demand: `needs "${key}"` };
  }
  for (const member of membersOf(node)) yield* mismatchesOf(member, shapeOfMember(shape, member.key), schema);
  if (shape.discriminator && shape.oneOf) {
    yield* mismatchesOf(node, variantOf(node, shape.discriminator.propertyName, shape.oneOf), schema);
  }
}

function fits(node: Node, shape: Shape, schema: Shape): boolean {
  return mismatchesOf(node, shape, schema).next().done === true;
}

/** In file order. `schema` holds the definitions that `$ref` names. */
export function* mismatchesOf(node: Node, reference: Shape | undefined, schema: Shape): Generator<Mismatch> {
  const shape = reference?.$ref ? schema.definitions?.[reference.$ref.replace('#/definitions/', '')] : reference;
  if (!shape) return;
  const isForbidden = shape.not && fits(node, shape.not, schema);
  const demand = isForbidden ? (shape.description ?? 'is not allowed') : demandOn(node, shape);
  if (demand) {
    yield { node, demand };
    return;
  }
  if (shape.items) for (const item of itemsOf(node)) yield* mismatchesOf(item, shape.items, schema);
  if (node.type === 'object') yield* mismatchesInObject(node, shape, schema);
  if (shape.if) yield* mismatchesOf(node, fits(node, shape.if, schema) ? shape.then : shape.else, schema);
}
