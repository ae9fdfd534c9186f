import { changedFields, definitionOf } from '../src/model/definition.js';
import { canonical, get, membersOf, type Node } from '../src/model/document.js';
import { defineRule } from '../src/model/rule.js';
import type { Settings } from '../src/model/settings.js';
import { listOf, quote } from '../src/text/wording.js';

function enabledPlugins(settings: readonly Settings[]): Node[] {
  return settings
    .flatMap(({ file }) => membersOf(get(file.document.root, 'enabledPlugins')))
    .filter(({ value }) => value !== false);
}

export default defineRule({
  id: 'changed-server',
  level: 'warning',
  summary: 'A known server name now runs or reaches something else',
  confidence: 'very-high',
  looksAt: ['servers', 'settings'],
  cwe: 494,
  needsBase: true,
  *check({ servers, settings, base, showTarget }) {
    for (const server of servers) {
      const before = base?.counterpartOf(server);
      const fields = before ? changedFields(definitionOf(before), definitionOf(server)) : [];
      if (!before || fields.length === 0) continue;
      const oldTarget = showTarget(before);
      const newTarget = showTarget(server);
      const fieldList = listOf(fields.slice(0, 10).map(quote));
      const targetChange = oldTarget === newTarget ? '' : `: it was "${oldTarget}" and is now "${newTarget}"`;
      yield {
        at: server.node,
        server,
        variant: canonical(definitionOf(server)),
        message: `Server ${quote(server.name)} changed in ${fieldList}${targetChange}.`,
        remedy: 'Review it as a new server: whoever approved the name is not asked again.',
      };
    }
    const pluginsAtBase = new Set(enabledPlugins(base?.settings ?? []).map(({ key }) => key));
    for (const plugin of enabledPlugins(settings).filter(({ key }) => !pluginsAtBase.has(key))) {
      yield {
        at: plugin,
        span: plugin.keySpan,
        level: 'note',
        message: `Plugin ${quote(plugin.key ?? '')} is newly enabled, and any servers that it brings are unchecked.`,
        remedy: "Scan the plugin's own repository before merging.",
      };
    }
  },
});
