import { cached, groupBy } from '../../src/model/collections.js';
import { get, textsOf } from '../../src/model/document.js';
import { isUnreadable } from '../../src/model/file.js';
import { lineage } from '../../src/model/paths.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import type { Settings } from '../../src/model/settings.js';
import { closest } from '../../src/model/spelling.js';
import { brief, quote } from '../../src/model/wording.js';

const MAX_COMPARED = 100;

/** Managed settings serve many repositories, so only a project's own approvals are checked. */
export function* namelessApprovals({
  settings,
  servers,
  files,
  hasIgnoredServers,
  complete,
}: RuleContext): Iterable<Report> {
  if (hasIgnoredServers) return;
  const approvable = servers.filter(({ scope }) => scope === 'project' || scope === 'project-plugin');
  const byFolder = groupBy(approvable, ({ folder }) => folder);
  const unknown = new Set(
    files.filter((file) => file.role === 'project-servers' && isUnreadable(file)).map(({ folder }) => folder),
  );
  const known = new Map<string | undefined, Set<string>>();
  for (const { file, managed, enabled, rejected } of settings) {
    // The root's local settings apply in every folder below.
    const everywhere = file.role === 'local-settings' && file.folder === '';
    if (
      managed ||
      enabled.size + rejected.size === 0 ||
      (everywhere && !complete) ||
      lineage(file.folder).some((folder) => unknown.has(folder))
    )
      continue;
    const inReach = (): typeof servers =>
      everywhere ? approvable : lineage(file.folder).flatMap((folder) => byFolder.get(folder) ?? []);
    const names = cached(known, everywhere ? undefined : file.folder, () => new Set(inReach().map(({ name }) => name)));
    for (const node of [...enabled.values(), ...rejected.values()].filter(({ value }) => !names.has(value))) {
      const meant = names.size > MAX_COMPARED ? undefined : closest(node.value, names, 2);
      yield {
        at: node,
        level: 'warning',
        subject: node.value,
        message: `${node.key ?? node.parent?.key} names ${quote(node.value)}, which is no server of this project.`,
        remedy: meant
          ? `Write ${quote(meant)}.`
          : node.value.includes('*')
            ? 'List exact names; "*" is not a wildcard here.'
            : 'Remove it: it would apply to any server that later takes the name.',
      };
    }
  }
}

export function* skippedPermissionRules({ file }: Settings): Iterable<Report> {
  for (const list of ['allow', 'ask', 'deny']) {
    for (const node of textsOf(get(file.document.root, 'permissions', list)).filter(({ value }) =>
      value.startsWith('mcp__'),
    )) {
      const [tool = ''] = node.value.split('(', 1);
      const place = { at: node, subject: tool, level: list === 'deny' ? 'error' : 'warning' } as const;
      const skips = `Claude Code skips this ${list} rule, because`;
      if (list === 'allow' && tool.split('__')[1]?.includes('*')) {
        yield {
          ...place,
          message: `${skips} an allow rule takes no wildcard in the server's name.`,
          remedy: 'Name the server and the tool, as in "mcp__SERVER__TOOL".',
        };
      } else if (tool !== node.value) {
        yield {
          ...place,
          message: `${skips} an mcp__ rule takes no parentheses.`,
          remedy: `Write "${brief(tool)}", which covers every call of it.`,
          // Without its parentheses an allow rule would grant more than its author meant.
          fix: list === 'allow' ? undefined : { safe: false, edits: [{ kind: 'set', node, value: tool }] },
        };
      }
    }
  }
}
