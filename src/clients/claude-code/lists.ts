import { readScript } from '../../launch/shell.js';
import { unwrapCommand } from '../../launch/unwrap.js';
import { get, isText, itemsOf, membersOf, type Node, textsOf } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { DroppedEntry, EntryMatcher, ListKind, PolicyList } from '../../model/settings.js';

const MATCHER_KEYS = ['serverName', 'serverUrl', 'serverCommand'];

/** The matcher, or why the client drops it. */
function matcherOf(node: Node, kind: ListKind): EntryMatcher | string {
  if (node.key === 'serverCommand') {
    const words = node.type === 'array' ? textsOf(node) : [];
    if (words.length === 0 || words.length !== node.children.length)
      return '"serverCommand" must be an array of strings';
    return {
      kind: node.key,
      command: words.map(({ value }) => value),
      launch: kind === 'deny' ? unwrapCommand(words) : undefined,
    };
  }
  if (!isText(node)) return `"${node.key}" must be a string`;
  if (node.key === 'serverUrl') return { kind: node.key, pattern: node.value };
  if (node.value === '' || node.value !== node.value.trim())
    return '"serverName" is empty or has white space around it';
  if (kind === 'allow' && !/^[\w-]+$/.test(node.value))
    return 'an allowed name may hold only letters, digits, "-" and "_"';
  return { kind: 'serverName', name: node.value };
}

/** The entry that a value plainly stands for, going by its key or else by its look. */
function meantBy(node: Node, kind: ListKind): object[] {
  const key = (node.key ?? '').toLowerCase();
  const words = textsOf(node).map(({ value }) => value);
  const text = words[0]?.trim() ?? '';
  if (text === '' || (node.key !== undefined && !/name|url|command|^server$|^id$/.test(key))) return [];
  if (node.type === 'array') return key === '' || key.includes('command') ? [{ serverCommand: words }] : [];
  if (key.includes('url') || (key === '' && text.includes('://') && !text.includes(' '))) return [{ serverUrl: text }];
  if (key.includes('command') || (key === '' && /^(npx|uvx|node|docker|python3?|bunx) /.test(text))) {
    return [{ serverCommand: readScript(text, 'posix').flatMap((command) => command.words) }];
  }
  return kind === 'deny' || /^[\w-]+$/.test(text) ? [{ serverName: text }] : [];
}

function dropped(node: Node, cause: string, kind: ListKind): DroppedEntry {
  const parts = node.type === 'object' ? membersOf(node) : [node];
  return { node, cause, meant: parts.flatMap((part) => meantBy(part, kind)) };
}

export function readList(node: Node, kind: ListKind, file: ConfigFile): PolicyList {
  const list: PolicyList = { kind, node, file, entries: [], dropped: [] };
  for (const item of itemsOf(node)) {
    const [value, ...others] = MATCHER_KEYS.flatMap((key) => get(item, key) ?? []);
    const matcher =
      item.type !== 'object'
        ? 'it is not an object'
        : !value
          ? 'it has none of "serverName", "serverUrl" and "serverCommand"'
          : others.length > 0
            ? 'it has more than one matcher'
            : matcherOf(value, kind);
    if (typeof matcher === 'string') list.dropped.push(dropped(item, matcher, kind));
    else list.entries.push({ node: value ?? item, matcher, file });
  }
  return list;
}
