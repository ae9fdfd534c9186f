import { get, textsOf } from '../../src/model/document.js';
import type { Report } from '../../src/model/rule.js';
import type { Settings } from '../../src/model/settings.js';
import { brief } from '../../src/text/wording.js';

export function* skippedPermissionRules({ file }: Settings): Iterable<Report> {
  for (const list of ['allow', 'ask', 'deny']) {
    const rules = textsOf(get(file.document.root, 'permissions', list));
    for (const node of rules.filter(({ value }) => value.startsWith('mcp__'))) {
      const [tool = ''] = node.value.split('(', 1);
      const common = { at: node, subject: tool, level: list === 'deny' ? 'error' : 'warning' } as const;
      const skips = `Claude Code skips this ${list} rule, because`;
      const serverName = tool.split('__')[1];
      if (list === 'allow' && serverName?.includes('*')) {
        yield {
          ...common,
          message: `${skips} an allow rule takes no wildcard in the server's name.`,
          remedy: 'Name the server and the tool, as in "mcp__SERVER__TOOL".',
        };
      } else if (tool !== node.value) {
        yield {
          ...common,
          message: `${skips} an mcp__ rule takes no parentheses.`,
          remedy: `Write "${brief(tool)}", which covers every call of it.`,
          // Without its parentheses an allow rule would grant more than its author meant.
          fix: list === 'allow' ? undefined : { safe: false, edits: [{ kind: 'set', node, value: tool }] },
        };
      }
    }
  }
}
