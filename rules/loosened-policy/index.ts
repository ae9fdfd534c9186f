import { canonical, get, keyPathOf, type Node, textsOf } from '../../src/model/document.js';
import type { ConfigFile } from '../../src/model/file.js';
import { defineRule } from '../../src/model/rule.js';
import { quote } from '../../src/text/wording.js';
import { addedApprovals } from './approvals.js';
import { loosenedLayer } from './configuration.js';
import { loosenedServers } from './servers.js';
import { loosenedSettings } from './settings.js';

/** For something that is gone: as near as today's file comes to where it stood, or the base's own place. */
function placeToday(node: Node, files: ReadonlyMap<string, ConfigFile>): Node {
  const document = files.get(node.document.path)?.document;
  if (!document || document === node.document) return node;
  return keyPathOf(node).reduce((at, key) => get(at, key) ?? at, document.root);
}

export default defineRule({
  id: 'loosened-policy',
  level: 'warning',
  summary: 'A change weakens the policy that guards the repository',
  confidence: 'very-high',
  looksAt: ['files'],
  cwe: 693,
  needsBase: true,
  *check(context) {
    const { base, ownConfiguration, defaultLevels, show } = context;
    if (!base) return;
    const files = new Map(context.files.map((file) => [file.document.path, file]));
    const layers = [true, false].flatMap((shared) => {
      const [was, is] = [base.configuration, ownConfiguration].map((configuration) =>
        configuration.find(({ organisation }) => organisation === shared),
      );
      return [...loosenedLayer(was, is, defaultLevels), ...addedApprovals(was, is, base, context)];
    });
    const servers = loosenedServers(
      base,
      context.servers,
      ownConfiguration.some(({ approved }) => approved),
    );
    for (const { node, what, isEntry, quotation = '' } of [...loosenedSettings(base, context), ...servers, ...layers]) {
      const at = placeToday(node, files);
      const shown = isEntry ? textsOf(node).map(show).join(' ') : quotation;
      yield {
        at,
        subject: `${what} ${shown}`,
        variant: canonical(node.value),
        message: `This change ${what}${shown && `: ${quote(shown)}`}.`,
        remedy: 'Have the owner of the policy review it.',
        related: at === node ? [] : [{ at: node, label: 'as it was' }],
      };
    }
  },
});
