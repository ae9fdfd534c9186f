import type { ErrorObject, ValidateFunction } from 'ajv';
import { get, keyPathOf, type Node } from '../model/document.js';
import { brief, listOf } from '../text/wording.js';

export interface Violation {
  node: Node;
  /** Such as `"env.PORT" must be a string`. It quotes no value. */
  text: string;
  error: ErrorObject;
}

const MAX_VIOLATIONS = 10;

const TYPE_NAMES: Record<string, string> = {
  array: 'an array',
  object: 'an object',
  integer: 'a whole number',
  boolean: 'true or false',
};

function demandOf({ keyword, params }: ErrorObject): string {
  const { type, missingProperty, allowedValues, limit } = params as Record<string, string | string[]>;
  switch (keyword) {
    case 'type':
      return `must be ${listOf(
        [type ?? []]
          .flat()
          .filter((name) => name !== 'null')
          .map((name) => TYPE_NAMES[name] ?? `a ${name}`),
        'or',
      )}`;
    case 'required':
      return `needs "${String(missingProperty)}"`;
    case 'enum':
      return `must be ${listOf(
        [allowedValues ?? []].flat().map((value) => `"${value}"`),
        'or',
      )}`;
    case 'exclusiveMinimum':
      return `must be above ${String(limit)}`;
    case 'pattern':
      return PATTERN_DEMANDS[String(params.pattern)] ?? 'has the wrong form';
    default:
      return 'is not valid';
  }
}

const PATTERN_DEMANDS: Record<string, string> = {
  '^[\\s\\S]': 'must not be empty',
  '\\S': 'must not be empty',
  '^https://.': 'must be an https URL',
  '^\\d{4}-\\d{2}-\\d{2}$': 'must be a date such as 2027-06-30',
};

function nodeAt(top: Node, pointer: string): Node {
  return pointer
    .split('/')
    .slice(1)
    .reduce((node, token) => {
      const key = token.replaceAll('~1', '/').replaceAll('~0', '~');
      return (node.type === 'array' ? node.children[Number(key)] : get(node, key)) ?? node;
    }, top);
}

/** Checks a value against a JSON Schema. `whole` names the value itself, where that is at fault. */
export function violationsOf(validate: ValidateFunction, top: Node, whole: string): Violation[] {
  if (validate(top.value)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  return errors.slice(0, MAX_VIOLATIONS).map((error) => {
    const node = nodeAt(top, error.instancePath);
    const path = `"${brief(keyPathOf(node, top).join('.'))}"`;
    const subject = node === top ? whole : node.key === undefined ? `each item of ${path}` : path;
    return { node, error, text: `${subject} ${demandOf(error)}` };
  });
}
