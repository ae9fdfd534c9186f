import schema from '../../mcpolint.schema.json' with { type: 'json' };
import validate from '../../mcpolint.schema.json?validator';
import { type Violation, violationsOf } from '../document/schema.js';
import { Approvals, DIGEST_PREFIX } from '../model/approvals.js';
import type { ConfiguredLevel, Layer, Waiver } from '../model/configuration.js';
import {
  descendantsOf,
  type Document,
  get,
  getText,
  isOverridden,
  itemsOf,
  membersOf,
  type Node,
  textsOf,
} from '../model/document.js';
import { suggestion } from '../text/spelling.js';
import { anyWildcard, type Matcher, wildcard } from '../text/wildcard.js';
import { quote } from '../text/wording.js';
import { ConfigurationError, configurationError } from './error.js';

const MAX_GLOB_LENGTH = 1000;

function explain({ node, text, error }: Violation): ConfigurationError {
  const unknown: unknown = error.params.additionalProperty;
  if (typeof unknown !== 'string') return configurationError(node, text);
  const { properties } = schema;
  const known = Object.keys(
    node.parent ? (node.key === 'oauth' ? properties.oauth : properties.waivers.items).properties : properties,
  );
  return configurationError(get(node, unknown) ?? node, `unknown key ${quote(unknown)}${suggestion(unknown, known)}`);
}

function isDate(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().startsWith(text);
}

function check({ root, path, refusal, syntaxFault }: Document, ruleIds: readonly string[]): void {
  if (refusal) throw new ConfigurationError(`cannot read ${path}: ${refusal.cause}`);
  if (syntaxFault)
    throw configurationError({ ...root, start: syntaxFault.start }, `not valid JSON because of ${syntaxFault.cause}`);
  const [violation] = root.type === 'missing' ? [] : violationsOf(validate, root, 'the configuration');
  if (violation) throw explain(violation);
  const duplicate = descendantsOf(root).find(isOverridden);
  if (duplicate) throw configurationError(duplicate, `the key ${quote(duplicate.key ?? '')} appears twice`);
  const waivers = itemsOf(get(root, 'waivers'));
  const rules = [
    ...membersOf(get(root, 'rules')).map((node) => ({ node, id: node.key })),
    ...waivers.map((node) => ({ node, id: getText(node, 'rule')?.value })),
  ];
  for (const { node, id = '' } of rules) {
    if (!ruleIds.includes(id)) throw configurationError(node, `unknown rule ${quote(id)}${suggestion(id, ruleIds)}`);
  }
  for (const expires of waivers.map((waiver) => getText(waiver, 'expires'))) {
    if (expires && !isDate(expires.value)) throw configurationError(expires, '"expires" is not a day of the calendar');
  }
}

/** minimatch loads only when there is a glob to match. */
async function fileMatcher(node: Node | undefined): Promise<Matcher | undefined> {
  const globs = textsOf(node);
  const overlong = globs.find(({ value }) => value.length > MAX_GLOB_LENGTH);
  if (overlong) throw configurationError(overlong, `a glob is longer than the limit of ${MAX_GLOB_LENGTH} characters`);
  return globs.length === 0 ? undefined : (await import('./globs.js')).globMatcher(globs.map(({ value }) => value));
}

async function readWaiver(node: Node, today: string): Promise<Waiver> {
  const pattern = (key: string): string => getText(node, key)?.value ?? '*';
  return {
    node,
    rule: getText(node, 'rule')?.value ?? '',
    server: pattern('server'),
    expired: (getText(node, 'expires')?.value ?? today) < today,
    globs: textsOf(get(node, 'files')).map(({ value }) => value),
    coversFile: (await fileMatcher(get(node, 'files'))) ?? (() => true),
    coversServer: wildcard(pattern('server')),
    coversKey: wildcard(pattern('key')),
  };
}

async function readApprovals(node: Node | undefined): Promise<Approvals | undefined> {
  if (!node) return undefined;
  const hasDigests = JSON.stringify(node.value).includes(DIGEST_PREFIX);
  return new Approvals(node, hasDigests ? (await import('./digest.js')).digestOf : undefined);
}

export async function readLayer(document: Document, organisation: boolean, ruleIds: readonly string[]): Promise<Layer> {
  check(document, ruleIds);
  const { root } = document;
  const waivers = itemsOf(get(root, 'waivers'));
  const today = new Date().toISOString().slice(0, 10);
  return {
    root,
    organisation,
    managed: textsOf(get(root, 'managed')),
    excludes: (await fileMatcher(get(root, 'exclude'))) ?? (() => false),
    levels: new Map(membersOf(get(root, 'rules')).map(({ key = '', value }) => [key, value as ConfiguredLevel])),
    allowedScopes: membersOf(get(root, 'oauth', 'allowedScopes')).map((node) => ({
      node,
      matchesHost: wildcard(node.key?.toLowerCase() ?? ''),
      allows: anyWildcard(textsOf(node).map(({ value }) => value)),
    })),
    requirePinned: get(root, 'oauth', 'requirePinned')?.value === true,
    approved: await readApprovals(get(root, 'approved')),
    waivers: await Promise.all(waivers.map((node) => readWaiver(node, today))),
  };
}
