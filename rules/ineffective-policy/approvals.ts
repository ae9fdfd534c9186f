import type { Text } from '../../src/model/document.js';
import { isUnreadable } from '../../src/model/file.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import type { Server } from '../../src/model/server.js';
import { normalisedName } from '../../src/model/settings.js';
import { allDefined, cached } from '../../src/text/collections.js';
import { lineage } from '../../src/text/paths.js';
import { closest } from '../../src/text/spelling.js';
import { listOf, quote } from '../../src/text/wording.js';

/** A spelling is suggested only from folders with at most this many servers. */
const MOST_COMPARED = 100;

interface ServerNames {
  exact: Set<string>;
  normalised: Set<string>;
}

function namesOf(servers: readonly Server[]): ServerNames {
  const names = servers.map(({ name }) => name);
  return { exact: new Set(names), normalised: new Set(names.map(normalisedName)) };
}

function strayApprovalsIn(nodes: readonly Text[], names: readonly string[]): Report[] {
  const strays = nodes.map((node) => ({ node, meant: closest(node.value, names, 2) }));
  const corrections = strays.flatMap(({ node, meant }) => (meant ? `${quote(meant)} for ${quote(node.value)}` : []));
  const firstStep =
    corrections.length > 0 ? `Write ${listOf(corrections.slice(0, 5))}, and remove any others` : 'Remove them';
  const remedyForAll = `${firstStep}: a name here would apply to any server that later takes it.`;
  return strays.map(({ node, meant }) => {
    const list = node.key ?? node.parent?.key;
    const otherwise = node.value.includes('*')
      ? 'List exact names; "*" is not a wildcard here.'
      : 'Remove it: it would apply to any server that later takes the name.';
    return {
      at: node,
      level: 'warning',
      subject: node.value,
      message: `${list} names ${quote(node.value)}, which is no server of this project.`,
      remedy: meant ? `Write ${quote(meant)}.` : otherwise,
      group: {
        message: `${list} has names that no server of this project has`,
        item: node.value,
        remedy: remedyForAll,
      },
    };
  });
}

/** Managed settings serve many repositories, so only a project's own approvals are checked. */
export function* strayApprovals(context: RuleContext): Iterable<Report> {
  if (context.hasIgnoredServers) return;
  const approvable = context.servers.filter(({ scope }) => scope === 'project' || scope === 'project-plugin');
  const byFolder = Map.groupBy(approvable, ({ folder }) => folder);
  const unread = context.files.filter((file) => file.role === 'project-servers' && isUnreadable(file));
  const unreadFolders = new Set(unread.map(({ folder }) => folder));
  const namesByGroup = new Map<Server[], ServerNames>();
  for (const { file, managed, enabled, rejected } of context.settings) {
    const folders = lineage(file.folder);
    // The root's local settings apply in every folder below.
    const appliesEverywhere = file.role === 'local-settings' && file.folder === '';
    const knowsAllServers =
      (!appliesEverywhere || context.complete) && !folders.some((folder) => unreadFolders.has(folder));
    if (managed || !knowsAllServers || enabled.size + rejected.size === 0) continue;
    const inReach = appliesEverywhere ? [approvable] : allDefined(folders.map((folder) => byFolder.get(folder)));
    const names = inReach.map((servers) => cached(namesByGroup, servers, () => namesOf(servers)));
    const strayLists = [
      [...enabled].filter(([name]) => !names.some(({ exact }) => exact.has(name))),
      [...rejected].filter(([name]) => !names.some(({ normalised }) => normalised.has(name))),
    ];
    const comparable = names.flatMap(({ exact }) => (exact.size > MOST_COMPARED ? [] : [...exact]));
    for (const strays of strayLists) {
      const nodes = strays.map(([, node]) => node);
      yield* strayApprovalsIn(nodes, comparable);
    }
  }
}
