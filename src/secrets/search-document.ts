import type { Document, Node, Span } from '../model/document.js';
import type { Secret } from '../model/secret.js';
import { isOrdinary } from './classify/ordinary.js';
import { BACKSLASHES, decode, type Decoded } from './escapes.js';
import type { DocumentLayout } from './locate/passages.js';
import type { ValuePlacement } from './locate/placements.js';
import { credentialsInText, inSource, preferring } from './search-text.js';
import { spanAround } from './spans.js';

function innermostAround(node: Node, span: Span): Node {
  const child = spanAround(node.children, span);
  return child ? innermostAround(child, span) : node;
}

function secretsIn(decoded: Decoded, placement: ValuePlacement | undefined, nodeAt: (span: Span) => Node): Secret[] {
  return credentialsInText(decoded.text, placement).map((hit) => {
    const placed = inSource(hit, decoded);
    const isWholeValue = hit.end - hit.start === decoded.text.length || hit.reference !== undefined;
    const name = hit.name ?? (isWholeValue ? placement?.name : undefined);
    return { ...placed, name, node: nodeAt(placed), value: decoded.text.slice(hit.start, hit.end) };
  });
}

/** Firebase's web key has the format of other Google keys, but is meant to be published. */
function isFirebaseKey({ prefix, name = '' }: Secret): boolean {
  return prefix === 'AIza' && /firebase/i.test(name);
}

/** Every credential in a document, in file order and never overlapping. */
export function secretsInLayout({ text, root }: Document, { passages, loose }: DocumentLayout): Secret[] {
  const inTree = passages
    .filter((passage) => !isOrdinary(passage.text, passage.placement))
    .flatMap((passage) => secretsIn(passage, passage.placement, () => passage.node));
  const elsewhere = loose.flatMap(({ start, end }) =>
    secretsIn(decode(text.slice(start, end), start, BACKSLASHES), undefined, (span) => innermostAround(root, span)),
  );
  return preferring(inTree, elsewhere).filter((secret) => !isFirebaseKey(secret));
}
