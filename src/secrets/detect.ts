import { descendantsOf, type Document, isText } from '../model/document.js';
import type { Secret } from '../model/secret.js';

/** Every credential in a document, in file order and never overlapping. */
export function findSecrets(document: Document): Secret[] {
  return descendantsOf(document.root)
    .filter(isText)
    .flatMap((node) =>
      [...document.text.slice(node.start, node.end).matchAll(/ghp_[A-Za-z0-9]{36}/g)].map(({ 0: value, index }) => {
        const start = node.start + index;
        const kind = 'GitHub personal access token';
        return { start, end: start + value.length, node, value, kind, prefix: 'ghp_', name: node.key };
      }),
    );
}
