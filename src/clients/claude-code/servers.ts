import { violationsOf } from '../../document/schema.js';
import { descendantsOf, get, isText, membersOf, type Node, textsOf } from '../../model/document.js';
import type { Fix } from '../../model/fix.js';
import type { Declarations } from '../../model/repository.js';
import type { DeclaredServer } from '../../model/server.js';
import { normalisedName } from '../../model/settings.js';
import { quote, visible } from '../../text/wording.js';
import { addServer } from '../collector.js';
import { COMMON_FIELDS, type EntryFields, type Placement, readEntry } from '../entry.js';
import validateEntry from './entry.schema.json?validator';

const FIELDS: EntryFields = { ...COMMON_FIELDS, helper: ['headersHelper'], context: [] };
const TYPES = ['stdio', 'http', 'streamable-http', 'sse', 'ws'];

/** The only names that an allowlist and `managedMcpServers` take. */
export const PLAIN_SERVER_NAME = /^[\w-]+$/;

const RESERVED_NAMES = new Set([
  'workspace',
  'claude-in-chrome',
  'computer-use',
  'Claude_Preview',
  'Claude_Browser',
  '__proto__',
]);

interface Flaw {
  at: Node;
  cause: string;
  remedy: string;
  fix?: Fix;
}

function typeFlaw({ node, transport, url }: DeclaredServer): Flaw | undefined {
  const type = get(node, 'type');
  if (type && !TYPES.includes(type.value as string)) {
    return {
      at: type,
      cause: 'its "type" is none of stdio, http, sse and ws',
      remedy: `Set "type" to "${transport}".`,
    };
  }
  if (type || !url) return undefined;
  const pointsAtSse = /\/sse\/?(\?|$)/.test(url.value);
  const meant = get(node, 'transport')?.value === 'sse' || pointsAtSse ? 'sse' : transport;
  const fix: Fix = { safe: true, edits: [{ kind: 'insert', node, key: 'type', value: meant }] };
  return { at: url, cause: 'it has a "url" but no "type"', remedy: `Add "type": "${meant}".`, fix };
}

function joinedScopes(node: Node): Fix | undefined {
  const scopes = textsOf(node);
  if (node.key !== 'scopes' || scopes.length === 0 || scopes.length !== node.children.length) return undefined;
  return { safe: true, edits: [{ kind: 'set', node, value: scopes.map(({ value }) => value).join(' ') }] };
}

function schemaFlaws(entry: Node): Flaw[] {
  return violationsOf(validateEntry, entry, 'the entry').map(({ node, text }) => {
    const fix = joinedScopes(node);
    if (fix) return { at: node, cause: text, remedy: 'Write the scopes as one string, separated by spaces.', fix };
    const lacksQuotes = text.endsWith('a string') && node.children.length === 0;
    const remedy = lacksQuotes ? 'Put the value in quotes.' : 'Correct the entry or remove it.';
    return { at: node, cause: text, remedy, fix };
  });
}

/** `managedMcpServers` admits less than `.mcp.json` does. */
function providedFlaw({ node, transport, url, name }: DeclaredServer): Flaw | undefined {
  const flaw = (at: Node, cause: string): Flaw => ({
    at,
    cause,
    remedy: 'Correct the entry, or move it to managed-mcp.json.',
  });
  if (!PLAIN_SERVER_NAME.test(name)) return flaw(node, 'its name may hold only letters, digits, "-" and "_"');
  if (transport !== 'http' && transport !== 'sse') {
    return flaw(node, 'managedMcpServers takes only http and sse servers');
  }
  if (!url?.value.toLowerCase().startsWith('https://')) {
    return flaw(url ?? node, 'managedMcpServers takes only https URLs');
  }
  const local = membersOf(node).find(({ key }) => ['command', 'args', 'env', 'headersHelper'].includes(key ?? ''));
  if (local) return flaw(local, `managedMcpServers does not take "${local.key}"`);
  const texts = descendantsOf(node).filter(isText);
  const variable = texts.find(({ value }) => /\$\{\w/.test(value) && value.includes('}'));
  if (variable) return flaw(variable, 'managedMcpServers does not take variables');
  const hidden = texts.find(({ key = '', value }) => visible(key + value) !== key + value);
  return hidden && flaw(hidden, 'it holds a control or invisible character');
}

function flawsOf(server: DeclaredServer): Flaw[] {
  const { node, name, scope } = server;
  if (RESERVED_NAMES.has(normalisedName(name))) {
    return [{ at: node, cause: 'the name is reserved', remedy: 'Give the server another name.' }];
  }
  const type = typeFlaw(server);
  const flaws = type ? [type] : schemaFlaws(node);
  const provided = flaws.length === 0 && scope === 'provided' ? providedFlaw(server) : undefined;
  return provided ? [provided] : flaws;
}

const ANNOTATION_KEY = /^(\/\/|#|[_$]|comment|note)/i;

/** People annotate JSON with keys such as `_comment`; nothing is lost when the client skips those. */
function isAnnotation(entry: Node): boolean {
  return ANNOTATION_KEY.test(entry.key ?? '') && entry.type !== 'object';
}

/** Reads a map of name to entry. `unread` says why the client never gets as far as the entries. */
export function readServers(
  found: Declarations,
  entries: Node[],
  placement: Placement,
  unread?: string,
): DeclaredServer[] {
  const alsoLost = placement.file.role === 'plugin-manifest' ? ', and its whole plugin' : '';
  return entries
    .filter((entry) => !isAnnotation(entry))
    .map((entry) => {
      const server = readEntry(entry, placement, FIELDS);
      const flaws = unread ? [] : flawsOf(server);
      server.skipped = unread ?? flaws[0]?.cause;
      for (const { cause, ...flaw } of flaws) {
        found.faults.push({
          ...flaw,
          server,
          message: `Claude Code skips server ${quote(server.name)}${alsoLost}: ${cause}.`,
        });
      }
      addServer(found, server);
      return server;
    });
}
