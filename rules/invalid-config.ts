import { descendantsOf, isOverridden, type Node } from '../src/model/document.js';
import type { ConfigFile } from '../src/model/file.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { quote } from '../src/text/wording.js';

const COMMENT_KEY = /^(\/\/|#|[_$]?comment)/i;

/** Keys that stand in for comments are repeated on purpose. */
function isLostDuplicate(node: Node): boolean {
  return isOverridden(node) && !COMMENT_KEY.test(node.key ?? '');
}

function* duplicateKeys({ document, sections, client }: ConfigFile): Iterable<Report> {
  if (!document.hasRepeatedKey) return;
  const nodes = (sections ?? [document.root]).flatMap((top) => descendantsOf(top));
  for (const node of nodes.filter(isLostDuplicate)) {
    yield {
      at: node,
      span: node.keySpan,
      message: `The key ${quote(node.key ?? '')} appears again later, so ${client.name} discards this value.`,
      remedy: 'Merge the two, or remove one.',
      related: [{ at: node.parent?.members?.get(node.key ?? '') ?? node, label: 'this one counts' }],
    };
  }
}

export default defineRule({
  id: 'invalid-config',
  level: 'error',
  summary: 'The client skips a file or an entry, or the file could not be read',
  confidence: 'very-high',
  fix: 'safe',
  looksAt: ['files'],
  cwe: 20,
  isAboutText: true,
  *check({ files, faults }) {
    for (const file of files) {
      const { root, refusal, syntaxFault } = file.document;
      if (refusal) {
        const message = `This file was not checked, because ${refusal.cause}.`;
        yield { at: root, message, remedy: refusal.remedy, variant: refusal.stamp, unread: true };
      } else if (!syntaxFault && file.role !== 'sample' && file.client.id !== 'unknown') {
        yield* duplicateKeys(file);
      }
    }
    for (const { unverified, ...fault } of faults) {
      // What a broken file holds is known only in part, so any change to it counts.
      const variant = fault.span ? fault.at.document.text.replace(/\s+/g, '') : undefined;
      yield { ...fault, level: unverified ? 'warning' : 'error', variant };
    }
  },
});
