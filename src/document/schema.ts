import type { ErrorObject, ValidateFunction } from 'ajv';
import { get, keyPathOf, type Node } from '../model/document.js';
import { brief, listOf } from '../text/wording.js';

export interface Violation {
  node: Node;
  /** Such as `"env.PORT" must be a string`. It quotes no value. */
  text: string;
  error: ErrorObject;
}

export interface Mismatch {
  node: Node;
  /** Such as "must be a string". It quotes no value. */
  demand: string;
}

/** What is read of the schema that an error comes with, where its validator was compiled to give it. */
interface ErrorSchema {
  description?: string;
  oneOf?: { properties: Record<string, { enum: unknown[] } | undefined> }[];
}

export const MAX_VIOLATIONS = 10;

const TYPE_NAMES: Record<string, string> = {
  array: 'an array',
  object: 'an object',
  integer: 'a whole number',
  boolean: 'true or false',
};

const PATTERN_DEMANDS: Record<string, string> = {
  '^[\\s\\S]': 'must not be empty',
  '\\S': 'must not be empty',
  '^https://.': 'must be an https URL',
  '^\\d{4}-\\d{2}-\\d{2}$': 'must be a date such as 2027-06-30',
};

function describeTypes(types: string[]): string {
  const names = types.filter((type) => type !== 'null').map((type) => TYPE_NAMES[type] ?? `a ${type}`);
  return listOf(names, 'or');
}

function describeValues(values: unknown[]): string {
  const quoted = values.filter((value) => typeof value === 'string').map((value) => `"${value}"`);
  return listOf(quoted, 'or');
}

function demandOf({ keyword, params, parentSchema }: ErrorObject): string {
  const { description, oneOf = [] } = (parentSchema ?? {}) as ErrorSchema;
  const { type, missingProperty, allowedValues, limit, format, tag } = params as Record<string, string | string[]>;
  switch (keyword) {
    case 'type':
      return `must be ${describeTypes([type ?? []].flat())}`;
    case 'required':
      return `needs "${String(missingProperty)}"`;
    case 'enum':
      return `must be ${describeValues([allowedValues ?? []].flat())}`;
    case 'exclusiveMinimum':
      return `must be above ${String(limit)}`;
    case 'minimum':
      return `must be at least ${String(limit)}`;
    case 'maximum':
      return `must be at most ${String(limit)}`;
    case 'maxLength':
      return `must have at most ${String(limit)} characters`;
    case 'minLength':
    case 'minItems':
      return 'must not be empty';
    case 'pattern':
      return description ?? PATTERN_DEMANDS[String(params.pattern)] ?? 'has the wrong form';
    case 'format':
      return format === 'uri' ? 'must be a URL' : 'must be a regular expression with a group';
    case 'discriminator':
      if (params.tagValue === undefined) return `needs "${String(tag)}"`;
      return `must be ${describeValues(oneOf.flatMap(({ properties }) => properties[String(tag)]?.enum ?? []))}`;
    default:
      return description ?? 'is not valid';
  }
}

/** Follows a JSON Pointer such as `/env/PORT`, in which `~1` stands for a slash and `~0` for a tilde. */
function nodeAtPointer(top: Node, pointer: string): Node {
  let node = top;
  for (const token of pointer.split('/').slice(1)) {
    const key = token.replaceAll('~1', '/').replaceAll('~0', '~');
    const child = node.type === 'array' ? node.children[Number(key)] : get(node, key);
    node = child ?? node;
  }
  return node;
}

function describePath(node: Node, top: Node): string {
  const path = `"${brief(keyPathOf(node, top).join('.'))}"`;
  return node.key === undefined ? `each item of ${path}` : path;
}

/** `whole` names the top value itself, where that is at fault. */
export function describeMismatch({ node, demand }: Mismatch, top: Node, whole: string): string {
  return `${node === top ? whole : describePath(node, top)} ${demand}`;
}

/** The first few ways in which a value breaks a JSON Schema. */
export function mismatchesOf(validate: ValidateFunction, top: Node): (Mismatch & { error: ErrorObject })[] {
  if (validate(top.value)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  return errors.slice(0, MAX_VIOLATIONS).map((error) => {
    const node = nodeAtPointer(top, error.instancePath);
    const wrongTag = error.keyword === 'discriminator' ? get(node, String(error.params.tag)) : undefined;
    return { node: wrongTag ?? node, error, demand: demandOf(error) };
  });
}

/** The same as sentences. */
export function violationsOf(validate: ValidateFunction, top: Node, whole: string): Violation[] {
  return mismatchesOf(validate, top).map((mismatch) => {
    const { node, error } = mismatch;
    return { node, error, text: describeMismatch(mismatch, top, whole) };
  });
}
