import { APPROVAL_GROUPS } from '../../src/model/approvals.js';
import { approvalsIn } from '../../src/model/configuration.js';
import { canonical, get, keyPathOf, type Node, nodesAt, type Span, textsOf } from '../../src/model/document.js';
import type { ConfigFile } from '../../src/model/file.js';
import { type Base, defineRule, type RuleContext } from '../../src/model/rule.js';
import { quote } from '../../src/text/wording.js';
import { loosenedAccess } from './access-lists.js';
import { addedApprovals } from './approvals.js';
import { loosenedLayer } from './configuration.js';
import { weakenedHooks } from './hooks.js';
import type { Loosening } from './loosening.js';
import { loosenedServers } from './servers.js';
import { loosenedSettings } from './settings.js';

/** For something that is gone: as near as today's file comes to where it stood, or the base's own place. */
function placeToday(node: Node, files: ReadonlyMap<string, ConfigFile>): Node {
  const document = files.get(node.document.path)?.document;
  if (!document || document === node.document) return node;
  return keyPathOf(node).reduce((at, key) => get(at, key) ?? at, document.root);
}

/** An object in a list has no key to point to, and its first line is often just a brace. */
function tellingPartOf(node: Node): Span | undefined {
  if (node.type !== 'object' || node.parent?.type !== 'array') return undefined;
  const [member = node.children[0]] = nodesAt(node, ['command', 'url', 'plugin', 'name']);
  return member?.keySpan && { start: member.keySpan.start, end: member.end };
}

/** The organisation's layer and the repository's are each compared with their own earlier version. */
function* loosenedConfiguration(base: Base, context: RuleContext): Iterable<Loosening> {
  for (const isOrganisation of [true, false]) {
    const baseLayer = base.configuration.find(({ organisation }) => organisation === isOrganisation);
    const headLayer = context.ownConfiguration.find(({ organisation }) => organisation === isOrganisation);
    yield* loosenedLayer(baseLayer, headLayer, context.defaultLevels);
    yield* loosenedAccess(baseLayer, headLayer, context);
    for (const group of APPROVAL_GROUPS) {
      yield* addedApprovals(baseLayer?.approvals[group], headLayer?.approvals[group], base, context);
    }
  }
}

export default defineRule({
  id: 'loosened-policy',
  level: 'warning',
  summary: 'A change weakens the policy that guards the repository',
  confidence: 'very-high',
  // The base's files count too, since a change can delete the only file that there was.
  looksAt: ['files'],
  cwe: 693,
  needsBase: true,
  *check(context) {
    const { base, ownConfiguration, show } = context;
    if (!base) return;
    const files = new Map(context.files.map((file) => [file.document.path, file]));
    const hasApprovals = approvalsIn(ownConfiguration, 'servers').length > 0;
    const loosenings = [
      ...loosenedSettings(base, context),
      ...loosenedServers(base, context.servers, hasApprovals),
      ...weakenedHooks(base, context),
      ...loosenedConfiguration(base, context),
    ];
    for (const { node, what, isEntry, quotation = '', whatOfSeveral, yieldsTo } of loosenings) {
      const at = placeToday(node, files);
      const shown = isEntry ? textsOf(node).map(show).join(' ') : quotation;
      yield {
        at,
        span: tellingPartOf(at),
        subject: `${what} ${shown}`,
        variant: canonical(node.value),
        message: `This change ${what}${shown && `: ${quote(shown)}`}.`,
        remedy: 'Have the owner of the policy review it.',
        yieldsTo,
        group: whatOfSeveral === undefined ? undefined : { message: `This change ${whatOfSeveral}`, item: shown },
        related: at === node ? [] : [{ at: node, label: 'as it was' }],
      };
    }
  },
});
